import { HeartPulse, Trash2 } from "lucide-preact";
import type { FigureView } from "../api/types";
import { figures, HEROES, send } from "../state";
import { Button, Select, Switch } from "../ui";
import { edit, editSheet, InPlace } from "./editing";

const SWITCHES = [
  ["hidden", "Hidden", "The other side must look for it."],
  ["mysterious", "Mysterious", "Players see neither its dice nor their odds."],
  ["held", "Held in place", undefined],
] as const;

export function GmSwitches({ figure }: { figure: FigureView }) {
  const { truth } = figure;
  if (!truth) return null;
  const sides = [...new Set([HEROES, "foes", "neutral", ...figures.value.map(({ side }) => side)])];
  return (
    <div class="well stack tight">
      <div class="pair">
        <Select
          label="Side"
          value={figure.side}
          options={sides.map((side) => [side, side] as const)}
          onChange={(side) => edit(figure, { side })}
        />
        <div class="field">
          <span class="field-label">Bricks when smashed</span>
          <InPlace
            label="Bricks when smashed"
            value={truth.sheet.yields}
            min={0}
            onSave={(text) => editSheet(figure, () => ({ yields: Number(text) }))}
          />
        </div>
      </div>
      {SWITCHES.map(([key, label, hint]) => (
        <Switch
          key={key}
          label={label}
          hint={hint}
          value={truth[key]}
          onChange={(on) => edit(figure, { [key]: on })}
        />
      ))}
      <div class="row">
        <Button class="grow" icon={HeartPulse} onClick={() => send({ type: "Restore", figure: figure.id })}>
          Restore
        </Button>
        <Button class="grow" icon={Trash2} onClick={() => send({ type: "RemoveFigure", figure: figure.id })}>
          Remove
        </Button>
      </div>
    </div>
  );
}
