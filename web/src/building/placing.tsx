/** Choosing where something is built: its ghost follows the pointer, with its price. */

import { signal } from "@preact/signals";
import { Check, RotateCw } from "lucide-preact";
import { useState } from "preact/hooks";
import { asRefusal } from "../api/refused";
import type { Command, Quote } from "../api/types";
import { flat } from "../board/Board";
import { Reason } from "../rules/RuleLink";
import type { Hit, Pointing } from "../stage";
import { turned } from "../stage/space";
import {
  aimAt,
  ask,
  endTool,
  figureById,
  hasBoard,
  narrow,
  openPanel,
  send,
  setting,
  stage,
  startTool,
  useAsk,
  view,
} from "../state";
import { cramped } from "../state/screen";
import { Button, Dialog, IconButton, openDialog, Stepper } from "../ui";
import { unpacked } from "./ModelPicture";
import { stockCount } from "./Stock";
import { bricks } from "./things";

export type Layout = Extract<Command, { type: "StartSite" | "Invent" }>;

const USUAL_SIZE = 6;
/** In plates. */
const DEEP = 3;
const HINTS = {
  bridge: "Point at the gap.",
  stairs: "Point at the wall to climb.",
  ladder: "Point at the wall to climb.",
  wall: "Point at the ground, or at a gap to shut.",
};

const wanted = signal<Layout | null>(null);
/** The last answer, and the command that it is about. */
const shown = signal<{ command: Layout; quote: Quote } | null>(null);
let asking: Promise<void> | null = null;

function structureOf(command: Layout) {
  return command.type === "StartSite" ? setting.value.blueprints[command.blueprint]?.structure : null;
}

/** Lay the site out, and open its card so that the next tap builds. */
export async function layOut(command: Layout): Promise<boolean> {
  const before = view.value.sites;
  if (!(await send(command))) return false;
  endTool();
  const site = Object.values(view.value.sites).find(({ id }) => !(id in before));
  if (narrow.value) openPanel(null);
  else if (cramped.value && !flat.value) openPanel("log");
  if (site) aimAt(site.id);
  return true;
}

export function place(command: Layout, name: string): void {
  const structure = structureOf(command);
  if (flat.value) {
    if (structure && !hasBoard.value) askSize(command, name);
    else layOut(command);
    return;
  }
  startTool({
    name,
    hint: structure ? HINTS[structure] : "Point at where it goes.",
    Controls,
    onHover: (hit, { by }) => by !== "touch" && pointAt(hit),
    onTap,
    onEnd() {
      wanted.value = shown.value = null;
      stage.value?.setGhost(null);
    },
  });
  wanted.value = command;
  if (!structure) change({});
}

function pointAt(hit: Hit | null): void {
  if (!hit || !wanted.value) return;
  const cell = (structureOf(wanted.value) === "bridge" && overGap(hit, wanted.value.figure)) || hit.cell;
  if (String(cell) !== String(wanted.value.at)) change({ at: [...cell] });
}

/** A pointer over a chasm meets its depths, far behind the place between the banks that was meant. */
function overGap({ cell, screen }: Hit, builder: Layout["figure"]): Hit["cell"] | null {
  const bank = figureById(builder)?.pose?.[2] ?? 0;
  return bank - cell[2] > DEEP ? (stage.value?.pickLevel(screen.x, screen.y, bank) ?? null) : null;
}

/** A finger cannot hover, so its tap only moves the ghost. */
async function onTap(hit: Hit | null, { by }: Pointing): Promise<void> {
  pointAt(hit);
  await asking;
  if (hit && by !== "touch") confirm();
}

function confirm(): void {
  if (shown.value?.quote.site) layOut(shown.value.command);
}

function change(changes: Partial<Pick<Layout, "at" | "facing"> & { size: number }>): void {
  if (!wanted.value) return;
  wanted.value = { ...wanted.value, ...changes };
  asking ??= follow().finally(() => {
    asking = null;
  });
}

/** One question is in flight at a time, and the next is about wherever the pointer is by then. */
async function follow(): Promise<void> {
  for (let command = wanted.value; command && command !== shown.value?.command; command = wanted.value) {
    const quote = await ask({ type: "QuoteSite", command }).catch(
      (error): Quote => ({
        cost: 0,
        time: "",
        parts: [],
        model: null,
        site: null,
        refusal: asRefusal(error),
      }),
    );
    if (!wanted.value) return;
    shown.value = { command, quote };
    const pose = quote.site?.structure ? undefined : (quote.site?.pose ?? undefined);
    stage.value?.setGhost(quote.site && unpacked(quote.model), true, pose);
  }
}

function turn(): void {
  const facing = wanted.value?.facing ?? shown.value?.quote.site?.pose?.[3] ?? "N";
  change({ facing: turned(facing, 1) });
}

function Controls() {
  const quote = shown.value?.quote;
  const box = quote?.site?.structure === "wall" ? quote.site.box : null;
  const short = quote?.site ? quote.cost - stockCount() : 0;
  return (
    <>
      <p class="placing-price" role="status">
        {quote?.refusal && <Reason refusal={quote.refusal} />}
        {quote?.site && (
          <>
            <strong>{bricks(quote.cost)}</strong>, {quote.time}
            {short > 0 && <span class="muted"> ({short} still to find)</span>}
          </>
        )}
      </p>
      {box && (
        <Stepper
          label="Studs"
          value={Math.max(box[3], box[4])}
          min={1}
          max={32}
          onChange={(size) => change({ size })}
        />
      )}
      <IconButton icon={RotateCw} label="Turn it" disabled={!quote} onClick={turn} />
      <Button kind="primary" icon={Check} disabled={!quote?.site} onClick={confirm}>
        Put it here
      </Button>
    </>
  );
}

function askSize(command: Layout, name: string): void {
  openDialog((close) => <SizeDialog command={command} name={name} onClose={close} />);
}

/** With real bricks there is nothing to measure, so the players say how big it is. */
function SizeDialog({ command, name, onClose }: { command: Layout; name: string; onClose(): void }) {
  const [size, setSize] = useState(USUAL_SIZE);
  const sized = { ...command, size };
  const quote = useAsk({ type: "QuoteSite", command: sized }).result;
  const climbs = ["stairs", "ladder"].includes(structureOf(command) ?? "");
  const start = (
    <Button kind="primary" icon={Check} onClick={async () => (await layOut(sized)) && onClose()}>
      Lay it out
    </Button>
  );
  return (
    <Dialog title={name} onClose={onClose} footer={start}>
      <Stepper
        label={climbs ? "Bricks high" : "Studs across"}
        value={size}
        min={1}
        max={32}
        onChange={setSize}
      />
      <p role="status">{quote && `${bricks(quote.cost)}, ${quote.time}`}</p>
    </Dialog>
  );
}
