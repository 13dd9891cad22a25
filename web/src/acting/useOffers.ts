import type { FigureView, Offer } from "../api/types";
import { type Aim, ask, effort, revision, useLoad } from "../state";

/** A spot of scenery is two targets: the solid cell, to smash, and the free one above, to get to. */
export function useOffers({ id: figure }: FigureView, { target, surface, prefer }: Aim) {
  const targets = surface ? [target, surface] : [target];

  async function load(): Promise<Offer[]> {
    const answers = await Promise.all(
      targets.map((one) => ask({ type: "Offers", figure, target: one, effort: effort.value })),
    );
    const [first, second = []] = answers;
    const all = [...first, ...second.filter(({ label }) => !first.some((offer) => offer.label === label))];
    const preferred = all.filter(({ label }) => label === prefer);
    return preferred.length
      ? preferred
      : all.sort((one, other) => Number(!!one.refusal) - Number(!!other.refusal));
  }

  return useLoad(load, JSON.stringify([revision.value, figure, targets, effort.value]));
}
