/** Shows what a stroke would do before it is made. */

import { signal } from "@preact/signals";
import type { Cell, Command, Ghost, PackedPieces } from "../../api/types";
import { ask, stage, unpack } from "../../state";
import type { Selected } from "../state";

const [FINE, REFUSED] = ["#ffd23f", "#ff3b30"];
/** A larger rectangle is drawn by its edge alone. */
const MOST_FILLED = 1024;

/** Why the stroke under the pointer would be refused. */
export const objection = signal("");
/** What a click would select, erase or paint. */
export const hovered = signal<Selected | null>(null);

/** Asks the table about a stroke, and gives the way to draw the answer. */
type Question = () => Promise<() => void>;

let wanted: Question | null = null;
let pointedAt: Cell[] = [];
let asking = false;

export function rectangle([x, y, h]: Cell, [toX, toY]: Cell): Cell[] {
  const [west, east, south, north] = [Math.min(x, toX), Math.max(x, toX), Math.min(y, toY), Math.max(y, toY)];
  const hollow = (east - west + 1) * (north - south + 1) > MOST_FILLED;
  const cells: Cell[] = [];
  for (let column = west; column <= east; column++) {
    const step = hollow && column > west && column < east ? Math.max(1, north - south) : 1;
    for (let row = south; row <= north; row += step) cells.push([column, row, h]);
  }
  return cells;
}

export function mark(cells: Cell[], colour = FINE): void {
  stage.value?.setArea("stroke", { cells, pattern: "fill", colour });
}

export function measure(at: Cell, text: string): void {
  stage.value?.setLabels("stroke", [{ at: [at[0] + 0.5, at[1] + 0.5, at[2] + 3], text }]);
}

export function showRectangle(start: Cell, end: Cell): void {
  mark(rectangle(start, end), objection.value ? REFUSED : FINE);
  measure(end, `${Math.abs(end[0] - start[0]) + 1} × ${Math.abs(end[1] - start[1]) + 1}`);
}

/** One question is in flight at a time, and the next is about wherever the pointer is by then. */
export async function inquire(question: Question): Promise<void> {
  wanted = question;
  if (asking) return;
  asking = true;
  for (let asked = null; wanted !== null && wanted !== asked; ) {
    asked = wanted;
    const drawAnswer: (() => void) | null = await asked().catch(() => null);
    if (wanted !== null) drawAnswer?.();
  }
  asking = false;
}

export function preview(command: Command, cells: Cell[]): void {
  pointedAt = cells;
  mark(cells, objection.value ? REFUSED : FINE);
  inquire(async () => {
    const ghost = await ask({ type: "Preview", command });
    return () => draw(ghost);
  });
}

function draw({ pieces, cells, refusal }: Ghost): void {
  objection.value = refusal?.reason ?? "";
  stage.value?.setGhost(unpack(pieces as PackedPieces));
  mark(cells.length ? cells : pointedAt, refusal ? REFUSED : FINE);
}

export function clearGhost(): void {
  wanted = null;
  objection.value = "";
  hovered.value = null;
  stage.value?.setGhost(null);
  stage.value?.setRoute(null);
  stage.value?.setArea("stroke", null);
  stage.value?.setLabels("stroke", null);
}
