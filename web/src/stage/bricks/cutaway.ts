/** Chooses the roofs and upper floors to lift off, as one would from a real model. */
import { Box3, Ray, type Vector3 } from "three";
import { PLATE, TALL, UP } from "../space";
import type { Grid, Placed } from "./grid";

/** Walls up to this far above a figure's head stay, so that their height can be judged. */
const WALLS_STAY = 9 * PLATE;
/** What is higher over a figure than this, such as a crane's arm, does not put it indoors. */
const HIGHEST_ROOF = 36 * PLATE;
/** How far from the figure, in studs, a roof is followed. */
const REACH = 40;

/** Everything from `level` up that hangs together with the seeds. */
function connected(grid: Grid, seeds: Placed[], level: number, around: Vector3): Set<Placed> {
  const found = new Set(seeds);
  const near = new Box3();
  for (const placed of found) {
    for (const other of grid.touching(near.copy(placed.bounds).expandByScalar(0.15))) {
      if (other.bounds.min.z < level) continue;
      const { x, y } = other.bounds.min;
      if (Math.max(Math.abs(x - around.x), Math.abs(y - around.y)) < REACH) found.add(other);
    }
  }
  return found;
}

/** What is over a figure that stands at `feet`, or towers between it and the eye. */
export function hiding(grid: Grid, feet: Vector3, eye: Vector3): Set<Placed> {
  const lifted = new Set<Placed>();
  const chest = feet.clone().addScaledVector(UP, 2.5);
  const toEye = eye.clone().sub(chest).normalize();
  const firstAbove = (way: Vector3, height: number) =>
    grid.cast(new Ray(chest, way), (placed) => placed.bounds.min.z >= height && !lifted.has(placed))?.placed;
  const overhead = feet.z + TALL * PLATE - 0.05;
  const above = firstAbove(UP, overhead);
  const roof = above && above.bounds.min.z < feet.z + HIGHEST_ROOF ? above : undefined;
  const level = roof ? overhead : overhead + WALLS_STAY;
  // A beam or an arch overhead stays, unless something is really in the way.
  for (let blocker = firstAbove(toEye, level); blocker; blocker = firstAbove(toEye, level)) {
    for (const placed of connected(grid, roof && !lifted.size ? [blocker, roof] : [blocker], level, feet))
      lifted.add(placed);
  }
  return lifted;
}
