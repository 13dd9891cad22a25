/** Acts out what happens. */
import { Mesh, type Object3D, Vector3 } from "three";
import { arc, during, ease } from "../clock";
import type { Cast } from "../figures/cast";
import { FigureActor } from "../figures/figure";
import { ThingActor } from "../figures/thing";
import { ball, discard, Kit, rod } from "../kit";
import { GLOW } from "../materials";
import { paint } from "../palette";
import { middleOf, turnTowards, UP } from "../space";
import type { Colour, Cue, Target } from "../types";
import { element } from "../view/pins";
import type { World } from "../world";
import { burst, gather, looseShards, shardsOf } from "./burst";
import { dust, sparks } from "./smoke";
import { travel } from "./travel";

type Of<Kind extends Cue["kind"]> = Extract<Cue, { kind: Kind }>;

const SHOUT_SECONDS = 1.4;

export class Director {
  /** Words about something that has just burst rise from where it stood. */
  private lastBurst?: Vector3;
  /** Bricks that are grabbed before they form a pile keep the colours that they burst in. */
  private lastColours: readonly Colour[] = ["#c91a09", "#f2cd37", "#0055bf"];

  constructor(
    private world: World,
    private cast: Cast,
  ) {}

  async play(cue: Cue): Promise<void> {
    if (cue.kind === "burst") return this.burst(cue);
    if (cue.kind === "text") return this.shout(cue);
    const at = this.cast.middleOf("who" in cue ? cue.who : cue.to);
    if (!at) return;
    switch (cue.kind) {
      case "move": {
        const actor = this.cast.actor(cue.who);
        return actor && travel(this.world, actor, cue.path, cue.gait);
      }
      case "shot":
        return this.shoot(cue, at);
      case "lunge":
        return this.lunge(cue.from, at);
      case "flinch":
        this.world.sounds.play("thud", 0, 1.6);
        dust(this.world, at);
        return this.shake(cue.who, 1);
      case "clang":
        this.world.sounds.play("clang");
        sparks(this.world, at, "#fff6c8");
        return this.shake(cue.who, 0.3);
      case "grab":
        return this.grab(cue.from, at);
      case "sparkle":
        this.world.sounds.play("warp", 0, 1.5);
        return sparks(this.world, at, cue.colour ?? "#8fe8ff", 3);
    }
  }

  /** Turns a figure to a point and back, with `gesture` between. */
  private face(
    who: Target,
    at: Vector3,
    seconds: number,
    gesture: (figure: FigureActor, share: number) => void,
  ) {
    const actor = this.cast.actor(who);
    if (!actor) return Promise.resolve();
    const way = actor.worldToLocal(at.clone()).setZ(0).normalize();
    return this.world.clock.animate(seconds, (share) => {
      const turned = ease(during(share, 0, 0.2)) - ease(during(share, 0.8, 1));
      if (actor instanceof FigureActor) {
        actor.body.rotation.z = turnTowards(0, Math.atan2(-way.x, way.y), turned);
        gesture(actor, share);
        if (share === 1) actor.stride();
      }
    });
  }

  private async lunge(who: Target, at: Vector3): Promise<void> {
    const actor = this.cast.actor(who);
    if (!actor) return;
    const way = actor.worldToLocal(at.clone()).setZ(0).normalize();
    const seconds = 0.6;
    this.face(who, at, seconds, (figure, share) => {
      const raised =
        2.7 * ease(during(share, 0, 0.4)) - 2.1 * during(share, 0.4, 0.55) - 0.6 * during(share, 0.7, 1);
      figure.puppet?.swing([arc(share) * 0.6, -arc(share) * 0.6], [-arc(share) * 0.5, raised]);
    });
    this.world.clock.animate(seconds, (share) => {
      const thrust =
        -0.4 * during(share, 0, 0.4) + 1.6 * during(share, 0.4, 0.55) - 1.2 * ease(during(share, 0.6, 1));
      actor.body.position.copy(way).multiplyScalar(thrust);
    });
    // What follows starts as the blow lands.
    await this.world.clock.animate(seconds * 0.55, () => {});
  }

