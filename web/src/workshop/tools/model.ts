/** Setting an imported model down as a building. */

import { asRefusal } from "../../api/refused";
import type { Cell, LoosePieces } from "../../api/types";
import type { Hit } from "../../stage";
import { turned } from "../../stage/space";
import { ask, showRefusal, stage, unpack } from "../../state";
import { extentOf } from "../selection";
import { turns } from "../state";
import { TurnOption } from "./Controls";
import { selectTool } from "./changing";
import { inquire, objection, showRectangle } from "./ghost";
import { centred, floorAt, pointing, take } from "./kinds";

/** A larger model follows the pointer as its outline alone, and is not tried until the click. */
const MOST_GHOSTED = 2500;

export function holdModel({ model, pieces: packed }: LoosePieces): void {
  const pieces = unpack(packed);
  const size = extentOf(pieces);
  const ghost = pieces.map((piece) => ({
    ...piece,
    x: piece.x - size.x,
    y: piece.y - size.y,
    h: piece.h - size.h,
  }));

  let corner: Cell = [0, 0, 0];

  function show(hit: Hit): void {
    corner = centred(floorAt(hit), size);
    draw();
    if (ghost.length <= MOST_GHOSTED) inquire(tryIt);
  }

  async function tryIt() {
    const trial = ask({ type: "PlaceModel", at: corner, turns: turns.value, trial: true });
    const reason = await trial.then(
      () => "",
      (error) => asRefusal(error).reason,
    );
    return () => {
      objection.value = reason;
      draw();
    };
  }

  function draw(): void {
    const [x, y, h] = corner;
    const [width, depth] = turns.value % 2 ? [size.depth, size.width] : [size.width, size.depth];
    const far: Cell = [x + width - 1, y + depth - 1, h];
    showRectangle([x, y, h], far);
    // A ghost turns about its own first stud, which each quarter turn takes to the next corner.
    const [east, north] = [turns.value >= 2 ? far[0] : x, [1, 2].includes(turns.value) ? far[1] : y];
    if (ghost.length <= MOST_GHOSTED)
      stage.value?.setGhost(ghost, !objection.value, [east, north, h, turned("N", turns.value)]);
  }

  function setDown(hit: Hit): void {
    const at = centred(floorAt(hit), size);
    ask({ type: "PlaceModel", at, turns: turns.value }).then(() => take(selectTool), showRefusal);
  }

  turns.value = 0;
  take({
    label: "Model",
    hint: `Click where ${model.title} goes.`,
    options: [TurnOption],
    ...pointing(show, setDown),
  });
}
