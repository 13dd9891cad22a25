import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "./Button";

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  hint?: string;
  disabled?: boolean;
}

export type Option<T> = readonly [value: T, label: string];

/** A label over any one control, which takes the class `input`. */
export function Field({
  label,
  hint,
  children,
}: {
  label: string;
  hint?: string;
  children: ComponentChildren;
}) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {hint && <span class="muted small">{hint}</span>}
    </label>
  );
}

interface TextProps extends Control<string> {
  placeholder?: string;
  maxLength?: number;
  required?: boolean;
  autofocus?: boolean;
  /** Makes it a box of several lines. */
  rows?: number;
}

export function TextField({ label, hint, onChange, rows, ...rest }: TextProps) {
  return (
    <Field label={label} hint={hint}>
      {rows ? (
        <textarea
          class="input"
          rows={rows}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...rest}
        />
      ) : (
        <input class="input" type="text" onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
      )}
    </Field>
  );
}

/** Reports a whole number once the field is left, or Enter is pressed. */
export function NumberField({
  label,
  hint,
  onChange,
  ...rest
}: Control<number> & { min?: number; max?: number }) {
  return (
    <Field label={label} hint={hint}>
      <input
        class="input"
        type="number"
        required
        onChange={({ currentTarget: input }) => input.reportValidity() && onChange(input.valueAsNumber)}
        {...rest}
      />
    </Field>
  );
}

type Choosing<T> = Control<T> & { options: readonly Option<T>[] };

export function Select<T>({ label, hint, value, onChange, options, disabled }: Choosing<T>) {
  return (
    <Field label={label} hint={hint}>
      <select
        class="input"
        disabled={disabled}
        value={options.findIndex(([option]) => option === value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** One of a few, all on show. */
export function Choices<T>({ label, value, onChange, options, disabled }: Choosing<T>) {
  const group = useId();
  return (
    <fieldset disabled={disabled}>
      <legend class="field-label">{label}</legend>
      <div class="choices">
        {options.map(([option, text]) => (
          <label key={text}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({ label, hint, value, onChange, disabled }: Control<boolean>) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        <strong>{label}</strong>
        {hint && <div class="muted small">{hint}</div>}
      </span>
    </label>
  );
}

interface StepperProps extends Control<number> {
  min?: number;
  max?: number;
  /** How the number is written, such as pips as a die code. */
  show?(value: number): string;
}

export function Stepper(props: StepperProps) {
  const { label, hint, value, onChange, disabled, min = 0, max = Infinity, show = String } = props;
  return (
    <fieldset class="stepper" aria-label={label} disabled={disabled}>
      <span class="grow">
        <strong>{label}</strong>
        {hint && <div class="muted small">{hint}</div>}
      </span>
      <IconButton
        icon={Minus}
        label={`Less ${label}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output>{show(value)}</output>
      <IconButton
        icon={Plus}
        label={`More ${label}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}
