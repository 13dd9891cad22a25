import type { ComponentChildren, TargetedKeyboardEvent } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "./fields";

interface Props<T> {
  label: string;
  value: T;
  onChange(value: T): void;
  options: readonly Option<T>[];
  /** What the chosen tab shows. */
  children: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T>({ label, value, onChange, options, children }: Props<T>) {
  const id = useId();
  const chosen = options.findIndex(([option]) => option === value);

  function step(event: TargetedKeyboardEvent<HTMLElement>) {
    if (!(event.key in STEPS)) return;
    const next = (chosen + STEPS[event.key] + options.length) % options.length;
    onChange(options[next][0]);
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <div class="stack">
      <div class="choices" role="tablist" aria-label={label} onKeyDown={step}>
        {options.map(([option, text], index) => (
          <button
            key={text}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === chosen}
            tabIndex={index === chosen ? 0 : -1}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </div>
  );
}
