import type { Scene } from "three";
import type { Parts } from "./bricks/parts";
import type { Scenery } from "./bricks/scenery";
import type { Clock } from "./clock";
import type { Sounds } from "./effects/sounds";
import type { Pins } from "./view/pins";

/** What all who draw on the stage share. */
export interface World {
  scene: Scene;
  clock: Clock;
  parts: Parts;
  scenery: Scenery;
  pins: Pins;
  sounds: Sounds;
  /** Something that casts a shadow has changed. */
  reshadow(): void;
  /** The whole table jumps. */
  jolt(): void;
  /** Runs work that nobody waits for, and reports its failure. */
  start(work: Promise<unknown>): void;
}
