/** Pointing at a wall shows what a Smash would take out, and a job that takes several rolls stays in hand. */

import { computed, effect, signal } from "@preact/signals";
import { percent } from "../acting/Offers";
import type { Offer } from "../api/types";
import { offeredPieces } from "../board/layers";
import { middleOf } from "../board/places";
import { hoveredAim } from "../board/pointing";
import type { Stage } from "../stage";
import { type Aim, actorId, aim, ask, pieces, revision, told, tool, view } from "../state";
import { performing } from "../state/updates";

/** The pointer has to rest this long, so that sweeping over a wall asks the server nothing. */
const REST_MS = 60;

const pointedWall = computed(() => {
  const pointed = hoveredAim.value;
  const busy = aim.value || tool.value || performing.value;
  return !busy && pointed?.surface && !pointed.ground ? JSON.stringify(pointed.target) : null;
});

function outlook({ label, refusal, chance, note }: Offer): string {
  if (refusal) return refusal.rule === "S5" ? "Needs a machine" : refusal.reason;
  return [chance === null ? label : `${label} ${percent(chance)}`, note].filter(Boolean).join(" · ");
}

export function wallOdds(stage: Stage): (() => void) | undefined {
  const figure = actorId.value;
  const pointed = pointedWall.value && hoveredAim.peek();
  revision.value;
  if (!figure || !pointed) return;
  let shown: readonly number[] | null = null;
  let wanted = true;
  const timer = setTimeout(async () => {
    const offers = await ask({ type: "Offers", figure, target: pointed.target }).catch(() => []);
    const smash = offers.find(({ command }) => command.type === "Smash" && !command.afar);
    if (!smash || !wanted || !pointed.surface) return;
    shown = offeredPieces.value = smash.pieces;
    const top = Math.max(...smash.pieces.map((id) => pieces.peek().get(id)?.h ?? 0));
    const [x, y] = middleOf(pointed.surface);
    stage.setLabels("smash", [{ at: [x, y, top + 6], text: outlook(smash) }]);
  }, REST_MS);
  return () => {
    wanted = false;
    clearTimeout(timer);
    stage.setLabels("smash", null);
    if (offeredPieces.peek() === shown) offeredPieces.value = [];
  };
}

const inHand = signal<{ aim: Aim; offer: Offer; heard: boolean } | null>(null);

/** Outside a fight, the card comes back after each roll until the wall is down or the site is finished. */
export function keepInHand(offer: Offer): false {
  const again = (offer.command.type === "Build" || offer.command.type === "Smash") && !view.value.encounter;
  inHand.value = again && aim.value ? { aim: aim.value, offer, heard: false } : null;
  return false;
}

function unfinished({ target }: Aim, { command, pieces: [struck] }: Offer): boolean {
  const { sites, fixtures, figures, cracks } = view.value;
  if (cracks[struck]?.clanged) return false;
  if (typeof target !== "string") return pieces.value.has(struck);
  if (command.type === "Build") return target in sites;
  return target in sites || target in fixtures || figures[target]?.out === null;
}

effect(() => {
  const job = inHand.value;
  if (!job || !told.value) return;
  job.heard ||= performing.value;
  if (performing.value || !job.heard || view.value.waiting_for.length) return;
  inHand.value = null;
  if (!view.value.encounter && !tool.peek() && unfinished(job.aim, job.offer)) aim.value ??= job.aim;
});

// Aiming at anything, as after a refusal, puts the job down.
effect(() => {
  if (aim.value) inHand.value = null;
});
