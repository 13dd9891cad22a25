/** “Test this fight”. The job and its report outlive the panel. */

import { computed, effect, signal } from "@preact/signals";
import type { Progress, Report } from "../api/types";
import type { Stage } from "../stage";
import { HEROES, http, showRefusal, told } from "../state";

export const progress = signal<Pick<Progress, "share" | "text"> | null>(null);
export const report = signal<Report | null>(null);
/** Whose falls are painted on the board. */
export const painted = signal<"none" | "heroes" | "others">("none");

let job: AbortController | undefined;

export async function test(runs: number, fromStarts: boolean): Promise<void> {
  cancel();
  job = new AbortController();
  const { signal: cancelled } = job;
  progress.value = { share: 0, text: "Setting up the fight" };
  try {
    report.value = await http<Report>("api/simulate", {
      json: { runs, from_starts: fromStarts, scene: told.peek()?.backstage ?? null },
      signal: cancelled,
      onProgress(news) {
        progress.value = news;
      },
    });
  } catch (error) {
    if (!cancelled.aborted) showRefusal(error);
  }
  if (!cancelled.aborted) progress.value = null;
}

export function cancel(): void {
  job?.abort();
  progress.value = null;
}

export function fallsLayer(stage: Stage): void {
  const whose = painted.value;
  const falls = (report.value?.falls ?? []).filter(
    ({ side }) => whose === (side === HEROES ? "heroes" : "others"),
  );
  const most = Math.max(1, ...falls.map(({ count }) => count));
  const heat = falls.map(({ count }) => Math.sqrt(count / most));
  stage.setArea("falls", falls.length ? { cells: falls.map(({ at }) => at), pattern: "fill", heat } : null);
}

const place = computed(() => told.value && `${told.value.campaign} ${told.value.view.scene.id}`);
effect(() => {
  if (!place.value) return;
  cancel();
  report.value = null;
});
