/** Die codes as the steppers count them, and skills as a sheet lays them out. */

import { setting } from "../state";
import type { Tone } from "../ui";

const TONES: Tone[] = ["red", "green", "orange", "blue", "purple"];

export function pipsOf(code = "0D"): number {
  const [dice, pips] = code.split("D");
  return 3 * Number(dice) + Number(pips);
}

export function codeOf(pips: number): string {
  if (pips < 0) return `0D${pips}`;
  return `${Math.floor(pips / 3)}D${pips % 3 ? `+${pips % 3}` : ""}`;
}

/** An amount to spend, such as "2D+1" or "2 pips". */
export function amountOf(pips: number): string {
  return pips >= 3 ? codeOf(pips) : `${pips} ${pips === 1 ? "pip" : "pips"}`;
}

/** Each attribute, with its colour and the keys of its skills. */
export function attributeGroups() {
  const { attributes, skills } = setting.value;
  return Object.entries(attributes).map(([key, attribute], index) => ({
    key,
    ...attribute,
    tone: TONES[index % TONES.length],
    skills: Object.keys(skills).filter((skill) => skills[skill].attribute === key),
  }));
}

export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
