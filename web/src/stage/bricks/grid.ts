/** Finds the pieces near a place or along a ray, at a cost that follows the area touched. */
import { Box3, Matrix4, Mesh, type Ray, Raycaster, Vector3 } from "three";
import { BRICK } from "../materials";
import type { Fitted } from "./parts";

export const CHUNK = 16;

export interface Placed extends Fitted {
  bounds: Box3;
  /** False while it is lifted off, or has yet to snap in. */
  shown: boolean;
}

export interface Chunk {
  x: number;
  y: number;
  pieces: Set<Placed>;
  /** Shrinks only when the last piece goes. */
  bounds: Box3;
}

export interface Strike {
  placed: Placed;
  point: Vector3;
  normal: Vector3;
  distance: number;
}

const probe = new Mesh(undefined, BRICK);
const caster = new Raycaster();
const scratch = new Vector3();

/** Where the ray meets the piece's own triangles. */
function strike(ray: Ray, placed: Placed): Strike | undefined {
  caster.ray.copy(ray);
  probe.matrixWorld.copy(placed.matrix);
  const hits = placed.part.regions.flatMap(({ geometry }) => {
    probe.geometry = geometry;
    return caster.intersectObject(probe);
  });
  const [hit] = hits.sort((one, other) => one.distance - other.distance);
  if (!hit?.face) return undefined;
  const normal = hit.face.normal.transformDirection(new Matrix4().extractRotation(placed.matrix));
  return { placed, point: hit.point, normal, distance: hit.distance };
}

function distanceTo(ray: Ray, box: Box3): number {
  if (box.isEmpty()) return Infinity;
  if (box.containsPoint(ray.origin)) return 0;
  return ray.intersectBox(box, scratch)?.distanceTo(ray.origin) ?? Infinity;
}

/** Those that the ray enters before `limit`, nearest first. */
function crossed<Item extends { bounds: Box3 }>(ray: Ray, items: Iterable<Item>, limit: number) {
  const found: { item: Item; distance: number }[] = [];
  for (const item of items) {
    const distance = distanceTo(ray, item.bounds);
    if (distance < limit) found.push({ item, distance });
  }
  return found.sort((one, other) => one.distance - other.distance);
}

export class Grid {
  readonly chunks = new Map<number, Chunk>();

  /** The chunks under a box, made if need be. */
  under({ min, max }: Box3): Chunk[] {
    const found = [];
    for (let x = Math.floor(min.x / CHUNK); x * CHUNK < max.x; x++) {
      for (let y = Math.floor(min.y / CHUNK); y * CHUNK < max.y; y++) {
        const key = x * 4096 + y;
        const chunk = this.chunks.get(key) ?? {
          x: x * CHUNK,
          y: y * CHUNK,
          pieces: new Set(),
          bounds: new Box3(),
        };
        this.chunks.set(key, chunk);
        found.push(chunk);
      }
    }
    return found;
  }

  add(placed: Placed): void {
    for (const chunk of this.under(placed.bounds)) {
      chunk.pieces.add(placed);
      const { min, max } = chunk.bounds.union(placed.bounds);
      min.set(chunk.x, chunk.y, min.z);
      max.set(chunk.x + CHUNK, chunk.y + CHUNK, max.z);
    }
  }

  remove(placed: Placed): void {
    for (const chunk of this.under(placed.bounds)) {
      chunk.pieces.delete(placed);
      if (!chunk.pieces.size) chunk.bounds.makeEmpty();
    }
  }

  touching(box: Box3): Placed[] {
    const found = [];
    for (const chunk of this.under(box)) {
      for (const placed of chunk.pieces) if (placed.bounds.intersectsBox(box)) found.push(placed);
    }
    return found;
  }

  cast(ray: Ray, counts = (placed: Placed) => placed.shown): Strike | undefined {
    let best: Strike | undefined;
    const limit = () => best?.distance ?? Infinity;
    for (const chunk of crossed(ray, this.chunks.values(), Infinity)) {
      if (chunk.distance > limit()) break;
      for (const { item, distance } of crossed(ray, chunk.item.pieces, limit())) {
        if (distance > limit()) break;
        const found = counts(item) && strike(ray, item);
        if (found && found.distance < limit()) best = found;
      }
    }
    return best;
  }
}
