import { Blocks, Gem, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { actor, HEROES, isGm, openPanel, panel, send, view } from "../state";
import { Button, Chip, IconButton, NumberField, TextField } from "../ui";
import { bricks } from "./things";

/** The side whose bricks are shown: the heroes, unless the GM is playing someone else. */
export function stockSide(): string {
  return actor.value?.side ?? HEROES;
}

export function stockCount(): number {
  return view.value.stock[stockSide()] ?? 0;
}

function specialPieces(): string[] {
  return view.value.hoards[stockSide()]?.special ?? [];
}

export function StockButton() {
  const count = stockCount();
  const whose = stockSide() === HEROES ? "Stock" : `Stock of the ${stockSide()}`;
  return (
    <Button
      kind="night"
      class="stock"
      icon={Blocks}
      title={whose}
      onClick={() => openPanel(panel.value === "build" ? null : "build")}
    >
      {/* A new element for each number, so that it hops when the stock changes. */}
      <span class="unseen">{whose}:</span> <strong key={count}>{count}</strong>{" "}
      <span class="wide-only">{count === 1 ? "brick" : "bricks"}</span>
      {stockSide() !== HEROES && <span aria-hidden="true">({stockSide()})</span>}
    </Button>
  );
}

export function StockSummary() {
  const count = stockCount();
  return (
    <div class="well stack tight">
      <p>
        <strong class="stock-count">{bricks(count)}</strong> in the {stockSide()}' stock.{" "}
        {count < 10 && <span class="muted">Smash a wall or a crate for more.</span>}
      </p>
      {specialPieces().length > 0 && (
        <div class="row">
          {specialPieces().map((name, index) => (
            <Chip key={index} tone="purple" icon={Gem}>
              {name}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

export function StockEditor() {
  const [name, setName] = useState("");
  if (!isGm.value) return null;
  const special = specialPieces();
  const set = (changes: { bricks?: number; special?: string[] }) =>
    send({ type: "SetStock", side: stockSide(), bricks: stockCount(), ...changes });
  async function add(event: Event) {
    event.preventDefault();
    if (await set({ special: [...special, name.trim()] })) setName("");
  }
  return (
    <>
      <NumberField
        label="Bricks in stock"
        value={stockCount()}
        min={0}
        max={100_000}
        onChange={(count) => set({ bricks: count })}
      />
      {special.map((piece, at) => (
        <div key={at} class="row nowrap">
          <span class="grow clip">{piece}</span>
          <IconButton
            icon={X}
            label={`Take away ${piece}`}
            onClick={() => set({ special: special.filter((_, other) => other !== at) })}
          />
        </div>
      ))}
      <form class="row nowrap with-button" onSubmit={add}>
        <TextField label="A special piece" value={name} onChange={setName} maxLength={80} required />
        <Button type="submit">Give</Button>
      </form>
    </>
  );
}
