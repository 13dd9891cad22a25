/** How this screen is laid out: its open panel, its tool and its stage. */

import { effect, signal } from "@preact/signals";
import type { Tool } from "../shell/plugs";
import type { Stage } from "../stage";
import { aim } from "./selection";

function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** Panels rise from the bottom instead of standing at the side. The width is shell.css's too. */
export const narrow = media("(max-width: 52rem)");
/** With a side panel open, too little of the board is left for a card to float over it. */
export const cramped = media("(max-width: 90rem)");
export const reducedMotion = media("(prefers-reduced-motion: reduce)");

/** Null without a board, or without WebGL. */
export const stage = signal<Stage | null>(null);
/** The id of the open side panel. */
export const panel = signal<string | null>("log");
// A panel that stood beside the board would now cover it.
effect(() => {
  if (narrow.value) panel.value = null;
});

/** In CSS pixels. */
export const overlaysHeight = signal(0);
export const tool = signal<Tool | null>(null);

export const muted = signal(localStorage.getItem("studwise:muted") === "true");
effect(() => localStorage.setItem("studwise:muted", String(muted.value)));

export function openPanel(id: string | null): void {
  panel.value = id;
}

/** Take over pointing on the stage, until `endTool`, Escape or another tool. */
export function startTool(next: Tool): void {
  endTool();
  aim.value = null;
  tool.value = next;
  if (narrow.peek()) panel.value = null;
}

export function endTool(): void {
  const ending = tool.peek();
  tool.value = null;
  ending?.onEnd?.();
}
