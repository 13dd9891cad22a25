/** One stud, and where a piece has its studs. */
import { BufferAttribute, BufferGeometry, Vector3 } from "three";
import { STUD_HEIGHT } from "../space";
import type { Fitted } from "./parts";

const RADIUS = 0.3;

/** A ring of the stud's outline: its radius, its height, the slant of its normal, and its brightness. */
type Ring = readonly [radius: number, height: number, upward: number, brightness: number];

function studGeometry(sides: number, rings: readonly Ring[]): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const colours: number[] = [];
  const indices: number[] = [];
  rings.forEach(([radius, height, upward, brightness], ring) => {
    const outward = Math.sqrt(1 - upward ** 2);
    for (let side = 0; side < sides; side++) {
      const angle = (2 * Math.PI * side) / sides;
      positions.push(radius * Math.cos(angle), radius * Math.sin(angle), height);
      normals.push(outward * Math.cos(angle), outward * Math.sin(angle), upward);
      colours.push(brightness, brightness, brightness);
      const here = ring * sides + side;
      const next = ring * sides + ((side + 1) % sides);
      const above = rings[ring + 1];
      if (!above && side > 0 && side < sides - 1) indices.push(ring * sides, here, next);
      if (above && above[1] > height)
        indices.push(here, next, next + sides, here, next + sides, here + sides);
    }
  });
  const attribute = (values: number[]) => new BufferAttribute(new Float32Array(values), 3);
  return new BufferGeometry()
    .setAttribute("position", attribute(positions))
    .setAttribute("normal", attribute(normals))
    .setAttribute("color", attribute(colours))
    .setIndex(indices);
}

export const FINE_STUD = studGeometry(16, [
  [RADIUS, 0, 0, 0.7],
  [RADIUS, STUD_HEIGHT - 0.035, 0.1, 1],
  [RADIUS - 0.035, STUD_HEIGHT, 0.9, 1.3],
  [RADIUS - 0.035, STUD_HEIGHT, 1, 1.08],
]);

export const PLAIN_STUD = studGeometry(8, [
  [RADIUS + 0.01, 0, 0, 0.7],
  [RADIUS + 0.01, STUD_HEIGHT, 0.1, 1],
  [RADIUS + 0.01, STUD_HEIGHT, 1, 1.12],
]);

const foot = new Vector3();
const axis = new Vector3();

/** The two vectors are reused from one visit to the next. */
export function eachStud({ part, matrix }: Fitted, visit: (foot: Vector3, axis: Vector3) => void): void {
  axis.set(0, -1, 0).transformDirection(matrix);
  for (let at = 0; at < part.studs.length; at += 3)
    visit(foot.fromArray(part.studs, at).applyMatrix4(matrix), axis);
}