  private async shoot({ from, hit, thrown, colour = "#ff5533" }: Of<"shot">, at: Vector3): Promise<void> {
    const start = this.cast.middleOf(from);
    if (!start) return;
    const way = at.clone().sub(start).normalize();
    const end = hit
      ? at
      : at
          .clone()
          .addScaledVector(way, 4)
          .add(new Vector3(way.y * 2.5, -way.x * 2.5, 1.5));
    start.addScaledVector(way, 1.5);
    const kit = thrown
      ? new Kit().add(colour, ball(0.4))
      : new Kit().add(colour, rod(0.06, 2.2, 0.2)).add("#fff", ball(0.22), 0, 0, 2.2);
    const bolt = new Mesh(kit.build(), GLOW);
    bolt.quaternion.setFromUnitVectors(UP, end.clone().sub(start).normalize());
    this.world.scene.add(bolt);
    this.world.sounds.play(thrown ? "step" : "zap", 0.15);
    this.face(from, at, 0.75, (figure, share) => {
      const raised = during(share, 0, 0.2) - during(share, 0.75, 1);
      figure.puppet?.swing([0, 0], [0, raised * (thrown ? 2.8 - 3 * share : 0.45)]);
    });
    await this.world.clock.animate(thrown ? 0.65 : 0.45, (share) => {
      const flown = during(share, 0.33, 1);
      bolt.visible = flown > 0;
      bolt.position.lerpVectors(start, end, flown).z += thrown ? arc(flown) * start.distanceTo(end) * 0.2 : 0;
    });
    discard(bolt);
    if (hit) sparks(this.world, end, colour);
  }

  private shake(who: Target, force: number): Promise<void> {
    const { scenery, clock } = this.world;
    const actor = this.cast.actor(who);
    const pieces = "pieces" in who ? scenery.find(who.pieces) : [];
    return clock.animate(0.45, (share) => {
      const wobble = (phase: number) => Math.sin(share * 32 + phase) * (1 - share) * force * 0.14;
      actor?.body.rotation.set(
        actor instanceof FigureActor ? arc(share) * force * 0.3 : 0,
        wobble(0) * 0.7,
        0,
      );
      for (const [index, placed] of pieces.entries()) {
        scenery.batches.nudge(placed, wobble(index), wobble(index * 2.3), Math.abs(wobble(index * 1.7)));
      }
    });
  }

  private async burst({ who, pile, collapse = [] }: Of<"burst">): Promise<void> {
    const { scenery, clock, sounds } = this.world;
    const actor = this.cast.actor(who);
    const ids = "pieces" in who ? who.pieces : [];
    const at = this.cast.middleOf(who) ?? this.cast.middleOf({ pieces: collapse });
    if (!at) return;
    this.lastBurst = at;
    const [smashed, unsupported] = [scenery.find(ids), scenery.find(collapse)];
    const fitted = actor instanceof ThingActor ? actor.fitted : smashed;
    if (fitted.length) this.lastColours = fitted.map(({ piece }) => piece.colour);
    scenery.take([...ids, ...collapse]);
    if (actor) actor.body.visible = false;
    if (actor instanceof ThingActor) this.world.reshadow();
    if (clock.instant) return sounds.play("clatter");
    const blown = [...shardsOf(smashed), ...(actor ? shardsOfActor(actor, at) : [])];
    await burst(this.world, blown, shardsOf(unsupported), at, pile && middleOf(pile));
  }

  private async grab(from: Target, to: Vector3): Promise<void> {
    const actor = this.cast.actor(from);
    const at = this.cast.middleOf(from);
    if (!at) return;
    const pile = actor instanceof ThingActor ? actor.state?.pile : undefined;
    if (actor && pile) actor.body.visible = false;
    this.world.reshadow();
    const colours = pile?.colours ?? this.lastColours;
    await gather(this.world, looseShards(at, colours, Math.min(Math.max(pile?.bricks ?? 6, 1), 12)), to);
  }

  /** The words rise while the play goes on. Without motion they stand for as long. */
  private shout({ who, text, colour = "#fff" }: Of<"text">): void {
    const { pins, clock } = this.world;
    const at = this.cast.middleOf(who)?.setZ(this.cast.boundsOf(who).max.z + 1) ?? this.lastBurst;
    const pin = pins.add({ element: element("stage-shout", text), at: () => at });
    pin.element.style.color = paint(colour).colour.getStyle();
    setTimeout(() => pins.remove(pin), SHOUT_SECONDS * 1000);
    clock.redraw();
  }
}

function shardsOfActor(actor: Object3D, at: Vector3): Object3D[] {
  actor.updateWorldMatrix(true, true);
  if (actor instanceof ThingActor) return shardsOf(actor.fitted, actor.frame);
  if (!(actor instanceof FigureActor) || !actor.puppet || !actor.state) return [];
  const limbs = actor.puppet.limbs.map((limb) => {
    const shard = new Mesh(limb.geometry.clone(), limb.material);
    shard.applyMatrix4(limb.matrixWorld);
    return shard;
  });
  const { torso, legs, skin } = actor.state.look;
  return [...limbs, ...looseShards(at, [torso, legs, skin], 6)];
}
