import type { Throw } from "../api/types";

export interface Face {
  value: number;
  kind: "plain" | "wild" | "point";
  /** How many sixes came before it in its chain (D2). */
  after: number;
  /** A six that was rolled again. */
  explodes: boolean;
  dropped: boolean;
}

/** More would not fit; the total is still right. */
const MOST_SHOWN = 24;

function chain(values: readonly number[], kind: Face["kind"], dropped = false): Face[] {
  return values.map((value, after) => ({ value, kind, after, explodes: after < values.length - 1, dropped }));
}

export function facesOf(thrown: Throw): Face[] {
  const plain = thrown.plain.flatMap((value, index) => chain([value], "plain", index === thrown.dropped));
  const special = [
    ...chain(thrown.wild, "wild", thrown.cancelled),
    ...thrown.extra.flatMap((values) => chain(values, "point")),
  ];
  return [...plain, ...special].slice(-MOST_SHOWN);
}

export function inWords({ plain, wild, extra }: Throw): string {
  const parts = [plain.length > 0 && `Dice ${plain.join(", ")}`, `Wild Die ${wild.join(" then ")}`];
  return [...parts, ...extra.map((values) => `point die ${values.join(" then ")}`)]
    .filter(Boolean)
    .join("; ");
}
