/** Smoke, dust and sparks. */
import {
  type Box3,
  Color,
  Group,
  IcosahedronGeometry,
  InstancedMesh,
  type Material,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  OctahedronGeometry,
  Vector3,
} from "three";
import { arc } from "../clock";
import { paint } from "../palette";
import { plastic } from "../plastic";
import type { Colour } from "../types";
import type { World } from "../world";

const SOOT = plastic({ tint: "#777b84", gloss: 0, glow: 0.2, opacity: 0.72 });
const DUST = plastic({ tint: "#f4efe6", gloss: 0, glow: 0.3, opacity: 0.75 });
const SPARK = new MeshBasicMaterial();
const PUFF = new IcosahedronGeometry(1, 1);
const STAR = new OctahedronGeometry(1);
const WISPS = 6;

/** Billows for a moment and then hangs still, like cotton wool on a model, so that no frames are needed. */
export function smoulder(world: World, parent: Object3D, bounds: () => Box3): Group {
  const plume = new Group();
  const wisps = Array.from({ length: WISPS }, () => new Mesh(PUFF, SOOT));
  parent.add(plume.add(...wisps));
  const step = (share: number) => {
    if (!bounds().isEmpty())
      bounds()
        .getCenter(plume.position)
        .setZ(bounds().max.z - 0.9);
    const time = 1.6 * share * (2 - share);
    wisps.forEach((wisp, index) => {
      const age = Math.max(0, time - index / WISPS) % 1;
      wisp.position.set(
        0.7 + age * 1.3 + Math.sin(index * 2.4) * 0.35,
        Math.cos(index * 2.4) * 0.4,
        age * 3.4,
      );
      wisp.scale.setScalar(arc(age ** 1.4) * 0.68 + 0.001);
    });
  };
  world.clock.animate(1.8, step);
  return plume;
}

interface Spray {
  material: Material;
  count: number;
  size: number;
  reach: number;
  rise: number;
  seconds: number;
}

async function spray(
  world: World,
  from: Vector3,
  colour: Color,
  { material, count, ...how }: Spray,
): Promise<void> {
  const cloud = new InstancedMesh(material === SPARK ? STAR : PUFF, material, count);
  const ways = Array.from({ length: count }, (_, index) => {
    cloud.setColorAt(index, colour);
    return new Vector3().randomDirection().multiplyScalar(how.reach * (0.5 + Math.random() / 2));
  });
  cloud.frustumCulled = false;
  cloud.position.copy(from);
  world.scene.add(cloud);
  const matrix = new Matrix4();
  await world.clock.animate(how.seconds, (share) => {
    const out = 1 - (1 - share) ** 3;
    ways.forEach((way, index) => {
      const size = how.size * arc(Math.sqrt(share)) * (0.6 + (index % 3) * 0.25);
      matrix
        .makeScale(size, size, size)
        .setPosition(
          way.x * out,
          way.y * out,
          way.z * out * (material === SPARK ? 0.8 : 0.2) + how.rise * share,
        );
      cloud.setMatrixAt(index, matrix);
    });
    cloud.instanceMatrix.needsUpdate = true;
  });
  cloud.removeFromParent().dispose();
}

export function dust(world: World, from: Vector3, reach = 2): Promise<void> {
  const how = { material: DUST, count: 14, size: 0.3 + reach * 0.1, reach, rise: 0.8, seconds: 0.7 };
  return spray(world, from, new Color("#fff"), how);
}

export function sparks(world: World, from: Vector3, colour: Colour = "#ffd84a", rise = -0.6): Promise<void> {
  const how = { material: SPARK, count: 20, size: 0.24, reach: 2.8, rise, seconds: 0.55 };
  return spray(world, from, paint(colour).colour, how);
}
