/** Routes, ghosts, highlights, teleports and labels: each replaces the last of its name. */
import {
  Group,
  Mesh,
  type Object3D,
  QuadraticBezierCurve3,
  RingGeometry,
  SphereGeometry,
  TorusGeometry,
  type Vector3,
} from "three";
import { buildModel } from "../bricks/model";
import { smoulder } from "../effects/smoke";
import type { Cast } from "../figures/cast";
import { Puppet } from "../figures/puppet";
import { ThingActor } from "../figures/thing";
import { ball, discard, Kit, rod, rodBetween } from "../kit";
import { DOOMED, decal, GLOW, ghost, PHANTOM } from "../materials";
import { paint } from "../palette";
import { betweenFeet, HEADING, middleOf, place, STUD_HEIGHT, TALL, UP, Veil } from "../space";
import type { Cell, Colour, Piece, Point, Pose, Route, Target, Teleport } from "../types";
import { element, type Pin } from "../view/pins";
import type { World } from "../world";

const [SAFE, DANGER, VALID, WARP] = ["#ffffff", "#ff3b30", "#4be37a", "#b491ff"];
const FAINT = decal({ vertexColors: true, opacity: 0.35, depthTest: false });
const BUBBLE = decal({ color: WARP, opacity: 0.16 });
const HOVERING = STUD_HEIGHT + 0.15;

const raised = (point: Vector3, height = HOVERING) => point.clone().addScaledVector(UP, height);

/** Bright in the open, and faint behind walls. */
function alwaysSeen(kit: Kit): Mesh {
  const mesh = new Mesh(kit.build(), GLOW);
  return mesh.add(new Mesh(mesh.geometry, FAINT));
}

function trail(path: readonly Pose[], colour: string): Mesh {
  const kit = new Kit();
  const stops = path.map((pose) => raised(betweenFeet(pose)));
  stops.forEach((stop, index) => {
    kit.add(colour, ball(0.2), stop.x, stop.y, stop.z);
    const last = stops[index - 1];
    if (!last) return;
    // A climb goes up and then over; a drop goes over and then down.
    const corner = (stop.z > last.z ? last : stop).clone().setZ(Math.max(stop.z, last.z));
    for (const end of [last, stop]) if (!end.equals(corner)) kit.add(colour, rodBetween(end, corner, 0.1));
  });
  const { x, y, z } = stops[stops.length - 1];
  const arrow = rod(0.6, 0.8, 0, 4)
    .scale(1, 0.2, 1)
    .rotateX(-Math.PI / 2)
    .translate(0, 1.3, 0);
  kit.add(colour, new TorusGeometry(1.3, 0.09, 4, 28), x, y, z);
  return alwaysSeen(kit.add(colour, arrow.rotateZ(HEADING[path[path.length - 1][3]]), x, y, z));
}

function teleportMarks(teleports: readonly Teleport[]): Mesh {
  const kit = new Kit();
  const middle = ([x, y, h]: Cell) => raised(place([x + 1, y + 1, h]), 0.05);
  for (const { at, to } of teleports) {
    const from = middle(at);
    for (const radius of [0.2, 0.5, 0.8])
      kit.add(WARP, new RingGeometry(radius, radius + 0.15, 24), from.x, from.y, from.z);
    if (!to) continue;
    const end = middle(to);
    const peak = raised(from.clone().lerp(end, 0.5), 4 + from.distanceTo(end) / 3);
    const beads = new QuadraticBezierCurve3(from, peak, end).getSpacedPoints(
      12 + Math.round(from.distanceTo(end)),
    );
    // The beads grow toward the far end, which shows the way that the link runs.
    beads.forEach(({ x, y, z }, index) => {
      kit.add(WARP, new SphereGeometry(0.06 + (0.14 * index) / beads.length, 6, 4), x, y, z);
    });
  }
  return new Mesh(kit.build(), GLOW);
}

function bubble(centre: Vector3, radius: number): Mesh {
  const skin = new Mesh(new SphereGeometry(radius, 40, 24), BUBBLE);
  const hoops = new Kit();
  for (const latitude of [0, 0.5, 1]) {
    hoops.add(
      WARP,
      new TorusGeometry(radius * Math.cos(latitude), 0.07, 4, 64),
      0,
      0,
      radius * Math.sin(latitude),
    );
  }
  skin.position.copy(centre);
  skin.renderOrder = Veil.ghost;
  return skin.add(new Mesh(hoops.build(), GLOW));
}

