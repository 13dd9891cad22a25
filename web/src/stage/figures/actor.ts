/** What figures and things have in common: a pose, a tag and a mark. */
import { Box3, Group, type Ray, Vector3 } from "three";
import { smoulder } from "../effects/smoke";
import { discard } from "../kit";
import { HEADING } from "../space";
import type { Gait, Pose, Tag } from "../types";
import { element, fillTag, type Pin } from "../view/pins";
import type { World } from "../world";

/** How far a seated figure rises over its vehicle. */
const SEATED_HEIGHT = 2.4;

export interface Role {
  id: string;
  pose: Pose;
  tag?: Tag;
  smoking?: boolean;
}

export abstract class Actor<State extends Role = Role> extends Group {
  /** Moved by gestures, which leave the actor's own place alone. */
  readonly body = new Group();
  /** In the actor's own frame. */
  readonly bounds = new Box3();
  state?: State;
  /** While it is on its way, it is not put where its state says. */
  travelling = false;
  pointedAt = false;
  crewed = false;
  /** How far over its top the tag floats. */
  protected tagHeight = 0.8;
  private marked = false;
  protected tag = element("stage-tag");
  private pin: Pin;
  private smoke?: Group;
  private tagShown = "";

  constructor(protected world: World) {
    super();
    this.add(this.body);
    world.scene.add(this);
    this.pin = world.pins.add({ element: this.tag, at: () => this.tagPlace(), isMinor: () => this.isPlain });
  }

  /** Where the actor's origin is in that pose. */
  abstract spot(pose: Pose): Vector3;
  /** Shapes the body for a gait, `stride` steps along; with no gait, for rest. */
  abstract stride(gait?: Gait, stride?: number): void;
  protected abstract dress(state: State, before?: State): void;

  /** Its bounds on the board. */
  get space(): Box3 {
    this.updateWorldMatrix(true, false);
    return this.bounds.clone().applyMatrix4(this.matrixWorld);
  }

  get top(): Vector3 {
    return this.localToWorld(
      this.bounds.getCenter(new Vector3()).setZ(this.bounds.isEmpty() ? 0 : this.bounds.max.z),
    );
  }

  update(state: State): void {
    const before = this.state;
    this.state = state;
    if (!this.travelling) this.stand(state.pose);
    this.dress(state, before);
    if (!state.smoking !== !before?.smoking) {
      discard(this.smoke);
      if (state.smoking) this.smoke = smoulder(this.world, this.body, () => this.bounds);
    }
    const words = JSON.stringify(state.tag);
    if (state.tag && words !== this.tagShown) fillTag(this.tag, state.tag);
    this.tagShown = words;
  }

  stand(pose: Pose): void {
    this.position.copy(this.spot(pose));
    this.rotation.z = HEADING[pose[3]];
  }

  mark(selected: boolean, current: boolean): void {
    this.marked = selected || current;
    this.tag.classList.toggle("selected", selected);
    this.tag.classList.toggle("current", current);
  }

  /** Where a ray meets it. */
  meet(ray: Ray): Vector3 | undefined {
    this.updateWorldMatrix(true, false);
    const local = ray.clone().applyMatrix4(this.matrixWorld.clone().invert());
    return local.intersectBox(this.bounds, new Vector3())?.applyMatrix4(this.matrixWorld);
  }

  leave(): void {
    this.world.pins.remove(this.pin);
    discard(this);
  }

  /** It is neither marked nor pointed at, and has only its name to tell. */
  private get isPlain(): boolean {
    const tag = this.state?.tag;
    return !this.marked && !this.pointedAt && !tag?.note && (tag?.bar ?? 1) === 1;
  }

  private tagPlace(): Vector3 | undefined {
    const shown = this.visible && this.body.visible && this.state?.tag;
    return shown
      ? this.top.add(new Vector3(0, 0, this.tagHeight + (this.crewed ? SEATED_HEIGHT : 0)))
      : undefined;
  }
}
