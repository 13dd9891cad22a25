/** Small models put together from coloured solids, with z up and y ahead. */
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  type Color,
  CylinderGeometry,
  LatheGeometry,
  Mesh,
  type Object3D,
  Quaternion,
  SphereGeometry,
  Vector2,
  type Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import { paint } from "./palette";
import { UP } from "./space";
import type { Colour } from "./types";

const upright = (geometry: BufferGeometry) => geometry.rotateX(Math.PI / 2);

export const box = (width: number, depth: number, height: number) => new BoxGeometry(width, depth, height);
export const block = (width: number, depth: number, height: number, rounding = 0.06) =>
  new RoundedBoxGeometry(width, depth, height, 1, rounding);
export const ball = (radius: number) => new SphereGeometry(radius, 10, 7);

/** An upright cylinder or cone that stands on the origin. */
export function rod(radius: number, height: number, top = radius, sides = 10): BufferGeometry {
  return upright(new CylinderGeometry(top, radius, height, sides)).translate(0, 0, height / 2);
}

export function rodBetween(from: Vector3, to: Vector3, radius: number): BufferGeometry {
  const along = to.clone().sub(from);
  const length = along.length();
  const turn = new Quaternion().setFromUnitVectors(UP, along.normalize());
  return rod(radius, length, radius, 8).applyQuaternion(turn).translate(from.x, from.y, from.z);
}

/** Turns an outline of (radius, height), given from the bottom up, about z; `gap` leaves that angle open ahead. */
export function turned(outline: readonly (readonly [number, number])[], gap = 0, sides = 18): BufferGeometry {
  const points = outline.map(([radius, height]) => new Vector2(radius, height));
  return upright(new LatheGeometry(points, sides, Math.PI + gap / 2, 2 * Math.PI - gap));
}

/** Gives every vertex the same three numbers. */
export function fill(geometry: BufferGeometry, name: string, value: readonly number[]): BufferGeometry {
  const values = new Float32Array(geometry.attributes.position.count * 3);
  for (let at = 0; at < values.length; at += 3) values.set(value, at);
  return geometry.setAttribute(name, new BufferAttribute(values, 3));
}

export const dye = (geometry: BufferGeometry, colour: Color) => fill(geometry, "color", colour.toArray());

export function merged(geometries: BufferGeometry[]): BufferGeometry {
  return geometries.length ? mergeGeometries(geometries) : new BufferGeometry().setFromPoints([]);
}

export class Kit {
  private solids: BufferGeometry[] = [];

  get isEmpty(): boolean {
    return this.solids.length === 0;
  }

  add(colour: Colour, solid: BufferGeometry, x = 0, y = 0, z = 0): this {
    solid.deleteAttribute("uv");
    const indexed = solid.index ? solid : mergeVertices(solid);
    this.solids.push(dye(indexed.translate(x, y, z), paint(colour).colour));
    return this;
  }

  /** Takes in another kit's solids, each put in place. */
  join(other: Kit, put: (solid: BufferGeometry) => BufferGeometry): void {
    this.solids.push(...other.solids.map(put));
  }

  build(): BufferGeometry {
    return merged(this.solids);
  }
}

/** Takes an object out of the scene and frees its geometry. */
export function discard(object: Object3D | undefined): void {
  object?.removeFromParent();
  object?.traverse((child) => {
    if (child instanceof Mesh) child.geometry.dispose();
  });
}
