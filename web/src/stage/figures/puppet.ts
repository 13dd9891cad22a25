/** A jointed brick figure, 4.8 studs tall, that stands on the origin and faces y. */
import { type BufferGeometry, Group, type Material, Mesh, TorusGeometry } from "three";
import { ball, block, box, Kit, rod, turned } from "../kit";
import { GLOW, TOY } from "../materials";
import { paint } from "../palette";
import { Order } from "../space";
import type { Look } from "../types";
import { BONE, GOLD, INK, IRON, LIGHT, STEEL } from "./colours";
import { HEADGEAR } from "./headgear";
import { HELD } from "./held";

export const HIP = 1.45;
const SHOULDER = 3.2;
const NECK = 3.66;
const SIDES = [-1, 1];

/** Sets a feature on the curve of the face, `x` to its right and `z` up. */
const onFace = (feature: BufferGeometry, x: number, z: number) =>
  feature.translate(0, 0.595, z).rotateZ(-x / 0.6);
const spot = (width: number, height: number) => ball(1).scale(width, 0.03, height);
const across = (radius: number, length: number) =>
  rod(radius, length, radius, 12)
    .translate(0, 0, -length / 2)
    .rotateY(Math.PI / 2);

function taperedChest(): BufferGeometry {
  const chest = block(1.92, 0.98, 1.6, 0.09);
  const corners = chest.attributes.position;
  for (let at = 0; at < corners.count; at++)
    corners.setX(at, corners.getX(at) * (0.88 - 0.15 * corners.getZ(at)));
  return chest;
}

function face(kit: Kit, glow: Kit, { body, skin }: Look): void {
  const ink = body === "person" && paint(skin).colour.g < 0.03 ? BONE : INK;
  for (const side of SIDES) {
    if (body === "droid") {
      kit.add(INK, block(0.62, 0.2, 0.36), side * 0.2, 0.5, 0.62);
      glow.add(LIGHT, spot(0.11, 0.1), side * 0.24, 0.6, 0.62);
      kit.add(IRON, across(0.18, 0.16), side * 0.62, 0, 0.55);
    } else if (body === "skeleton") {
      kit.add(ink, onFace(spot(0.15, 0.16), side * 0.23, 0.65));
    } else {
      kit.add(ink, onFace(spot(0.078, 0.1), side * 0.21, 0.64));
      kit.add("#fff", onFace(spot(0.026, 0.03).translate(0, 0.012, 0), side * 0.21 + 0.02, 0.675));
    }
  }
  if (body === "person") {
    const smile = new TorusGeometry(0.3, 0.03, 5, 10, 1.8).rotateZ(-Math.PI / 2 - 0.9).rotateX(Math.PI / 2);
    const points = smile.attributes.position;
    for (let at = 0; at < points.count; at++) points.setY(at, points.getY(at) - points.getX(at) ** 2 / 1.2);
    kit.add(ink, onFace(smile, 0, 0.58));
    return;
  }
  for (const x of [-0.21, -0.07, 0.07, 0.21]) kit.add(INK, onFace(box(0.05, 0.04, 0.17), x, 0.25));
  if (body === "skeleton") kit.add(INK, onFace(spot(0.05, 0.07), 0, 0.46));
}

function head(kit: Kit, glow: Kit, look: Look): void {
  const skin = look.body === "skeleton" ? BONE : look.skin;
  kit.add(skin, rod(0.36, 0.2), 0, 0, -0.12);
  if (look.body === "droid") kit.add(skin, block(1.14, 1.14, 1.06, 0.2), 0, 0, 0.55);
  else {
    const outline = [
      [0, 0],
      [0.44, 0],
      [0.56, 0.06],
      [0.6, 0.2],
      [0.6, 0.9],
      [0.56, 1.04],
      [0.44, 1.1],
      [0, 1.1],
    ] as const;
    kit.add(skin, turned(outline, 0, 24));
  }
  face(kit, glow, look);
  HEADGEAR[look.headgear](kit, look.headgear_colour, skin);
  if (look.body === "droid" && look.headgear === "none") {
    kit.add(IRON, rod(0.04, 0.5), 0, 0, 1.25);
    glow.add("#ff5a4a", ball(0.11), 0, 0, 1.8);
  }
}

