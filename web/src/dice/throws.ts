/** The rolls that are on show over the board. */

import { signal } from "@preact/signals";
import type { Line } from "../api/types";
import { reducedMotion, stage } from "../state";
import { facesOf } from "./faces";

/** dice.css has the same two. */
const TUMBLE_MS = 650;
const EXPLOSION_MS = 400;
const READING_MS = 250;
const LINGER_MS = 3500;
const MOST_ROLLS = 2;

export const onShow = signal<{ key: number; lines: readonly Line[] } | null>(null);
let shown = 0;
let clearing = 0;
let land = () => {};

export function explosions({ throw: thrown }: Line): number {
  return thrown ? Math.max(0, ...facesOf(thrown).map(({ after }) => after)) : 0;
}

/** Resolves when the dice have landed. Of a crowd's rolls, such as initiative, the log has the rest. */
export async function showThrows(rolls: readonly Line[]): Promise<void> {
  const lines = rolls.slice(0, MOST_ROLLS);
  const rolling = TUMBLE_MS + EXPLOSION_MS * Math.max(...lines.map(explosions));
  onShow.value = { key: ++shown, lines };
  stage.value?.sound("dice");
  clearTimeout(clearing);
  clearing = setTimeout(() => (onShow.value = null), rolling + LINGER_MS);
  if (reducedMotion.value) return;
  await new Promise<void>((resolve) => {
    land = resolve;
    setTimeout(resolve, rolling + READING_MS);
  });
}

export function hurryDice(): void {
  land();
}
