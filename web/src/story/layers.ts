/** What the story marks on the board. */

import { computed } from "@preact/signals";
import type { Box, Cell } from "../api/types";
import type { Stage } from "../stage";
import { panel, tool, view } from "../state";
import { checkDraft, draft } from "./draft";

/** In plates. */
const KNEE_HIGH = 3;

/** The goal that the hint and the marker are about. */
export const nextGoal = computed(() => view.value.story.goals.find((goal) => !goal.done));

export function goalLayer(stage: Stage): void {
  const { story, encounter } = view.value;
  const at = encounter ? null : nextGoal.value?.at;
  const spot: Box[] = at ? [[at[0] - 1, at[1] - 1, at[2], 3, 3, 1]] : [];
  const places = Object.values(story.checks).flatMap((check) => check.near);
  stage.setArea("goal", { cells: floorsOf([...spot, ...places]), pattern: "goal" });
}

/** A goal behind a wall is looked at from higher up, so that its ground can be tapped. */
export async function showGoal(stage: Stage, [x, y, h]: Cell): Promise<void> {
  stage.focus({ at: [x, y, h] });
  await stage.settled();
  stage.peerAt({ at: [x + 0.5, y + 0.5, h + KNEE_HIGH] });
}

export function draftLayer(stage: Stage): void {
  const editing = panel.value === "story" || tool.value;
  const trigger = draft.value?.trigger;
  const places = [trigger?.when?.reach, trigger?.then?.gather, checkDraft.value?.check.near];
  const boxes = editing ? places.flatMap((place) => place ?? []) : [];
  stage.setArea("trigger", { cells: floorsOf(boxes), pattern: "stripes" });
}

export function floorsOf(boxes: readonly Box[]): Cell[] {
  return boxes.flatMap(([x, y, h, width, depth]) =>
    Array.from({ length: width * depth }, (_, n): Cell => [x + (n % width), y + Math.floor(n / width), h]),
  );
}
