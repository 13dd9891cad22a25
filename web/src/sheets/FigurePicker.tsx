import type { FigureView } from "../api/types";
import { Portrait } from "../figures/Portrait";
import { Button } from "../ui";
import { toggled } from "./codes";

interface Props {
  label: string;
  among: readonly FigureView[];
  value: readonly string[];
  onChange(ids: string[]): void;
}

export function FigurePicker({ label, among, value, onChange }: Props) {
  return (
    <fieldset>
      <legend class="field-label">{label}</legend>
      <div class="row figure-picks">
        {among.map((figure) => (
          <Button
            key={figure.id}
            aria-pressed={value.includes(figure.id)}
            onClick={() => onChange(toggled(value, figure.id))}
          >
            <Portrait figure={figure} size="small" />
            {figure.name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
