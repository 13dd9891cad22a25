/** What the GM has in hand in the map editor. */

import { computed, effect, signal } from "@preact/signals";
import type { PartCard, Pose } from "../api/types";
import { asPlayer, campaign, hasBoard, isGm, panel, told, view } from "../state";

export const MAP_PANEL = "map";

export type Selected =
  | { kind: "pieces"; ids: readonly number[] }
  | { kind: "fixture" | "hazard" | "figure"; id: string }
  | { kind: "start"; pose: Pose };

/** The label of the editor's tool that is in use. */
export const toolInHand = signal<string | null>(null);
export const selected = signal<Selected | null>(null);
/** Lit in place of the selection while a setting that names it is pointed at. */
export const spotlit = signal<Selected | null>(null);
export const checking = signal(false);
/** Pieces from this height up are lifted off. */
export const cutAt = signal<number | null>(null);

export const colour = signal(71);
export const wallBricks = signal(6);
export const turns = signal(0);
export const part = signal<PartCard | null>(null);
export const foe = signal({ kind: "", hidden: false });
export const linking = signal({ both_ways: true, hidden: true });

export const preparing = computed(() => isGm.value && !asPlayer.value);
export const mayEdit = computed(() => preparing.value && hasBoard.value);
export const editing = computed(
  () => mayEdit.value && (panel.value === MAP_PANEL || toolInHand.value !== null),
);
/** The id of the shelved scene that this page shows in place of the players'. */
export const backstage = computed(() => told.value?.backstage ?? null);
export const sceneKey = computed(
  () => told.value && `${campaign.value} ${view.value.scene.id} ${mayEdit.value}`,
);

export function turnInHand(): void {
  turns.value = (turns.value + 1) % 4;
}

effect(() => {
  sceneKey.value;
  selected.value = null;
  checking.value = false;
  cutAt.value = null;
});
