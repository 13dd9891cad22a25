import { signal } from "@preact/signals";
import { ask } from "../api/connection";
import type { Line, LogPage } from "../api/types";

export interface Entry {
  key: number;
  line: Line;
}

export const entries = signal<readonly Entry[]>([]);
/** Where the next older page ends; 0 at the start of the game. */
export const olderBefore = signal(0);
/** The newest lines, which are read aloud and shown over the board. */
export const latest = signal<readonly Entry[]>([]);

const MOST_LATEST = 12;
let keys = 0;
const entry = (line: Line): Entry => ({ key: ++keys, line });

export function resetLog(page: LogPage): void {
  entries.value = page.lines.map(entry);
  olderBefore.value = page.first;
  latest.value = [];
}

export function addLines(lines: readonly Line[]): void {
  const fresh = lines.filter((line) => line.text).map(entry);
  if (fresh.length === 0) return;
  entries.value = [...entries.value, ...fresh];
  latest.value = [...latest.value, ...fresh].slice(-MOST_LATEST);
}

export async function loadOlderLines(): Promise<void> {
  const before = olderBefore.value;
  const page = await ask({ type: "OlderLines", before });
  if (olderBefore.value !== before) return;
  entries.value = [...page.lines.map(entry), ...entries.value];
  olderBefore.value = page.first;
}

/** Such a line has a card of its own over the board. */
export function isTale(line: Line): boolean {
  return line.kind === "story" || line.kind === "hint";
}
