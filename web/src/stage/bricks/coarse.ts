/** A part as it is drawn from afar, without the triangles that would be smaller than a pixel or two. */
import { BufferAttribute, BufferGeometry, Vector3 } from "three";

/** The pixels across the nearest stud under which parts are coarse. */
export const COARSE_UNDER = 10;
/** In LDraw units, of which a stud has 20. */
const GRAIN = 4;
const FEW_TRIANGLES = 48;

const made = new WeakMap<BufferGeometry, BufferGeometry>();

export function coarse(geometry: BufferGeometry): BufferGeometry {
  const found = made.get(geometry) ?? clustered(geometry);
  made.set(geometry, found);
  return found;
}

/** The corners within one grain all move to the outermost of them, so that the outline stays. */
function clustered(fine: BufferGeometry): BufferGeometry {
  if (!fine.index || fine.index.count <= 3 * FEW_TRIANGLES) return fine;
  const { position } = fine.attributes;
  fine.computeBoundingBox();
  const middle = fine.boundingBox?.getCenter(new Vector3()) ?? new Vector3();
  const corners = Array.from({ length: position.count }, (_, at) =>
    new Vector3().fromBufferAttribute(position, at),
  );
  const grains = corners.map((corner) => corner.clone().divideScalar(GRAIN).round().toArray().join());
  const outermost = new Map<string, Vector3>();
  corners.forEach((corner, at) => {
    const rival = outermost.get(grains[at]);
    if (!rival || corner.distanceTo(middle) > rival.distanceTo(middle)) outermost.set(grains[at], corner);
  });

  const kept: number[] = [];
  for (let at = 0; at < fine.index.count; at += 3) {
    const triangle = [...fine.index.array.subarray(at, at + 3)];
    if (new Set(triangle.map((corner) => grains[corner])).size === 3) kept.push(...triangle);
  }
  const moved = new Float32Array(grains.flatMap((grain) => outermost.get(grain)?.toArray() ?? []));
  const geometry = new BufferGeometry().setIndex(kept);
  geometry.attributes = { ...fine.attributes, position: new BufferAttribute(moved, 3) };
  return geometry;
}
