/** What this screen has picked: who acts, on what, and with how much effort. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Cell, EffortInput } from "../api/types";
import { currentId, figureById, figures, heroes, playerOf, plays, told, view } from "./table";

export interface Aim {
  /** The id of a figure or of anything else in the scene, or a cell of the scenery. */
  target: string | Cell;
  /** Where one would stand, if a place on the board was pointed at. */
  surface?: Cell;
  /** It is the top of plain scenery, not a wall's side or a thing. */
  ground?: boolean;
  /** The card shows only the walk there, and leaves the board in sight. */
  walkOnly?: boolean;
  /** The label of the offer that the place was picked for. */
  prefer?: string;
}

const chosenId = signal<string | null>(null);

/** The figure that taps give orders to. Null for someone who only watches. */
export const actor = computed(() => {
  const chosen = figureById(chosenId.value);
  if (chosen && plays(chosen)) return chosen;
  const mine = heroes.value.filter(plays);
  return (
    mine.find((hero) => !hero.out && !playerOf(hero)) ??
    mine.find((hero) => !hero.out) ??
    mine[0] ??
    figures.value.find(plays) ??
    null
  );
});
export const actorId = computed(() => actor.value?.id ?? null);

/** What the target card is open on. */
export const aim = signal<Aim | null>(null);
export const effort = signal<EffortInput>({});

/** Where the selected figure stood when it was picked up. */
export const pickedUpAt = signal("");

export function select(id: string): void {
  batch(() => {
    if (id !== actorId.peek()) effort.value = {};
    chosenId.value = id;
    pickedUpAt.value = String(figureById(id)?.pose);
    aim.value = null;
  });
}

export function aimAt(target: Aim["target"], rest: Omit<Aim, "target"> = {}): void {
  aim.value = { target, ...rest };
}

const sceneKey = computed(() => told.value && `${told.value.campaign} ${view.value.scene.id}`);
const turnKey = computed(() => told.value && `${view.value.encounter?.round} ${currentId.value}`);

effect(() => {
  if (sceneKey.value) aim.value = null;
});

// One screen can play every figure, so the selection follows the turn.
effect(() => {
  if (!turnKey.value) return;
  untracked(() => {
    const current = figureById(currentId.value);
    if (!current || !plays(current) || current.bot) return;
    select(current.id);
    effort.value = {};
  });
});
