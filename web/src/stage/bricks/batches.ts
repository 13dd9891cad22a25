/** Draws all the pieces of one part in one call, and adds and removes them one at a time. */
import { type Color, Group, InstancedMesh, type Material, Matrix4 } from "three";
import { BRICK, GLASS } from "../materials";
import { INHERITED, type Paint, paint } from "../palette";
import { Order } from "../space";
import { coarse } from "./coarse";
import { type Fitted, type Region, swingsOpen } from "./parts";

interface Slot {
  batch: Batch;
  index: number;
  matrix: Matrix4;
  colour: Color;
}

export function regionPaint({ piece }: Fitted, code = INHERITED): Paint {
  const { colour, clear } = paint(code === INHERITED ? piece.colour : code);
  return { colour, clear: clear || (Boolean(piece.open) && !swingsOpen(piece)) };
}

class Batch {
  private slots: Slot[] = [];
  private mesh?: InstancedMesh;

  constructor(
    private group: Group,
    private region: Region,
    private material: Material,
    private order: number,
  ) {}

  add(matrix: Matrix4, colour: Color): Slot {
    const slot = { batch: this, index: this.slots.length, matrix, colour };
    this.slots.push(slot);
    if (this.slots.length > (this.mesh?.instanceMatrix.count ?? 0)) this.grow();
    else this.write(slot);
    return slot;
  }

  /** The last slot fills the gap. */
  remove(slot: Slot): void {
    const last = this.slots.pop() ?? slot;
    if (last !== slot) this.slots[slot.index] = last;
    last.index = slot.index;
    this.write(last);
  }

  write({ index, matrix, colour }: Slot): void {
    const { mesh } = this;
    if (!mesh) return;
    mesh.setMatrixAt(index, matrix);
    mesh.setColorAt(index, colour);
    mesh.count = this.slots.length;
    mesh.visible = mesh.count > 0;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  setFar(far: boolean): void {
    if (this.mesh) this.mesh.geometry = far ? coarse(this.region.geometry) : this.region.geometry;
  }

  dispose(): void {
    this.mesh?.removeFromParent().dispose();
  }

  private grow(): void {
    this.dispose();
    this.mesh = new InstancedMesh(this.region.geometry, this.material, this.slots.length * 4);
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.mesh.receiveShadow = true;
    this.mesh.castShadow = this.group.castShadow && this.material === BRICK;
    this.mesh.renderOrder = this.material === BRICK ? this.order : 0;
    this.group.add(this.mesh);
    for (const slot of this.slots) this.write(slot);
  }
}

export class Batches extends Group {
  private solid = new Map<Region, Batch>();
  private seeThrough = new Map<Region, Batch>();
  private slots = new Map<Fitted, Slot[]>();

  show(fitted: Fitted): void {
    const slots = fitted.part.regions.map((region) => {
      const { colour, clear } = regionPaint(fitted, region.colour);
      const batches = clear ? this.seeThrough : this.solid;
      const order = fitted.piece.shape.kind === "baseplate" ? Order.ground : Order.scenery;
      const batch = batches.get(region) ?? new Batch(this, region, clear ? GLASS : BRICK, order);
      batches.set(region, batch);
      return batch.add(fitted.matrix, colour);
    });
    this.slots.set(fitted, slots);
  }

  hide(fitted: Fitted): void {
    for (const slot of this.slots.get(fitted) ?? []) slot.batch.remove(slot);
    this.slots.delete(fitted);
  }

  /** Before each frame. */
  setFar(far: boolean): void {
    for (const batch of [...this.solid.values(), ...this.seeThrough.values()]) batch.setFar(far);
  }

  /** Draws a piece a little way from its place. */
  nudge(fitted: Fitted, x: number, y: number, z: number): void {
    const matrix = new Matrix4().makeTranslation(x, y, z).multiply(fitted.matrix);
    for (const slot of this.slots.get(fitted) ?? []) slot.batch.write({ ...slot, matrix });
  }
}
