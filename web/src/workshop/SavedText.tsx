import { Field } from "../ui";

interface Props {
  label: string;
  value: string;
  onSave(text: string): void;
  hint?: string;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  /** Left empty, it goes back to what it was. */
  required?: boolean;
}

const [LONGEST_NAME, LONGEST_PROSE] = [80, 4000];

/** Saves when it is left, so that a whole edit is one step to undo and no update disturbs the typing. */
export function SavedText({ label, value, onSave, hint, placeholder, rows, required }: Props) {
  function save({ currentTarget: field }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }) {
    const text = field.value.trim();
    if (required && !text) field.value = value;
    else if (text !== value) onSave(text);
  }
  const shared = { class: "input", defaultValue: value, placeholder, onChange: save };
  return (
    <Field label={label} hint={hint}>
      {rows ? (
        <textarea key={value} rows={rows} maxLength={LONGEST_PROSE} {...shared} />
      ) : (
        <input key={value} type="text" maxLength={LONGEST_NAME} {...shared} />
      )}
    </Field>
  );
}
