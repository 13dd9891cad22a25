import type { FigureView } from "../api/types";
import { toggled } from "../sheets/codes";
import { figures } from "../state";
import { Button } from "../ui";

const MOST_PARTNERS = 3;

export function matesOf({ id, side }: FigureView): FigureView[] {
  return figures.value.filter(
    (other) => other.side === side && other.id !== id && !other.out && !other.device,
  );
}

interface Props {
  builder: FigureView;
  partners: readonly string[];
  onChange(partners: string[]): void;
}

/** Who else is a Master Builder, with a part of their own (B5). */
export function Partners({ builder, partners, onChange }: Props) {
  const mates = matesOf(builder);
  if (mates.length === 0) return null;
  return (
    <fieldset class="stack tight">
      <legend class="field-label">Build a device in parts, with</legend>
      <div class="row">
        {mates.map(({ id, name, standing }) => (
          <Button
            key={id}
            aria-pressed={partners.includes(id)}
            disabled={partners.length >= MOST_PARTNERS && !partners.includes(id)}
            onClick={() => onChange(toggled(partners, id))}
          >
            {name} <span class="small">{standing?.codes.build}</span>
          </Button>
        ))}
      </div>
      <p class="muted small">
        Each builds a part. It is done sooner, but falls apart if any part is destroyed.
      </p>
    </fieldset>
  );
}
