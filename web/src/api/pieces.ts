import type { Meshes, Piece } from "../stage/types";
import { http } from "./http";
import type { PackedPieces } from "./types";

const unpacked = new WeakMap<object, Piece[]>();

/** The same message gives the same array, which lets the stage skip what has not changed. */
export function unpack(packed: PackedPieces): Piece[] {
  const known = unpacked.get(packed);
  if (known) return known;
  const shapes = packed.shapes.map(([part, kind, transform, boxes]) => ({ part, kind, transform, boxes }));
  const pieces = packed.rows.map(([id, shape, x, y, h, colour]) => ({
    id,
    shape: shapes[shape],
    x,
    y,
    h,
    colour,
  }));
  unpacked.set(packed, pieces);
  return pieces;
}

export function loadParts(names: string[]): Promise<Meshes> {
  return http("api/meshes", { json: { names } });
}
