/** Takes a figure or a vehicle along a path of poses. */
import { MathUtils, type Vector3 } from "three";
import { arc, during, ease } from "../clock";
import type { Actor } from "../figures/actor";
import { AHEAD, BRICK_HEIGHT, HEADING, turnTowards } from "../space";
import type { Gait, Pose } from "../types";
import type { World } from "../world";
import { dust, sparks } from "./smoke";

/** However long the way, nobody waits longer than this. */
const MOST_SECONDS = 2.6;
const WARP = "#9b7bff";

interface Step {
  from: Pose;
  to: Pose;
  gait: Gait;
  seconds: number;
}

function gaitBetween(from: Pose, to: Pose): Gait {
  const [dx, dy] = AHEAD[from[3]];
  if (Math.abs(to[2] - from[2]) > BRICK_HEIGHT) return "climb";
  const sideways = (to[0] - from[0]) * dy - (to[1] - from[1]) * dx;
  return from[3] === to[3] && sideways ? "shimmy" : "walk";
}

function stepBetween(from: Pose, to: Pose, asked?: Gait): Step {
  const gait = asked && asked !== "walk" ? asked : gaitBetween(from, to);
  const rise = Math.abs(to[2] - from[2]);
  const run = Math.max(1, Math.hypot(to[0] - from[0], to[1] - from[1]));
  const seconds = {
    walk: 0.11 * run,
    shimmy: 0.2,
    climb: 0.2 + rise * 0.03,
    fall: 0.25 + Math.sqrt(rise) * 0.08,
    fly: 0.09 * Math.max(run, rise / BRICK_HEIGHT),
    leap: 0.35 + run * 0.04,
    teleport: 0.8,
  }[gait];
  return { from, to, gait, seconds };
}

/** Where the feet are, a share of the way through a step. */
function tread(start: Vector3, end: Vector3, gait: Gait, share: number): Vector3 {
  const up = end.z > start.z;
  let [along, height] = [share, ease(up ? during(share, 0, 0.6) : during(share, 0.4, 1))];
  if (gait === "climb" && up) [along, height] = [during(share, 0.75, 1), during(share, 0, 0.8)];
  if (gait === "climb" && !up) [along, height] = [during(share, 0, 0.25), during(share, 0.2, 1)];
  if (gait === "fall") [along, height] = [during(share, 0, 0.4), during(share, 0.2, 1) ** 2];
  if (gait === "fly" || gait === "leap") height = share;
  if (gait === "teleport") along = height = Math.round(share);
  const hop = gait === "leap" ? arc(share) * (1 + start.distanceTo(end) * 0.15) : 0;
  return start
    .clone()
    .lerp(end, along)
    .setZ(MathUtils.lerp(start.z, end.z, height) + hop);
}

function announce(world: World, actor: Actor, { from, to, gait }: Step): void {
  world.sounds.play(gait === "teleport" ? "warp" : "step");
  if (gait !== "teleport") return;
  for (const pose of [from, to]) {
    const spot = actor.spot(pose);
    sparks(world, spot.setZ(spot.z + 1.5), WARP, 4);
  }
}

export async function travel(world: World, actor: Actor, path: readonly Pose[], gait?: Gait): Promise<void> {
  const start = path.length === 1 && actor.state ? [actor.state.pose] : [];
  const poses = [...start, ...path];
  const steps = poses.slice(1).map((to, index) => stepBetween(poses[index], to, gait));
  if (!steps.length) return;
  const total = steps.reduce((sum, step) => sum + step.seconds, 0);
  const stateBefore = actor.state;
  let index = 0;
  let begun = 0;
  let announced = -1;
  actor.travelling = true;
  actor.stride(steps[0].gait);
  await world.clock.animate(Math.min(total, MOST_SECONDS), (whole) => {
    while (index < steps.length - 1 && whole * total > begun + steps[index].seconds)
      begun += steps[index++].seconds;
    const step = steps[index];
    const share = during(whole * total, begun, begun + step.seconds);
    if (announced !== index) announce(world, actor, step);
    announced = index;
    actor.position.copy(tread(actor.spot(step.from), actor.spot(step.to), step.gait, share));
    actor.rotation.z = turnTowards(HEADING[step.from[3]], HEADING[step.to[3]], ease(share));
    if (whole > 0) actor.stride(step.gait, whole * total * 9);
    if (step.gait === "teleport") {
      const solid = Math.abs(share * 2 - 1);
      actor.body.scale.set(solid + 0.001, solid + 0.001, 1.5 - solid / 2);
      actor.body.rotation.z = ease(share) * 4 * Math.PI;
    }
  });
  actor.travelling = false;
  actor.body.scale.setScalar(1);
  actor.body.rotation.z = 0;
  // A state that arrived on the way is newer than the path.
  actor.stand(actor.state && actor.state !== stateBefore ? actor.state.pose : poses[poses.length - 1]);
  actor.stride();
  if (gait === "fall" || gait === "leap") {
    world.sounds.play("thud");
    dust(world, actor.position);
  }
}
