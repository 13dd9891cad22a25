/** Between the game's ids and the stage's targets. */

import { computed } from "@preact/signals";
import type { Cell } from "../api/types";
import type { Hit, Point, Target } from "../stage";
import { type Aim, figureById, view } from "../state";

const fixtureByPiece = computed(
  () =>
    new Map(
      Object.values(view.value.fixtures).flatMap(({ id, pieces }) => pieces.map((piece) => [piece, id])),
    ),
);

export function middleOf([x, y, h]: readonly [number, number, number, ...unknown[]]): Point {
  return [x + 0.5, y + 0.5, h];
}

export function stageTarget(target: string | Cell): Target {
  if (typeof target !== "string") return { at: middleOf(target) };
  const figure = figureById(target);
  if (figure && !figure.device) return { figure: target };
  const { fixtures, hazards } = view.value;
  if (target in fixtures) return { pieces: fixtures[target].pieces };
  const painted = hazards[target]?.cells[0];
  return painted ? { at: middleOf(painted) } : { thing: target };
}

export function aimOf(hit: Hit): Aim {
  const standing = hit.figure ?? hit.thing;
  if (standing) return { target: standing };
  const fixture = fixtureByPiece.value.get(hit.piece ?? -1);
  const ground = !fixture && hit.normal[2] > 0;
  return { target: fixture ?? [...hit.cell], surface: [...hit.surface], ground };
}
