/** Something flies apart into its own pieces, which tumble, bounce, and hop together into a pile. */
import { Box3, Group, MathUtils, Mesh, type Object3D, Quaternion, Ray, Vector3 } from "three";
import { buildModel, looseBrick } from "../bricks/model";
import type { Fitted } from "../bricks/parts";
import { arc, during, ease } from "../clock";
import { discard } from "../kit";
import { MODEL } from "../materials";
import { UP } from "../space";
import type { Colour } from "../types";
import type { World } from "../world";
import { dust, sparks } from "./smoke";

/** A great collapse shows this many of its pieces. */
const MOST_SHARDS = 90;
const SECONDS = 1.7;
/** The shares of the time at which pieces land, stop bouncing, and set off for the pile. */
const [LANDED, STILL, GATHERING] = [0.42, 0.6, 0.68];

export function shardsOf(pieces: readonly Fitted[], frame?: Object3D): Object3D[] {
  const every = Math.ceil(pieces.length / MOST_SHARDS);
  return pieces
    .filter((_, index) => index % every === 0)
    .map((fitted) => {
      const model = buildModel([fitted]);
      if (frame) model.applyMatrix4(frame.matrixWorld);
      return model;
    });
}

export function looseShards(around: Vector3, colours: readonly Colour[], count: number): Object3D[] {
  return Array.from({ length: count }, (_, index) => {
    const brick = new Mesh(
      looseBrick(1 + (index % 2), 1, colours[index % colours.length] ?? "#9aa0a6"),
      MODEL,
    );
    brick.scale.setScalar(0.62);
    brick.position.randomDirection().multiplyScalar(0.8).add(around);
    return brick;
  });
}

/** A level throw of this length that meets no wall, if a few tries find one. */
function openWay(world: World, start: Vector3, length: number): Vector3 {
  for (let tries = 0; tries < 6; tries++) {
    const way = new Vector3(1, 0, 0).applyAxisAngle(UP, Math.random() * 2 * Math.PI);
    const wall = world.scenery.grid.cast(new Ray(start, way));
    if (!wall || wall.distance > length * 1.3 + 1) return way.multiplyScalar(length);
  }
  return new Vector3();
}

/** Gives the function that puts one shard where it is at a share of the time. */
function flight(world: World, shard: Object3D, blast: Vector3 | undefined, pile: Vector3) {
  const bounds = new Box3().setFromObject(shard);
  const start = bounds.getCenter(new Vector3());
  const size = bounds.getSize(new Vector3());
  const pivot = new Group();
  pivot.position.copy(start);
  world.scene.add(pivot.attach(shard));

  // What was only held up drops where it is, a moment later.
  const away = openWay(world, start, blast ? MathUtils.randFloat(2.5, 6.5) : 1.5);
  const onFloor = (spot: Vector3) =>
    spot.setZ(world.scenery.floorUnder(spot) + Math.min(size.z / 2, 0.6) + 0.1);
  const landing = onFloor(start.clone().add(away));
  const rest = onFloor(
    landing
      .clone()
      .addScaledVector(away, 0.3)
      .setZ(landing.z + 0.5),
  );
  const heap = new Vector3().randomDirection().multiplyScalar(1.4).add(pile);
  heap.z = Math.max(heap.z, pile.z) + 0.5;
  const leap = blast ? MathUtils.randFloat(2.5, 6) : 0;
  const wait = blast ? 0 : MathUtils.randFloat(0.08, 0.2);
  const lag = Math.random() * 0.12;
  const axis = new Vector3().randomDirection();
  const spin = MathUtils.randFloat(4, 9) / Math.max(1, size.length() / 4);
  const settled = new Quaternion().setFromAxisAngle(UP, Math.random() * Math.PI);
  const pileScale = Math.min(0.62, 2.2 / size.length());

  const step = (share: number) => {
    const flying = during(share, wait, LANDED);
    const bouncing = during(share, LANDED, STILL);
    const gathering = during(share, GATHERING + lag, 0.88 + lag);
    const { position } = pivot;
    position.lerpVectors(start, landing, flying);
    position.z = MathUtils.lerp(start.z, landing.z, flying ** 2) + leap * arc(flying);
    position.lerp(rest, bouncing).lerp(heap, ease(gathering));
    position.z +=
      0.9 * arc(during(bouncing, 0, 0.65)) + 0.25 * arc(during(bouncing, 0.65, 1)) + 2 * arc(gathering);
    pivot.quaternion
      .setFromAxisAngle(axis, spin * flying)
      .slerp(settled, ease(bouncing) * (1 - gathering * 0.35));
    pivot.scale.setScalar(MathUtils.lerp(1, pileScale, gathering));
  };
  return { pivot, step };
}

export async function burst(
  world: World,
  blown: Object3D[],
  falling: Object3D[],
  at: Vector3,
  pile?: Vector3,
) {
  const heap = pile ?? at.clone().setZ(world.scenery.floorUnder(at));
  const flights = [
    ...blown.map((shard) => flight(world, shard, at, heap)),
    ...falling.map((shard) => flight(world, shard, undefined, heap)),
  ];
  world.sounds.play("thud");
  world.sounds.play("clatter", 0, 1.3);
  world.sounds.play("clatter", SECONDS * LANDED);
  world.sounds.play("dice", SECONDS * 0.85, 1.4);
  world.jolt();
  dust(world, at.clone().setZ(world.scenery.floorUnder(at) + 0.4), 4.5);
  if (blown.length) sparks(world, at);
  await world.clock.animate(SECONDS, (share) => {
    for (const { step } of flights) step(share);
  });
  // They linger while the real pile takes their place.
  const sizes = flights.map(({ pivot }) => pivot.scale.x);
  const fading = world.clock.animate(0.3, (share) => {
    for (const [index, { pivot }] of flights.entries())
      pivot.scale.setScalar(sizes[index] * (1.001 - share ** 2));
  });
  fading.then(() => flights.map(({ pivot }) => discard(pivot)));
}

/** A pile's bricks hop, one after another, to whoever grabs them. */
export async function gather(world: World, shards: Object3D[], to: Vector3): Promise<void> {
  const starts = shards.map((shard) => shard.position.clone());
  world.scene.add(...shards);
  for (const index of shards.keys())
    world.sounds.play("click", 0.35 + (0.35 * index) / shards.length, 1 + index / 12);
  await world.clock.animate(0.7, (share) => {
    shards.forEach((shard, index) => {
      const delay = (0.5 * index) / shards.length;
      const flown = during(share, delay, delay + 0.5);
      shard.position.lerpVectors(starts[index], to, flown).z += 3 * arc(flown);
      shard.rotation.set(flown * 5, index, 0);
      shard.scale.setScalar(0.62 * (1.001 - flown ** 4));
    });
  });
  for (const shard of shards) discard(shard);
}
