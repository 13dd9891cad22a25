import type { EditFigure, Figure, FigureView } from "../../api/types";
import { Portrait } from "../../figures/Portrait";
import { HEROES, send } from "../../state";
import { type Option, Select, Switch } from "../../ui";
import { SavedText } from "../SavedText";
import { Actions } from "./Actions";

const TEMPERAMENTS: Option<Figure["temperament"]>[] = [
  ["guard", "A guard, who holds its post"],
  ["brute", "A brute, who charges"],
  ["shooter", "A shooter, who keeps its distance"],
  ["builder", "A builder"],
  ["coward", "A coward, who runs"],
];

export function FigureSettings({ figure }: { figure: FigureView }) {
  const { id, name, side, truth } = figure;
  const change = (changes: Partial<EditFigure>) => send({ type: "EditFigure", figure: id, ...changes });
  if (!truth) return null;
  return (
    <>
      <h3 class="row nowrap">
        <Portrait figure={figure} size="small" />
        {name}
      </h3>
      <Actions />
      {side !== HEROES && (
        <>
          <div class="switches">
            <Switch label="Hidden" value={truth.hidden} onChange={(hidden) => change({ hidden })} />
            <Switch
              label="Plays itself"
              value={truth.bot}
              onChange={(bot) => send({ type: "HandOver", figures: [id], bot })}
            />
          </div>
          <Select
            label="It fights as"
            options={TEMPERAMENTS}
            value={truth.temperament}
            onChange={(temperament) => change({ temperament })}
          />
        </>
      )}
      <SavedText
        label="Name"
        required
        value={name}
        onSave={(given) => send({ type: "Describe", figure: id, name: given })}
      />
      <SavedText label="Your note" rows={2} value={truth.note} onSave={(note) => change({ note })} />
    </>
  );
}
