import type { FigureView, Offer } from "../api/types";
import { type Aim, ask, effort, revision, useLoad } from "../state";

/** The server's own order, kept when two of its lists are joined. */
function byUse(one: Offer, other: Offer): number {
  return Number(one.refusal !== null) - Number(other.refusal !== null) || one.rank - other.rank;
}

/** A spot of scenery is two targets: the solid cell, to smash, and the free one above, to get to. */
export function useOffers(acting: FigureView | null, { target, surface, ground, prefer }: Aim) {
  async function load(figure: string): Promise<Offer[]> {
    const offersOn = (one: Aim["target"]) =>
      ask({ type: "Offers", figure, target: one, effort: effort.value });
    const [onIt, above] = await Promise.all([offersOn(target), surface ? offersOn(surface) : []]);
    // Whoever taps the ground need not hear that it cannot be smashed.
    const first = onIt.filter(({ refusal }) => !(ground && refusal));
    const all = [...first, ...above.filter(({ label }) => !onIt.some((offer) => offer.label === label))];
    const preferred = all.filter(({ label }) => label === prefer);
    return preferred.length ? preferred : all.sort(byUse);
  }

  return useLoad(
    () => acting && load(acting.id),
    JSON.stringify([revision.value, acting?.id, target, surface, effort.value]),
  );
}
