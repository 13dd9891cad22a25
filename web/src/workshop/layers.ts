/** What the editor draws over the board. */

import type { Fixture } from "../api/types";
import { middleOf, stageTarget } from "../board/places";
import type { Point, Stage, Target } from "../stage";
import { feet } from "../stage/space";
import { pieces, view } from "../state";
import { checkLayers } from "./CheckMap";
import { extentOf, onBoard, piecesOf, selection } from "./selection";
import { cutAt, editing, type Selected, spotlit, toolInHand } from "./state";
import { hovered } from "./tools/ghost";
import { HAZARD_NAMES } from "./tools/things";

const [CHOSEN, DOOMED, START] = ["#ffd23f", "#ff3b30", "#ffffff"];
const stoodBack = new WeakSet<Stage>();

function targetOf(chosen: Selected | null): Target | null {
  if (chosen?.kind === "figure") return stageTarget(chosen.id);
  if (chosen?.kind === "fixture" && !(chosen.id in view.value.fixtures)) return null;
  return chosen?.kind === "pieces" || chosen?.kind === "fixture" ? { pieces: piecesOf(chosen) } : null;
}

function cellsOf(chosen: Selected | null) {
  if (chosen?.kind === "start") return feet(chosen.pose);
  return chosen?.kind === "hazard" ? (view.value.hazards[chosen.id]?.cells ?? []) : [];
}

/** Under the Select tool the selection stays lit; under the others, what a click would change is. */
function highlight(stage: Stage): (() => void) | undefined {
  const inHand = toolInHand.value;
  if (!inHand) return;
  const [first, second] = inHand === "Select" ? [selection, hovered] : [hovered, selection];
  const lit = spotlit.value ?? first.value ?? second.value;
  const colour = inHand === "Erase" && hovered.value ? DOOMED : CHOSEN;
  stage.setHighlight(targetOf(lit), colour);
  stage.setArea("chosen", { cells: cellsOf(lit), pattern: "outline", colour });
  return () => {
    stage.setHighlight(null);
    stage.setArea("chosen", null);
  };
}

/** Plain doors and props speak for themselves. */
function captionOf({ kind, name, locked, hidden }: Fixture): string {
  const secrets = [locked && "locked", hidden && "secret"].filter(Boolean);
  return secrets.length || !["door", "prop"].includes(kind) ? [name, ...secrets].join(" · ") : "";
}

function captions(stage: Stage): void {
  const labels: { at: Point; text: string }[] = [];
  const { fixtures, hazards, scene } = view.value;
  if (editing.value) {
    for (const fixture of Object.values(fixtures).filter(captionOf)) {
      const { x, y, width, depth, top } = extentOf(onBoard(fixture.pieces));
      labels.push({ at: [x + width / 2, y + depth / 2, top + 2], text: captionOf(fixture) });
    }
    for (const { kind, name, hidden, cells } of Object.values(hazards)) {
      if (!hidden || !cells.length) continue;
      const [x, y, h] = [0, 1, 2].map(
        (axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length,
      );
      labels.push({ at: middleOf([x, y, h]), text: `${name || HAZARD_NAMES[kind]} · secret` });
    }
    if (scene.starts.length) labels.push({ at: middleOf(scene.starts[0]), text: "Start" });
  }
  stage.setLabels("workshop", labels);
  stage.setArea(
    "starts",
    editing.value ? { cells: scene.starts.flatMap(feet), pattern: "stripes", colour: START } : null,
  );
}

/** The model's own minifigures and liquids, until the GM has taken or left them. */
function suggested(stage: Stage): void {
  const { suggested_figures, suggested_hazards } = view.value.scene;
  const stood = Object.values(suggested_figures).flatMap(({ pose }) => feet(pose));
  const wet = Object.values(suggested_hazards).flatMap(({ cells }) => cells);
  stage.setArea(
    "suggested",
    editing.value ? { cells: [...stood, ...wet], pattern: "outline", colour: "#ff8ae0" } : null,
  );
}

function cutaway(stage: Stage): (() => void) | undefined {
  if (!editing.value || cutAt.value === null) return;
  stage.setLevel(cutAt.value);
  return () => stage.setLevel("auto");
}

/** An empty baseplate is framed low and close, where the first walls would hide what is behind them. */
function standBack(stage: Stage): void {
  if (!editing.value || stoodBack.has(stage)) return;
  stoodBack.add(stage);
  if ([...pieces.peek().values()].some(({ shape }) => shape.kind !== "baseplate")) return;
  stage.orbit(0, -18);
  stage.settled().then(() => stage.zoom(0.9));
}

export const layers = [standBack, highlight, captions, suggested, cutaway, ...checkLayers];
