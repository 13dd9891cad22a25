/** Pointing at a place for an action instead of a walk: teleport spells (T4, T5), grapples and leaps. */

import { signal } from "@preact/signals";
import type { Spell } from "../api/types";
import type { Stage } from "../stage";
import { actor, aim, endTool, startTool } from "../state";
import { aimOf, middleOf } from "./places";

/** From a figure's feet to its middle, in plates. */
const WAIST = 6;

/** The reach in studs of the spell being aimed or looked at. */
export const spellReach = signal<number | null>(null);

export function spellLayer(stage: Stage): void {
  const pose = actor.value?.pose;
  const radius = spellReach.value;
  stage.setSphere(pose && radius ? { centre: middleOf([pose[0], pose[1], pose[2] + WAIST]), radius } : null);
}

export function pickPlace(spell?: Spell): void {
  startTool({
    name: spell?.name ?? "Act on a place",
    hint: spell
      ? `Tap where to go, within the sphere of ${spell.distance} studs.`
      : "Tap any place to see what can be done there.",
    onTap(hit) {
      if (!hit) return;
      endTool();
      aim.value = { ...aimOf(hit), prefer: spell?.name };
    },
    onEnd: () => (spellReach.value = null),
  });
  spellReach.value = spell?.distance ?? null;
}
