/** Tools that change what is already there. */

import { Eraser, MousePointer2, PaintBucket } from "lucide-preact";
import type { Command, Pose } from "../../api/types";
import type { Drag, Hit, Pointing } from "../../stage";
import { turned } from "../../stage/space";
import { ask, figureById, send, showRefusal, stage } from "../../state";
import {
  extentOf,
  onBoard,
  piecesOf,
  removal,
  selectable,
  selectedPieces,
  selection,
  sendAndFollow,
} from "../selection";
import { colour, type Selected, selected, turns } from "../state";
import { ColourOption, TurnOption } from "./Controls";
import { clearGhost, hovered, preview, showRectangle } from "./ghost";
import {
  centred,
  corners,
  type EditorTool,
  entry,
  floorAt,
  type Handlers,
  isClick,
  placing,
  pointing,
  take,
} from "./kinds";

/** A box reaches from the lower of its two corners up. */
async function boxed(drag: Drag): Promise<Selected | null> {
  const [start, end] = corners(drag);
  if (drag.over?.piece !== undefined) end[2] = floorAt(drag.over)[2];
  const ids = await ask({ type: "Selection", start, end }).catch(showRefusal);
  return ids?.length ? { kind: "pieces", ids } : null;
}

/** A click takes one thing, and a drag every piece in a box. */
function choosing(
  pick: (hit: Hit | null) => Selected | null,
  use: (chosen: Selected | null, how: Pointing) => void,
) {
  return {
    onHover(hit: Hit | null) {
      hovered.value = pick(hit);
    },
    async onDrag(drag: Drag, how: Pointing) {
      if (drag.phase === "move") return showRectangle(...corners(drag));
      clearGhost();
      if (drag.phase === "end") use(isClick(drag) ? pick(drag.hit) : await boxed(drag), how);
    },
  } satisfies Handlers;
}

/** Shift adds to the selection, or takes away what is already in it. */
function choose(chosen: Selected | null, { shift }: Pointing): void {
  const [had, more] = [new Set(selectedPieces.value), piecesOf(chosen)];
  const dropping = more.every((id) => had.has(id));
  for (const id of more) had[dropping ? "delete" : "add"](id);
  selected.value = shift ? { kind: "pieces", ids: [...had] } : chosen;
}

/** Dragging a figure, or the selected pieces, moves them. */
function carry(drag: Drag): void {
  const { hit, from, to, over, phase } = drag;
  const figure = figureById(hit.figure ?? hit.thing);
  let command: Command;
  if (figure?.pose) {
    const onFloor = over && !over.figure && !over.thing;
    const pose: Pose = onFloor ? [...floorAt(over), figure.pose[3]] : [...to, figure.pose[3]];
    command = { type: "Place", figure: figure.id, to: pose };
    selected.value = { kind: "figure", id: figure.id };
    if (phase === "move")
      stage.value?.setRoute({ path: [pose], look: figure.device ? undefined : figure.look });
  } else {
    const { x, y, h } = extentOf(onBoard(selectedPieces.value));
    command = {
      type: "StampPieces",
      pieces: selectedPieces.value,
      at: [x + to[0] - from[0], y + to[1] - from[1], h],
      move: true,
    };
    if (phase === "move") preview(command, []);
  }
  if (phase !== "move") clearGhost();
  if (phase === "end") sendAndFollow(command);
}

const picking = choosing(selectable, choose);

export const selectTool: EditorTool = {
  label: "Select",
  hint: "Click a thing or drag a box. Drag what is selected to move it.",
  onHover: picking.onHover,
  onDrag(drag, how) {
    const { figure, thing, piece = -1 } = drag.hit;
    const held = figureById(figure ?? thing) || (!how.shift && selectedPieces.value.includes(piece));
    if (held && !isClick(drag)) carry(drag);
    else picking.onDrag(drag, how);
  },
};

/** Takes the selected pieces in hand, to be stamped down again and again or to be moved once. */
export function pickUp(move: boolean): void {
  const ids = selectedPieces.value;
  if (!ids.length) return;
  const size = extentOf(onBoard(ids));
  const stamp = (hit: Hit): Command => {
    const [x, y, h] = floorAt(hit);
    // What is being moved cannot be stood on.
    const floor = move && ids.includes(hit.piece ?? -1) ? size.h : h;
    return { type: "StampPieces", pieces: ids, at: centred([x, y, floor], size), turns: turns.value, move };
  };
  const moving = pointing(
    (hit) => preview(stamp(hit), [floorAt(hit)]),
    async (hit) => (await sendAndFollow(stamp(hit))) && take(selectTool),
  );
  turns.value = 0;
  take({
    label: move ? "Move" : "Stamp",
    hint: move ? "Click where it goes." : "Click to set down a copy, as often as you like.",
    options: [TurnOption],
    ...(move ? moving : placing(stamp)),
  });
}

export function turnSelection(): void {
  const figure = selection.value?.kind === "figure" ? figureById(selection.value.id) : undefined;
  if (figure?.pose) {
    const [x, y, h, facing] = figure.pose;
    send({ type: "Place", figure: figure.id, to: [x, y, h, turned(facing, 1)] });
  } else if (selectedPieces.value.length) {
    sendAndFollow({ type: "TurnPieces", pieces: selectedPieces.value });
  }
}

/** Heroes are removed on purpose, from their settings, and never by a slip of the eraser. */
function erasable(hit: Hit | null): Selected | null {
  return figureById(hit?.figure ?? hit?.thing)?.side === "heroes" ? null : selectable(hit);
}

function onePiece(hit: Hit | null): Selected | null {
  return hit?.piece === undefined ? null : { kind: "pieces", ids: [hit.piece] };
}

export const CHANGING = [
  entry(MousePointer2, selectTool),
  entry(Eraser, {
    label: "Erase",
    hint: "Click anything, or drag a box over pieces.",
    ...choosing(erasable, (chosen) => chosen && send(removal(chosen))),
  }),
  entry(PaintBucket, {
    label: "Paint",
    hint: "Click a piece, or drag a box over many.",
    options: [ColourOption],
    ...choosing(
      onePiece,
      (chosen) => chosen && send({ type: "PaintPieces", pieces: piecesOf(chosen), colour: colour.value }),
    ),
  }),
];