function torso(kit: Kit, glow: Kit, { body, torso, legs }: Look): void {
  if (body === "skeleton") {
    kit.add(BONE, rod(0.14, 2), 0, -0.15, HIP + 0.15).add(BONE, across(0.15, 1.7), 0, 0, 3.35);
    for (const rib of [0, 1, 2]) {
      kit.add(
        BONE,
        new TorusGeometry(0.62 - rib * 0.08, 0.09, 6, 14).scale(1, 0.68, 1),
        0,
        0.05,
        3.05 - rib * 0.33,
      );
    }
    kit.add(torso, block(1.5, 0.7, 0.4, 0.15), 0, 0, 1.72);
    return;
  }
  kit.add(torso, taperedChest(), 0, 0, 2.8).add(legs, block(1.86, 0.96, 0.26), 0, 0, 1.87);
  kit.add(legs, across(0.45, 0.14), 0, 0, HIP);
  if (body === "droid") {
    kit.add(IRON, block(1, 0.1, 0.75, 0.04), 0, 0.48, 2.85);
    ["#ff5a4a", GOLD, LIGHT].forEach((lamp, at) => {
      glow.add(lamp, spot(0.1, 0.1), (at - 1) * 0.29, 0.53, 2.98);
    });
    kit.add(STEEL, box(0.76, 0.04, 0.08), 0, 0.53, 2.66);
    return;
  }
  kit
    .add(INK, block(1.92, 1.02, 0.19, 0.04), 0, 0, 2.12)
    .add(GOLD, block(0.34, 0.1, 0.27, 0.03), 0, 0.5, 2.12);
  for (const side of SIDES)
    kit.add(BONE, box(0.46, 0.03, 0.11).rotateY(-side * 0.65), side * 0.17, 0.49, 3.36);
  for (const z of [2.55, 2.9]) kit.add(GOLD, spot(0.06, 0.06), 0, 0.49, z);
}

function leg(kit: Kit, { body, legs }: Look): void {
  const colour = body === "skeleton" ? BONE : legs;
  if (body === "person") {
    kit.add(colour, across(0.46, 0.84)).add(colour, block(0.85, 0.74, 1.4), 0, -0.1, -0.72);
  } else {
    kit.add(colour, ball(0.32)).add(body === "droid" ? IRON : colour, rod(0.17, 1.3), 0, 0, -1.3);
    kit.add(colour, body === "droid" ? block(0.6, 0.6, 0.6, 0.12) : ball(0.23), 0, 0, -0.72);
  }
  kit.add(colour, block(0.86, 1.02, 0.4), 0, 0.04, 0.2 - HIP);
}

function arm(kit: Kit, glow: Kit, look: Look, side: number): void {
  const { body } = look;
  const sleeve = { person: look.torso, droid: IRON, skeleton: BONE }[body];
  const skin = body === "skeleton" ? BONE : look.skin;
  const thickness = body === "person" ? 0.28 : 0.15;
  const elbow = [side * 0.18, 0, -0.7] as const;
  const fist = [side * 0.18, 0.74, -1.12] as const;
  kit.add(body === "droid" ? look.torso : sleeve, ball(thickness * 0.4 + 0.19));
  kit
    .add(sleeve, rod(thickness, 0.72).rotateY(-side * 0.25), ...elbow)
    .add(sleeve, ball(thickness), ...elbow);
  kit.add(sleeve, rod(thickness, 0.48, thickness * 0.9).rotateX(-2.1), ...elbow);
  kit.add(skin, rod(0.12, 0.68).rotateX(-2.1), ...elbow);
  kit.add(skin, new TorusGeometry(0.19, 0.085, 6, 10, 5).rotateZ(2.21).scale(1, 1, 2), ...fist);
  if (side !== (look.held === "shield" || look.held === "bow" ? -1 : 1)) return;
  const held = new Kit();
  const heldGlow = new Kit();
  HELD[look.held](held, heldGlow, look.torso);
  const lean = look.held === "blaster" || look.held === "shield" ? 0 : 0.14;
  kit.join(held, (solid) =>
    solid
      .rotateX(-lean)
      .rotateY(side * lean)
      .translate(...fist),
  );
  glow.join(heldGlow, (solid) =>
    solid
      .rotateX(-lean)
      .rotateY(side * lean)
      .translate(...fist),
  );
}

function limb(model: (kit: Kit, glow: Kit) => void, x: number, z: number, material?: Material): Mesh {
  const kit = new Kit();
  const glow = new Kit();
  model(kit, glow);
  const mesh = new Mesh(kit.build(), material ?? TOY);
  if (!glow.isEmpty) mesh.add(new Mesh(glow.build(), material ?? GLOW));
  mesh.position.set(x, 0, z);
  mesh.traverse((part) => {
    part.renderOrder = Order.figure;
  });
  return mesh;
}

export class Puppet extends Group {
  readonly head: Mesh;
  /** Left, then right. */
  readonly legs: Mesh[];
  readonly arms: Mesh[];
  readonly limbs: Mesh[];

  constructor(look: Look, material?: Material) {
    super();
    this.head = limb((kit, glow) => head(kit, glow, look), 0, NECK, material);
    this.legs = SIDES.map((side) => limb((kit) => leg(kit, look), side * 0.5, HIP, material));
    this.arms = SIDES.map((side) =>
      limb((kit, glow) => arm(kit, glow, look, side), side * 0.86, SHOULDER, material),
    );
    this.limbs = [
      limb((kit, glow) => torso(kit, glow, look), 0, 0, material),
      this.head,
      ...this.legs,
      ...this.arms,
    ];
    this.add(...this.limbs);
  }

  /** Swings the limbs forward by these angles, left and right. */
  swing(legs: readonly [number, number], arms: readonly [number, number]): void {
    for (const side of [0, 1]) {
      this.legs[side].rotation.x = legs[side];
      this.arms[side].rotation.x = arms[side];
    }
  }
}
