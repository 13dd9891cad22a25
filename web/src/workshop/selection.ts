/** What is selected, and what can be done to it whatever it is. */

import { computed } from "@preact/signals";
import type { Command, PackedPieces } from "../api/types";
import type { Hit, Piece } from "../stage";
import { feet } from "../stage/space";
import { ask, pieces, send, showRefusal, unpack, view } from "../state";
import { type Selected, selected } from "./state";

/** The selection, less whatever an undo or a player has taken away since. */
export const selection = computed((): Selected | null => {
  const chosen = selected.value;
  if (!chosen) return null;
  const { fixtures, hazards, figures, scene } = view.value;
  if (chosen.kind === "pieces") {
    const ids = chosen.ids.filter((id) => pieces.value.has(id));
    return ids.length ? { ...chosen, ids } : null;
  }
  if (chosen.kind === "start")
    return scene.starts.some((pose) => String(pose) === String(chosen.pose)) ? chosen : null;
  return chosen.id in { fixture: fixtures, hazard: hazards, figure: figures }[chosen.kind] ? chosen : null;
});

export const selectedPieces = computed(() => piecesOf(selection.value));

export function piecesOf(chosen: Selected | null): number[] {
  if (chosen?.kind === "fixture") return view.value.fixtures[chosen.id].pieces;
  return chosen?.kind === "pieces" ? [...chosen.ids] : [];
}

/** A baseplate is under everything, so pointing at it is pointing at nothing. */
export function selectable(hit: Hit | null): Selected | null {
  if (!hit) return null;
  const { fixtures, hazards, figures, scene, links } = view.value;
  const standing = hit.figure ?? hit.thing;
  if (standing) return standing in figures ? { kind: "figure", id: standing } : null;
  const piece = pieces.value.get(hit.piece ?? -1);
  const fixture = piece && Object.values(fixtures).find((one) => one.pieces.includes(piece.id));
  if (fixture) return { kind: "fixture", id: fixture.id };
  if (hit.normal[2] > 0 && !(piece && piece.id in links)) {
    const [x, y, h] = hit.surface;
    const isHere = (cell: readonly number[]) => cell[0] === x && cell[1] === y && cell[2] === h;
    const pose = scene.starts.find((start) => feet(start).some(isHere));
    if (pose) return { kind: "start", pose };
    const hazard = Object.values(hazards).find(({ cells }) => cells.some(isHere));
    if (hazard) return { kind: "hazard", id: hazard.id };
  }
  return piece && piece.shape.kind !== "baseplate" ? { kind: "pieces", ids: [piece.id] } : null;
}

/** A gate or a roof is many pieces, and a box around it would take in its neighbours too. */
export async function selectAlike(): Promise<void> {
  const ids = await ask({ type: "Alike", pieces: selectedPieces.value }).catch(showRefusal);
  if (ids) selected.value = { kind: "pieces", ids };
}

export function removal(chosen: Selected): Command {
  const { kind } = chosen;
  if (kind === "figure") return { type: "RemoveFigure", figure: chosen.id };
  if (kind === "hazard") return { type: "RemoveHazard", id: chosen.id };
  if (kind === "start") return { type: "RemoveStart", at: [chosen.pose[0], chosen.pose[1], chosen.pose[2]] };
  return { type: "ErasePieces", pieces: piecesOf(chosen) };
}

export function eraseSelection(): void {
  if (selection.value) send(removal(selection.value));
}

/** A piece that moves or turns gets a new id, so the selection has to follow it. */
export async function sendAndFollow(command: Command): Promise<boolean> {
  const loose = selection.value?.kind === "pieces";
  const ghost = loose ? await ask({ type: "Preview", command }).catch(() => null) : null;
  const done = await send(command);
  if (done && ghost)
    selected.value = { kind: "pieces", ids: unpack(ghost.pieces as PackedPieces).map(({ id }) => id) };
  return done;
}

/** Selects the door, hazard or figure that a command makes, so that its settings are at hand. */
export async function sendAndSelect(command: Command): Promise<void> {
  const before = view.value;
  if (!(await send(command))) return;
  for (const kind of ["fixture", "hazard", "figure"] as const) {
    const id = Object.keys(view.value[`${kind}s`]).find((key) => !(key in before[`${kind}s`]));
    if (id) selected.value = { kind, id };
  }
}

export interface Extent {
  x: number;
  y: number;
  h: number;
  width: number;
  depth: number;
  top: number;
}

export function extentOf(some: readonly Piece[]): Extent {
  let [x, y, h, east, north, top] = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];
  for (const piece of some) {
    for (const [left, front, low, width, depth, height] of piece.shape.boxes) {
      [x, east] = [Math.min(x, piece.x + left), Math.max(east, piece.x + left + width)];
      [y, north] = [Math.min(y, piece.y + front), Math.max(north, piece.y + front + depth)];
      [h, top] = [Math.min(h, piece.h + low), Math.max(top, piece.h + low + height)];
    }
  }
  return x < east
    ? { x, y, h, width: east - x, depth: north - y, top }
    : { x: 0, y: 0, h: 0, width: 1, depth: 1, top: 1 };
}

export function onBoard(ids: readonly number[]): Piece[] {
  return ids.flatMap((id) => pieces.value.get(id) ?? []);
}
