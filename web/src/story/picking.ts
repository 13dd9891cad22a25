/** Tools for pointing at what a trigger is about. Each hands back to the Story panel. */

import type { Box, Cell } from "../api/types";
import type { Tool } from "../shell/plugs";
import type { Hit } from "../stage";
import { ask, endTool, openPanel, showRefusal, stage, startTool, view } from "../state";
import { toast } from "../ui";
import { floorsOf } from "./layers";

/** Standing on a brick inside the place still counts. */
const PLATES_ABOVE = 4;

function pick(tool: Omit<Tool, "onEnd">): void {
  startTool({
    ...tool,
    onEnd() {
      stage.value?.setArea("picking", null);
      openPanel("story");
    },
  });
}

function drag(name: string, hint: string, done: (box: Box, from: Cell, to: Cell, hit: Hit) => void): void {
  pick({
    name,
    hint,
    onDrag({ phase, from, to, hit }) {
      const [x, y] = [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
      const box: Box = [
        x,
        y,
        from[2],
        Math.abs(from[0] - to[0]) + 1,
        Math.abs(from[1] - to[1]) + 1,
        PLATES_ABOVE,
      ];
      stage.value?.setArea(
        "picking",
        phase === "cancel" ? null : { cells: floorsOf([box]), pattern: "stripes" },
      );
      if (phase !== "end") return;
      done(box, [...from], [...to], hit);
      endTool();
    },
  });
}

export function pickArea(done: (box: Box) => void): void {
  drag("Pick a place", "Drag over the ground, or tap one spot.", (box) => {
    const [x, y, h, width, depth] = box;
    done(width * depth === 1 ? [x - 1, y - 1, h, 3, 3, PLATES_ABOVE] : box);
  });
}

export function pickWall(done: (pieces: number[]) => void): void {
  drag("Pick a wall", "Tap a brick, or drag over the ground round a whole wall.", (box, start, end, hit) => {
    if (box[3] * box[4] === 1 && hit.piece !== undefined) done([hit.piece]);
    else ask({ type: "Selection", start, end }).then(done, showRefusal);
  });
}

export function pickSpot(done: (cell: Cell) => void): void {
  pick({
    name: "Pick a spot",
    hint: "Tap the ground.",
    onTap(hit) {
      if (!hit) return;
      done([...hit.surface]);
      endTool();
    },
  });
}

export function pickThing(fitting: string[], done: (id: string) => void): void {
  pick({
    name: "Pick a thing",
    hint: "Tap the figure or thing that you mean.",
    onTap(hit) {
      if (!hit) return;
      const { fixtures, hazards } = view.value;
      const fixture = Object.values(fixtures).find(({ pieces }) => pieces.includes(hit.piece ?? -1));
      const trap = Object.values(hazards).find(({ cells }) =>
        cells.some((cell) => `${cell}` === `${hit.surface}`),
      );
      const id = [hit.figure, hit.thing, fixture?.id, trap?.id].find((id) => id && fitting.includes(id));
      if (!id) return void toast("That does not fit here. Tap something else.");
      done(id);
      endTool();
    },
  });
}