export class Marks {
  private objects = new Map<string, Object3D>();
  private labels = new Map<string, Pin[]>();
  private plumes = new Map<string, Group>();
  private ghosts = 0;

  constructor(
    private world: World,
    private cast: Cast,
  ) {}

  setRoute(route: Route | null): void {
    const end = route?.path.at(-1);
    this.show("route", route && end && trail(route.path, route.danger ? DANGER : SAFE));
    const labels = route?.label && end ? [{ at: raised(betweenFeet(end), TALL / 2), text: route.label }] : [];
    this.pin("route", labels, route?.danger ? "route danger" : "route");
    // Modelling a figure takes longer than a pointer takes to move, so the last one is kept.
    const costume = JSON.stringify([route?.look, route?.danger]);
    let double = this.objects.get("double");
    if (route?.look && double?.name !== costume) {
      double = Object.assign(new Puppet(route.look, route.danger ? DOOMED : PHANTOM), { name: costume });
      this.show("double", double);
    }
    if (!double) return;
    double.visible = Boolean(end && route?.look);
    if (!end) return;
    double.position.copy(betweenFeet(end));
    double.rotation.z = HEADING[end[3]];
  }

  setHighlight(target: Target | null, colour: Colour): void {
    const glow = ghost(paint(colour).colour, 0.68);
    const actor = target && this.cast.actor(target);
    for (const each of this.cast.all) each.pointedAt = each === actor;
    if (actor instanceof ThingActor && !actor.state?.pile) {
      this.show("highlight", buildModel(actor.fitted, glow), actor.frame);
    } else if (target && "pieces" in target) {
      const shown = this.world.scenery.find(target.pieces).filter((placed) => placed.shown);
      this.show("highlight", buildModel(shown, glow));
    } else {
      const ring = new Kit().add(colour, new TorusGeometry(1.9, 0.13, 6, 32), 0, 0, HOVERING);
      this.show("highlight", actor && alwaysSeen(ring), actor ?? undefined);
    }
  }

  async setGhost(
    pieces: readonly Piece[] | null,
    valid: boolean,
    pose: Pose = [0, 0, 0, "N"],
  ): Promise<void> {
    const { parts } = this.world;
    const turn = ++this.ghosts;
    if (pieces && !pieces.every(parts.has)) await parts.load(pieces);
    if (turn !== this.ghosts) return;
    const model = buildModel(parts.fit(pieces ?? []), ghost(valid ? VALID : DANGER, 0.6));
    const pivot = new Group().add(model.translateX(-0.5).translateY(-0.5));
    pivot.position.copy(middleOf(pose));
    this.show("ghost", pivot.rotateZ(HEADING[pose[3]]));
  }

  setTeleports(teleports: readonly Teleport[]): void {
    this.show("teleports", teleports.length ? teleportMarks(teleports) : null);
  }

  setSphere(sphere: { centre: Point; radius: number } | null): void {
    this.show("sphere", sphere && bubble(place(sphere.centre), sphere.radius));
  }

  setLabels(name: string, labels: readonly { at: Point; text: string }[]): void {
    this.pin(
      `labels ${name}`,
      labels.map(({ at, text }) => ({ at: place(at), text })),
      "",
    );
  }

  setSmoking(sections: readonly (readonly number[])[]): void {
    const before = this.plumes;
    this.plumes = new Map();
    for (const pieces of sections) {
      const key = String(pieces);
      const bounds = () => this.cast.boundsOf({ pieces });
      this.plumes.set(key, before.get(key) ?? smoulder(this.world, this.world.scene, bounds));
    }
    for (const [key, plume] of before) if (!this.plumes.has(key)) discard(plume);
    this.world.clock.redraw();
  }

  private show(name: string, object: Object3D | null | undefined, parent: Object3D = this.world.scene): void {
    if (!object && !this.objects.has(name)) return;
    discard(this.objects.get(name));
    this.objects.delete(name);
    if (object) {
      this.objects.set(name, object);
      parent.add(object);
    }
    this.world.clock.redraw();
  }

  private pin(name: string, labels: { at: Vector3; text: string }[], style: string): void {
    const { pins, clock } = this.world;
    const before = this.labels.get(name) ?? [];
    for (const pin of before) pins.remove(pin);
    const pinned = labels.map(({ at, text }) =>
      pins.add({ element: element(`stage-label ${style}`, text), at: () => at }),
    );
    this.labels.set(name, pinned);
    if (before.length || pinned.length) clock.redraw();
  }
}
