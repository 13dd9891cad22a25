/** Tells what a ray meets. */
import { Box3, MathUtils, Plane, Ray, Vector3 } from "three";
import type { Scenery } from "../bricks/scenery";
import type { Actor } from "../figures/actor";
import type { Cast } from "../figures/cast";
import { FigureActor } from "../figures/figure";
import { DOWN, PLATE, TALL, UP } from "../space";
import type { Cell, Hit } from "../types";
import type { Camera } from "./camera";
import type { Table } from "./room";

/** A face that looks up at least this much is a top. */
const LEVEL_ENOUGH = 0.6;
const levelAt = (z: number) => Math.max(0, Math.ceil(z / PLATE - 0.13));

function nearestAxis({ x, y, z }: Vector3): Cell {
  if (Math.abs(z) >= LEVEL_ENOUGH) return [0, 0, Math.sign(z)];
  return Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0, 0] : [0, Math.sign(y), 0];
}

export class Picker {
  constructor(
    private camera: Camera,
    private scenery: Scenery,
    private table: Table,
    private cast: Cast,
  ) {}

  at(x: number, y: number): Hit | null {
    return this.along(this.camera.rayThrough(x, y));
  }

  /** The cell that a pixel would show if there were a floor at this height. */
  atLevel(x: number, y: number, h: number): Cell | null {
    const point = this.camera.rayThrough(x, y).intersectPlane(new Plane(UP, -h * PLATE), new Vector3());
    return point && [Math.floor(point.x), Math.floor(point.y), h - 1];
  }

  /** Whether scenery stands between the eye and a point. */
  hides(point: Vector3): boolean {
    const toEye = this.camera.lens.position.clone().sub(point).normalize();
    return Boolean(this.scenery.grid.cast(new Ray(point, toEye)));
  }

  /** What stands on a surface, or else the surface itself. */
  on([x, y, h]: Cell): Hit | null {
    const foot = new Vector3(x + 0.5, y + 0.5, h * PLATE + 0.1);
    const inside = this.cast.all.find((actor) => actor.visible && actor.space.containsPoint(foot));
    const ground = this.along(new Ray(foot, DOWN), []);
    return ground && inside ? { ...ground, ...this.nameOf(inside), piece: undefined } : ground;
  }

  /** The nearest column that is over the table. */
  ontoTable({ x, y }: { x: number; y: number }): [number, number] {
    const { min, max } = this.table.top;
    return [
      MathUtils.clamp(Math.floor(x), min.x, max.x - 1),
      MathUtils.clamp(Math.floor(y), min.y, max.y - 1),
    ];
  }

  /** The heights in a column at which there is headroom, from the lowest up. */
  floors(x: number, y: number): number[] {
    const column = new Box3(new Vector3(x + 0.3, y + 0.3, 0), new Vector3(x + 0.7, y + 0.7, Infinity));
    const spans: [number, number][] = [];
    for (const { piece, shown } of this.scenery.grid.touching(column)) {
      for (const [east, north, h, width, depth, height] of shown ? piece.shape.boxes : []) {
        const [dx, dy] = [x - piece.x - east, y - piece.y - north];
        if (dx >= 0 && dx < width && dy >= 0 && dy < depth) spans.push([piece.h + h, piece.h + h + height]);
      }
    }
    const floors = [];
    let top = 0;
    for (const [from, to] of spans.sort((one, other) => one[0] - other[0])) {
      if (from - top >= TALL / 2) floors.push(top);
      top = Math.max(top, to);
    }
    return [...floors, top];
  }

  private nameOf(actor: Actor): Pick<Hit, "figure" | "thing"> {
    return actor instanceof FigureActor ? { figure: actor.state?.id } : { thing: actor.state?.id };
  }

  private along(ray: Ray, actors = this.cast.all): Hit | null {
    const strike = this.scenery.grid.cast(ray);
    const ground = strike?.point ?? ray.intersectBox(this.table.top, new Vector3());
    let nearest = ground?.distanceTo(ray.origin) ?? Infinity;
    let found = ground && { ...this.describe(ground, strike?.normal ?? UP), piece: strike?.placed.piece.id };
    for (const actor of actors) {
      const point = actor.visible && actor.body.visible ? actor.meet(ray) : undefined;
      if (!point || !actor.state || point.distanceTo(ray.origin) > nearest) continue;
      const [x, y, h] = actor.state.pose;
      nearest = point.distanceTo(ray.origin);
      found = { ...this.describe(point, UP), surface: [x, y, h], piece: undefined, ...this.nameOf(actor) };
    }
    return found;
  }

  private describe(point: Vector3, faceNormal: Vector3): Hit {
    const normal = nearestAxis(faceNormal);
    const inside = point.clone().addScaledVector(faceNormal, -0.06);
    const [x, y] = [Math.floor(inside.x), Math.floor(inside.y)];
    const h = normal[2] > 0 ? levelAt(point.z) - 1 : Math.floor(inside.z / PLATE);
    const top = normal[2] > 0 ? h + 1 : (this.floors(x, y).find((floor) => floor > h) ?? h + 1);
    const { x: left, y: down } = this.camera.project(point);
    const screen = { x: left, y: down };
    return {
      cell: [x, y, h],
      normal,
      surface: [x, y, top],
      point: [point.x, point.y, point.z / PLATE],
      screen,
    };
  }
}
