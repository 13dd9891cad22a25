import { InPlace } from "../sheets/editing";
import { Field } from "../ui";

interface Props {
  label: string;
  value: string;
  onSave(text: string): Promise<boolean>;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  /** Left empty, it goes back to what it was. */
  required?: boolean;
}

const [LONGEST_NAME, LONGEST_PROSE] = [80, 4000];

/** Saves when it is left, so that a whole edit is one step to undo. */
export function SavedText({ onSave, required, ...rest }: Props) {
  const save = async (text: string) => (text !== "" || !required) && onSave(text);
  return (
    <Field label={rest.label}>
      <InPlace {...rest} maxLength={rest.rows ? LONGEST_PROSE : LONGEST_NAME} onSave={save} />
    </Field>
  );
}
