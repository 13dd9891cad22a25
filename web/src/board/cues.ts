/** Acts out an update's lines: dice tumble, figures walk, shots fly. */

import { signal } from "@preact/signals";
import type { Cue, Line } from "../api/types";
import { hurryDice, showThrows } from "../dice/throws";
import type { Cue as StageCue, Target } from "../stage";
import { figureById, figures, stage, view } from "../state";
import type { Performer } from "../state/updates";
import { stageTarget } from "./places";

const FORCE = "#b98cff";
const HARM = "#ff8a7a";

/** The pieces that the latest update adds were built, so they click in one by one. */
export const snapping = signal(false);

function targetOf({ target, pieces, at }: Cue): Target | null {
  if (pieces.length) return { pieces };
  const named = target ?? at;
  return named ? stageTarget(named) : null;
}

function partsOf(whole: string | null): Target[] {
  return figures.value
    .filter(({ device }) => whole && device?.part_of === whole)
    .map(({ id }) => ({ thing: id }));
}

/** The stage's cues for one of the game's. They play together. */
function staged(cue: Cue, collapse: readonly number[]): StageCue[] {
  // Crew ride along, so it is their vehicle that moves.
  const mover = cue.path.length ? (figureById(cue.figure)?.aboard ?? cue.figure) : cue.figure;
  const actor = mover ? stageTarget(mover) : null;
  const target = targetOf(cue) ?? actor;
  if (!target) return [];
  const from = actor ?? target;
  const words: StageCue[] = cue.text
    ? [{ kind: "text", who: target, text: cue.text, colour: cue.kind === "harm" ? HARM : undefined }]
    : [];
  switch (cue.kind) {
    case "walk":
      return [from, ...partsOf(mover)].map((who) => ({ kind: "move", who, path: cue.path }));
    case "fall":
    case "teleport":
      return [{ kind: "move", who: from, path: cue.path, gait: cue.kind }];
    case "strike":
      return [{ kind: "lunge", from, to: target }, ...words];
    case "shot":
      return [{ kind: "shot", from, to: target, hit: cue.text !== "miss" }, ...words];
    case "force":
      return [{ kind: "sparkle", who: target, colour: FORCE }, ...words];
    case "harm":
      return [{ kind: "flinch", who: target }, ...words];
    case "clang":
      return [{ kind: "clang", who: target }, ...words];
    case "burst":
      return [{ kind: "burst", who: target, pile: cue.at ?? undefined, collapse }, ...words];
    case "collapse":
      return [{ kind: "burst", who: { pieces: [] }, pile: cue.at ?? undefined, collapse: cue.pieces }];
    case "grab": {
      // A pile that is grabbed as it lands was never on the stage.
      const pile = cue.at && !view.value.piles[cue.target ?? ""] ? stageTarget(cue.at) : target;
      return [{ kind: "grab", from: pile, to: from }, ...words.map((said) => ({ ...said, who: from }))];
    }
    case "build":
      return [{ kind: "sparkle", who: target }, ...words];
  }
}

/** What a burst brings down falls with it, instead of hanging in the air until the burst is over. */
function stagedTogether(cues: readonly Cue[]): StageCue[] {
  const collapse = cues.length > 1 ? cues.find(({ kind }) => kind === "collapse") : undefined;
  return cues.flatMap((cue) => (cue === collapse ? [] : staged(cue, collapse?.pieces ?? [])));
}

/** Neighbouring lines that are shown at once: the rolls of a contest, a burst and its collapse, a formation's walks. */
function together(one: Line, next: Line): boolean {
  if (one.throw || next.throw) return Boolean(one.throw && next.throw);
  if (one.cue?.kind === "burst") return next.cue?.kind === "burst" || next.cue?.kind === "collapse";
  return one.cue?.kind === "walk" && next.cue?.kind === "walk" && one.cue.figure !== next.cue.figure;
}

async function perform(
  lines: readonly Line[],
  say: (count: number) => void,
  late: () => boolean,
): Promise<void> {
  snapping.value = lines.some(({ cue }) => cue?.kind === "build");
  let start = 0;
  while (start < lines.length && !late()) {
    let end = start + 1;
    while (end < lines.length && together(lines[end - 1], lines[end])) end++;
    const beat = lines.slice(start, end);
    if (beat[0].throw) await showThrows(beat);
    say(end);
    const cues = stagedTogether(beat.flatMap(({ cue }) => cue ?? []));
    const playing = cues.map((cue) => stage.value?.play(cue));
    // Floating words linger, and nothing need wait for them.
    await Promise.all(playing.filter((_, index) => cues[index].kind !== "text"));
    start = end;
  }
}

export const performer: Performer = {
  perform,
  hurry() {
    stage.value?.hurry();
    hurryDice();
  },
};
