import { useState } from "preact/hooks";
import type { Command, Pose } from "../api/types";
import { LookPortrait } from "../figures/Portrait";
import { endTool, send, setting, stage, startTool, titleOf } from "../state";
import { Button, Dialog, Stepper, Switch } from "../ui";

type Foes = Omit<Extract<Command, { type: "AddFigure" }>, "type" | "near">;

/** On a board, the next tap says where. */
export async function placeFoes(name: string, foes: Foes): Promise<boolean> {
  if (!stage.value) return send({ type: "AddFigure", ...foes });
  const add = async (near: Pose | null) => (await send({ type: "AddFigure", ...foes, near })) && endTool();
  startTool({
    name: `Add ${name}`,
    hint: "Tap where on the board.",
    Controls: () => <Button onClick={() => add(null)}>Beside the other foes</Button>,
    onTap: (hit) => hit && add([...hit.surface, "S"]),
  });
  return true;
}

export function AddFoe({ onClose, onPaste }: { onClose(): void; onPaste(): void }) {
  const { foes } = setting.value;
  const [chosen, choose] = useState(Object.keys(foes)[0]);
  const [count, setCount] = useState(1);
  const [hidden, setHidden] = useState(false);
  const add = async () => (await placeFoes(foes[chosen].name, { sheet: chosen, count, hidden })) && onClose();
  const footer = (
    <>
      <Button onClick={onPaste}>Paste a stat block</Button>
      <Button kind="primary" disabled={!chosen} onClick={add}>
        Add
      </Button>
    </>
  );
  return (
    <Dialog title="Add a foe" onClose={onClose} footer={footer}>
      <div class="tiles foe-tiles">
        {Object.entries(foes).map(([key, { name, look, body_points }]) => (
          <button
            key={key}
            type="button"
            class="picture-button"
            aria-pressed={key === chosen}
            onClick={() => choose(key)}
          >
            <LookPortrait look={look} size="full" />
            <strong>{name}</strong>
            <span class="picture-note">{body_points} Body Points</span>
          </button>
        ))}
      </div>
      <Stepper label="How many" value={count} min={1} max={20} onChange={setCount} />
      <Switch
        label="Hidden"
        hint={`Until it attacks, or ${titleOf("search")} finds it.`}
        value={hidden}
        onChange={setHidden}
      />
    </Dialog>
  );
}
