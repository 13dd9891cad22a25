/** The shapes of parts, fetched once each. */
import { Box3, BufferAttribute, BufferGeometry, Matrix4, Vector3 } from "three";
import { learnColours } from "../palette";
import { pieceMatrix } from "../space";
import type { PartData, Piece, RegionData, StageOptions } from "../types";

export interface Region {
  colour: number;
  geometry: BufferGeometry;
}

export interface Part {
  regions: Region[];
  studs: readonly number[];
  bounds: Box3;
  /** The same part reflected in x, for mirrored pieces, whose triangles would otherwise face inward. */
  mirrored?: Part;
}

/** A piece with its part, ready to draw. */
export interface Fitted {
  piece: Piece;
  part: Part;
  matrix: Matrix4;
}

const LDU = 1 / 20;
/** An extent so large that no seam is drawn. */
export const SEAMLESS = 64;
const MIRROR = new Matrix4().makeScale(-1, 1, 1);
const SWING = new Matrix4().makeRotationY(Math.PI * 0.47);

const bytes = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer;

function readRegion({ colour, positions, normals, indices }: RegionData): Region {
  const geometry = new BufferGeometry();
  const unitNormals = Float32Array.from(new Int8Array(bytes(normals)), (value) => value / 127);
  geometry.setAttribute("position", new BufferAttribute(new Float32Array(bytes(positions)), 3));
  geometry.setAttribute("normal", new BufferAttribute(unitNormals, 3));
  geometry.setIndex(new BufferAttribute(new Uint32Array(bytes(indices)), 1));
  return { colour, geometry };
}

/** A face has a seam wherever it meets the part's bounds, other than the side that it lies along. */
export function markSeams(geometry: BufferGeometry, bounds: Box3, scale = 1): BufferGeometry {
  const middle = bounds.getCenter(new Vector3()).toArray();
  const size = bounds.getSize(new Vector3()).toArray();
  const insets = Float32Array.from(
    geometry.attributes.position.array,
    (at, i) => (at - middle[i % 3]) * scale,
  );
  const extents = Float32Array.from(geometry.attributes.normal.array, (normal, i) =>
    Math.abs(normal) > 0.8 ? SEAMLESS : (size[i % 3] * scale) / 2,
  );
  geometry.setAttribute("inset", new BufferAttribute(insets, 3));
  return geometry.setAttribute("extent", new BufferAttribute(extents, 3));
}

function readPart(data: PartData): Part {
  const regions = data.regions.map(readRegion);
  const bounds = new Box3();
  for (const { geometry } of regions) {
    geometry.computeBoundingBox();
    bounds.union(geometry.boundingBox ?? bounds);
  }
  for (const { geometry } of regions) markSeams(geometry, bounds, LDU);
  return { regions, studs: data.studs, bounds };
}

function reflect({ regions, studs, bounds }: Part): Part {
  const reflectRegion = ({ colour, geometry }: Region) => {
    const copy = geometry.clone().applyMatrix4(MIRROR);
    copy.index?.array.reverse();
    return { colour, geometry: copy };
  };
  return {
    regions: regions.map(reflectRegion),
    studs: studs.map((value, index) => (index % 3 ? value : -value)),
    bounds: bounds.clone().applyMatrix4(MIRROR),
  };
}

export const swingsOpen = (piece: Piece) => Boolean(piece.open) && piece.shape.kind === "door";

export class Parts {
  private known = new Map<string, Part>();
  private asked = new Map<string, Promise<void>>();

  constructor(private fetchParts: StageOptions["loadParts"]) {}

  has = (piece: Piece): boolean => this.known.has(piece.shape.part);

  async load(pieces: readonly Piece[]): Promise<void> {
    const names = [...new Set(pieces.map((piece) => piece.shape.part))];
    const fresh = names.filter((name) => !this.asked.has(name));
    if (fresh.length) {
      const request = this.request(fresh);
      for (const name of fresh) this.asked.set(name, request);
    }
    await Promise.all(names.map((name) => this.asked.get(name)));
  }

  /** Colours come with every answer, even one for no parts. */
  async request(names: string[]): Promise<void> {
    try {
      const { parts, colours } = await this.fetchParts(names);
      learnColours(colours);
      for (const [name, data] of Object.entries(parts)) this.known.set(name, readPart(data));
    } catch (error) {
      // Forget the question, so that the next change asks it again.
      await Promise.resolve();
      for (const name of names) this.asked.delete(name);
      throw error;
    }
  }

  /** Those of the pieces whose parts have arrived. */
  fit(pieces: readonly Piece[]): Fitted[] {
    return pieces.flatMap((piece) => {
      const part = this.known.get(piece.shape.part);
      if (!part) return [];
      const matrix = pieceMatrix(piece);
      if (swingsOpen(piece)) matrix.multiply(SWING);
      if (matrix.determinant() > 0) return { piece, part, matrix };
      part.mirrored ??= reflect(part);
      return { piece, part: part.mirrored, matrix: matrix.multiply(MIRROR) };
    });
  }
}
