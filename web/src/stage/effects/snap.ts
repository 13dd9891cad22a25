/** Bricks click into place one by one. */
import type { Object3D } from "three";
import type { Placed } from "../bricks/grid";
import { buildModel } from "../bricks/model";
import type { Fitted } from "../bricks/parts";
import { arc, during } from "../clock";
import { discard } from "../kit";
import type { World } from "../world";

const DROP_SECONDS = 0.3;
const DROP_HEIGHT = 4.5;
/** With more pieces than this, they come a handful at a time. */
const MOST_BEATS = 24;
const MOST_PIECES = 600;

export async function snapIn(world: World, pieces: readonly Fitted[], parent: Object3D): Promise<void> {
  if (world.clock.instant || !pieces.length || pieces.length > MOST_PIECES) return;
  const handful = Math.ceil(pieces.length / MOST_BEATS);
  const beats = Array.from({ length: Math.ceil(pieces.length / handful) }, (_, index) =>
    buildModel(pieces.slice(index * handful, (index + 1) * handful)),
  );
  const pause = Math.min(0.14, 1.4 / beats.length);
  const seconds = pause * (beats.length - 1) + DROP_SECONDS;
  parent.add(...beats);
  for (const index of beats.keys()) {
    world.sounds.play("click", index * pause + DROP_SECONDS * 0.7, 1 + (0.6 * index) / beats.length);
  }
  await world.clock.animate(seconds, (share) => {
    beats.forEach((beat, index) => {
      const dropped = during(share * seconds, index * pause, index * pause + DROP_SECONDS);
      beat.visible = dropped > 0;
      beat.position.z =
        DROP_HEIGHT * (1 - during(dropped, 0, 0.7) ** 2) + 0.18 * arc(during(dropped, 0.7, 1));
    });
  });
  for (const beat of beats) discard(beat);
}

export async function snapIntoScenery(world: World, pieces: Placed[]): Promise<void> {
  const { scenery } = world;
  const shown = pieces.filter((placed) => placed.shown).sort((one, other) => one.piece.h - other.piece.h);
  for (const placed of shown) scenery.setShown(placed, false);
  await snapIn(world, shown, world.scene);
  for (const placed of shown) scenery.setShown(placed, true);
}
