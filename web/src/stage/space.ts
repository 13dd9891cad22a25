/** The scene is measured in studs along all three axes, with z up. */
import { MathUtils, Matrix4, Vector3 } from "three";
import type { Cell, Facing, Piece, Point, Pose } from "./types";

export const PLATE = 0.4;
/** A brick's height in plates. */
export const BRICK_HEIGHT = 3;
export const STUD_HEIGHT = 0.2;
/** A figure's height in plates. */
export const TALL = 12;
/** How far the table reaches past the model. */
export const MARGIN = 6;
export const UP = new Vector3(0, 0, 1);
export const DOWN = new Vector3(0, 0, -1);

/** Solid things are drawn in this order: what hides most goes first, and silhouettes before their figures. */
export const Order = { scenery: 0, ground: 1, table: 2, silhouette: 3, figure: 4 };
/** And then see-through things in this one. */
export const Veil = { shade: -3, area: -2, mark: -1, glass: 0, ghost: 1 };

export const AHEAD: Record<Facing, readonly [number, number]> = {
  N: [0, 1],
  E: [1, 0],
  S: [0, -1],
  W: [-1, 0],
};
export const HEADING: Record<Facing, number> = { N: 0, E: -Math.PI / 2, S: Math.PI, W: Math.PI / 2 };

export const place = ([x, y, h]: Point) => new Vector3(x, y, h * PLATE);
export const middleOf = ([x, y, h]: Cell | Pose) => place([x + 0.5, y + 0.5, h]);
export const cellKey = (x: number, y: number, h: number) => ((h + 16) * 4096 + y + 1024) * 4096 + x + 1024;

export function feet([x, y, h, facing]: Pose): [Cell, Cell] {
  const [dx, dy] = AHEAD[facing];
  return [
    [x, y, h],
    [x + dy, y - dx, h],
  ];
}

export function betweenFeet(pose: Pose): Vector3 {
  const [left, right] = feet(pose);
  return middleOf(left).lerp(middleOf(right), 0.5);
}

/** From the part's LDraw units to the scene. */
export function pieceMatrix({ shape, x, y, h }: Piece): Matrix4 {
  const matrix = new Matrix4().fromArray([...shape.transform, 0, 0, 0, 1]).transpose();
  matrix.elements[12] += x;
  matrix.elements[13] += y;
  matrix.elements[14] += h * PLATE;
  return matrix;
}

/** The heading a share of the way from one to another, by the shorter way round. */
export function turnTowards(from: number, to: number, share: number): number {
  return from + (MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI) * share;
}

const COMPASS: Facing[] = ["N", "E", "S", "W"];

/** By quarter turns, clockwise. */
export function turned(facing: Facing, quarters: number): Facing {
  return COMPASS[(COMPASS.indexOf(facing) + quarters + COMPASS.length) % COMPASS.length];
}
