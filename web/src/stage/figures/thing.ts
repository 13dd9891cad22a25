/** A prop, device, building site, pile or wreck. */
import { Box3, Group, type Ray, Raycaster, Vector3 } from "three";
import { buildModel, buildPile } from "../bricks/model";
import type { Fitted } from "../bricks/parts";
import { snapIn } from "../effects/snap";
import { discard } from "../kit";
import { ghost, PHANTOM, WRECK } from "../materials";
import { DOWN, middleOf } from "../space";
import type { Gait, Pose, Thing } from "../types";
import { Actor } from "./actor";

const BLUEPRINT = "#7fd4ff";
const builtCount = ({ built = 1, pieces }: Thing) => Math.floor(built * pieces.length + 1e-9);

export class ThingActor extends Actor<Thing> {
  /** In the order of building, from the bottom up. */
  fitted: Fitted[] = [];
  /** Holds the pieces so that they turn about the middle of the pose's cell. */
  readonly frame = new Group();
  /** Clear of the bricks, which spread wider than a figure does. */
  protected override tagHeight = 2;
  private model = new Group();
  private drawn = "";
  private rebuilds = 0;

  spot(pose: Pose): Vector3 {
    return middleOf(pose);
  }

  stride(gait?: Gait, stride = 0): void {
    this.body.position.z = gait ? Math.abs(Math.sin(stride * 2)) * 0.08 : 0;
    // A shadow is not recomputed for each frame, so it is put away for the journey.
    if (stride === 0) this.castShadows(!gait);
  }

  override meet(ray: Ray): Vector3 | undefined {
    const onBounds = super.meet(ray);
    if (!onBounds || this.state?.pile) return onBounds;
    return this.meetPieces(ray);
  }

  /** Where one of its crew sits, in its own frame. */
  seat(index: number, crew: number): Vector3 {
    if (this.bounds.isEmpty()) return new Vector3();
    const seat = this.bounds.getCenter(new Vector3()).setZ(this.bounds.max.z + 1);
    seat.y += ((crew - 1) / 2 - index) * 2 - 0.5;
    const cushion = this.meetPieces(new Raycaster(this.localToWorld(seat.clone()), DOWN).ray);
    return cushion ? this.worldToLocal(cushion) : seat.setZ(this.bounds.max.z);
  }

  override leave(): void {
    this.rebuilds++;
    super.leave();
    this.world.reshadow();
  }

  protected dress(thing: Thing, before?: Thing): void {
    this.tag.classList.toggle("site", thing.built !== undefined);
    this.body.visible = true;
    if (String(thing.pose) !== String(before?.pose)) this.world.reshadow();
    const placements = thing.pieces.map(({ id, colour }) => [id, colour]);
    const drawn = JSON.stringify([placements, builtCount(thing), thing.pile, thing.wrecked, thing.ghostly]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.world.start(this.rebuild(thing, before));
  }

  private meetPieces(ray: Ray): Vector3 | undefined {
    this.model.updateWorldMatrix(true, true);
    return new Raycaster(ray.origin, ray.direction).intersectObject(this.model)[0]?.point;
  }

  private async rebuild(thing: Thing, before?: Thing): Promise<void> {
    const { parts } = this.world;
    const rebuild = ++this.rebuilds;
    if (!thing.pieces.every(parts.has)) await parts.load(thing.pieces);
    if (rebuild !== this.rebuilds) return;
    this.frame.position.set(-0.5, -0.5, 0);
    this.body.add(this.frame);
    if (thing.pile) {
      this.show(buildPile(thing.pile.bricks, thing.pile.colours).translateX(0.5).translateY(0.5));
      return;
    }
    this.fitted = parts.fit(thing.pieces).sort((one, other) => one.piece.h - other.piece.h);
    const built = builtCount(thing);
    const had = before?.built === undefined ? built : Math.min(builtCount(before), built);
    if (had < built) {
      this.showBuilt(thing, had);
      await snapIn(this.world, this.fitted.slice(had, built), this.frame);
    }
    if (rebuild === this.rebuilds) this.showBuilt(thing, built);
  }

  private showBuilt({ wrecked, ghostly }: Thing, count: number): void {
    const model = buildModel(this.fitted.slice(0, count), wrecked ? WRECK : ghostly ? PHANTOM : undefined);
    model.add(buildModel(this.fitted.slice(count), ghost(BLUEPRINT, 0.42)));
    if (wrecked) model.rotation.set(0.1, -0.12, 0);
    this.show(model);
  }

  private show(model: Group): void {
    discard(this.model);
    this.model = model;
    this.bounds.copy(new Box3().setFromObject(model).translate(this.frame.position));
    this.frame.add(model);
    this.castShadows(!this.travelling);
  }

  castShadows(on: boolean): void {
    for (const mesh of this.model.children) mesh.castShadow = on && !mesh.renderOrder;
    this.world.reshadow();
  }
}
