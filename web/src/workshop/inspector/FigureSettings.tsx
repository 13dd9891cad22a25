import type { EditFigure, FigureView } from "../../api/types";
import { TEMPERAMENTS } from "../../bots/temperaments";
import { Portrait } from "../../figures/Portrait";
import { edit } from "../../sheets/editing";
import { showSheet } from "../../sheets/SheetPanel";
import { HEROES, send } from "../../state";
import { Button, Select, Switch } from "../../ui";
import { SavedText } from "../SavedText";
import { Actions } from "./Actions";

export function FigureSettings({ figure }: { figure: FigureView }) {
  const { id, name, side, truth } = figure;
  const change = (changes: Partial<EditFigure>) => edit(figure, changes);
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
      <Button onClick={() => showSheet(id)}>Open the sheet</Button>
    </>
  );
}
