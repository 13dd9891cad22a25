/** The two ways of working a tool: dragging something out, and setting something down. */

import { effect, untracked } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { Cell, Command } from "../../api/types";
import type { Tool } from "../../shell/plugs";
import type { Drag, Hit } from "../../stage";
import { endTool, stage, startTool } from "../../state";
import type { Block } from "../pictures/Sketch";
import { sendAndSelect } from "../selection";
import { colour, sceneKey, toolInHand, turns } from "../state";
import { ToolControls } from "./Controls";
import { clearGhost, mark, measure, preview, rectangle } from "./ghost";

const TOUCH = matchMedia("(hover: none)");

export type Handlers = Pick<Tool, "onHover" | "onTap" | "onDrag" | "onEnd">;

export interface EditorTool extends Handlers {
  label: string;
  hint: string;
  /** Its settings, beside the hint. */
  options?: ComponentType[];
}

export interface PaletteEntry {
  label: string;
  picture: readonly Block[] | LucideIcon;
  take(): void;
}

export function take({ label, hint, options = [], onEnd, ...handlers }: EditorTool): void {
  startTool({
    name: label,
    hint: TOUCH.matches ? hint.replace("Click", "Tap").replace("click", "tap") : hint,
    Controls: () => <ToolControls options={options} />,
    ...handlers,
    onEnd() {
      toolInHand.value = null;
      clearGhost();
      onEnd?.();
    },
  });
  toolInHand.value = label;
}

export function entry(picture: PaletteEntry["picture"], tool: EditorTool): PaletteEntry {
  return { label: tool.label, picture, take: () => take(tool) };
}

effect(() => {
  sceneKey.value;
  untracked(() => toolInHand.value && endTool());
});

/** The top that is pointed at, or the floor at the foot of a wall's side. */
export function floorAt({ cell, normal, surface }: Hit): Cell {
  if (normal[2] > 0) return [...surface];
  const [x, y] = [cell[0] + normal[0], cell[1] + normal[1]];
  return [x, y, stage.value?.floors(x, y).findLast((h) => h <= cell[2]) ?? 0];
}

export function corners({ hit, to }: Drag): [Cell, Cell] {
  const start = floorAt(hit);
  return [start, [to[0], to[1], start[2]]];
}

export function isClick({ from, to }: Drag): boolean {
  return from[0] === to[0] && from[1] === to[1];
}

export function pointAt(hit: Hit | null): void {
  clearGhost();
  if (hit) mark([floorAt(hit)]);
}

export type Span = "area" | "line";

/** A line runs along whichever way the drag is longer. */
export function dragging(span: Span, command: (start: Cell, end: Cell, drag: Drag) => Command): Handlers {
  return {
    onHover: pointAt,
    onDrag(drag) {
      const [start, end] = corners(drag);
      const [east, north] = [0, 1].map((axis) => Math.abs(end[axis] - start[axis]));
      const minor = east >= north ? 1 : 0;
      if (span === "line") end[minor] = start[minor];
      if (drag.phase === "move") {
        measure(end, span === "line" ? `${Math.max(east, north) + 1} studs` : `${east + 1} × ${north + 1}`);
        preview(command(start, end, drag), rectangle(start, end));
      } else if (drag.phase === "start") {
        pointAt(drag.hit);
      } else {
        clearGhost();
        if (drag.phase === "end") sendAndSelect(command(start, end, drag));
      }
    },
  };
}

let showAgain: (() => void) | null = null;

// Turning what is in hand changes its ghost, although the pointer has not moved.
effect(() => {
  turns.value;
  colour.value;
  untracked(() => showAgain?.());
});

export function pointing(show: (hit: Hit) => void, tap: (hit: Hit) => void): Handlers {
  const putAway = () => {
    showAgain = null;
    clearGhost();
  };
  return {
    onHover(hit) {
      if (!hit) return putAway();
      showAgain = () => show(hit);
      show(hit);
    },
    onTap(hit) {
      putAway();
      if (hit) tap(hit);
    },
    onEnd: putAway,
  };
}

export function placing(command: (hit: Hit) => Command): Handlers {
  return pointing(
    (hit) => preview(command(hit), [floorAt(hit)]),
    (hit) => sendAndSelect(command(hit)),
  );
}

/** The south-west corner that puts something of this size, turned as it is in hand, under the pointer. */
export function centred([x, y, h]: Cell, size: { width: number; depth: number }): Cell {
  const [width, depth] = turns.value % 2 ? [size.depth, size.width] : [size.width, size.depth];
  return [x - Math.floor((width - 1) / 2), y - Math.floor((depth - 1) / 2), h];
}
