import { EyeOff, Flame, Users } from "lucide-preact";
import type { FigureView } from "../api/types";
import { Chip, Meter } from "../ui";

const OUT = { knocked_apart: "Knocked apart", wrecked: "Wrecked", smashed: "Smashed", fallen: "Fallen" };

/** What ails a figure, in words. */
export function troubles(figure: FigureView): string[] {
  return figure.out ? [OUT[figure.out]] : figure.conditions.filter((condition) => condition !== "Hidden");
}

export function HealthBar({ figure: { standing } }: { figure: FigureView }) {
  if (!standing) return null;
  const share = standing.body_left / standing.sheet.body_points;
  const tone = share > 0.6 ? "green" : share > 0.3 ? "orange" : "red";
  return (
    <Meter label="Body Points" value={standing.body_left} max={standing.sheet.body_points} tone={tone} />
  );
}

/** The bar with its numbers. */
export function Health({ figure }: { figure: FigureView }) {
  const { standing } = figure;
  if (!standing) return <span class="muted small">A mystery</span>;
  return (
    <span class="health">
      <HealthBar figure={figure} />
      <span aria-hidden="true">
        {standing.body_left}/{standing.sheet.body_points}
      </span>
    </span>
  );
}

export function Conditions({ figure }: { figure: FigureView }) {
  const smashed = figure.standing?.smash_damage ?? 0;
  return (
    <span class="conditions">
      {troubles(figure).map((trouble) => (
        <Chip key={trouble} tone="red">
          {trouble}
        </Chip>
      ))}
      {smashed > 0 && (
        <Chip tone="orange" icon={Flame}>
          Smash damage {smashed}
        </Chip>
      )}
      {figure.hidden && <Chip icon={EyeOff}>Hidden</Chip>}
      {figure.formation && (
        <Chip tone="blue" icon={Users}>
          In formation
        </Chip>
      )}
    </span>
  );
}
