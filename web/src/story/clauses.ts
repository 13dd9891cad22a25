/** The plain words for each part of a trigger, and what each can name. */

import type { ArrivalInput, Fixture, GearInput, Then, Trigger, When } from "../api/types";
import { figures, HEROES, setting, view } from "../state";
import type { Option } from "../ui";
import { given, isBlank } from "./draft";

export type Names = () => Option<string>[];
type Input = "some" | "one" | "area" | "wall" | "number" | "text" | "flag" | "arrivals" | "gear";

export interface Clause {
  half: "when" | "then";
  key: keyof When | keyof Then;
  /** `…` stands for what is named. */
  words: string;
  input: Input;
  names?: Names;
  /** Between the names. */
  joined?: "and" | "or";
}

export function triggerName(id: string, trigger: Trigger): string {
  return trigger.goal || id;
}

const fixtures =
  (fits: (fixture: Fixture) => boolean = () => true): Names =>
  () =>
    Object.values(view.value.fixtures)
      .filter(fits)
      .map(({ id, name }) => [id, name]);
const others = () => figures.value.filter((figure) => figure.side !== HEROES);
const foes: Names = () => others().map(({ id, name }) => [id, name]);
const sides: Names = () =>
  [...new Set(["foes", ...others().map(({ side }) => side)])].map((side) => [side, `all the ${side}`]);
const traps: Names = () =>
  Object.values(view.value.hazards)
    .filter(({ kind }) => kind === "trap")
    .map(({ id, name }) => [id, name || id]);
const checks: Names = () => Object.entries(view.value.checks).map(([id, { text }]) => [id, `“${text}”`]);
const scenes: Names = () => Object.entries(view.value.scenes).filter(([id]) => id !== view.value.scene.id);
const blueprints: Names = () => [
  ["anything", "anything"],
  ...Object.entries(setting.value.blueprints).map(([key, { name }]): Option<string> => [key, name]),
];
export const triggers: Names = () =>
  Object.entries(view.value.triggers).map(([id, trigger]) => [id, `“${triggerName(id, trigger)}”`]);
const all =
  (...lists: Names[]): Names =>
  () =>
    lists.flatMap((names) => names());

type Row<Key> = [key: Key, words: string, input: Input, names?: Names, joined?: "and" | "or"];

const WHEN: Row<keyof When>[] = [
  ["reach", "a hero reaches …", "area"],
  ["everyone", "every hero is there", "flag"],
  ["breach", "someone smashes through …", "wall"],
  ["smash", "someone smashes …", "some", all(fixtures(), foes), "or"],
  ["build", "the heroes build …", "some", blueprints, "or"],
  ["defeat", "the heroes defeat …", "some", all(sides, foes)],
  ["find", "the heroes find …", "some", all(fixtures(), traps, foes), "or"],
  ["open", "someone opens or switches on …", "some", fixtures(({ kind }) => kind !== "prop"), "or"],
  ["influence", "the heroes win over or frighten …", "some", foes, "or"],
  ["passed", "a hero passes …", "some", checks, "or"],
  ["failed", "a hero fails …", "some", checks, "or"],
  ["bricks", "the heroes have … bricks", "number"],
  ["round", "a fight reaches round …", "number"],
  ["after", "it is after …", "some", triggers],
  ["unless", "it is before …", "some", triggers],
];

const THEN: Row<keyof Then>[] = [
  ["say", "tell the players …", "text"],
  ["hint", "give the hint …", "text"],
  ["reveal", "reveal …", "some", all(foes, traps, fixtures())],
  [
    "open",
    "open or turn off …",
    "some",
    all(
      fixtures(({ kind }) => kind !== "prop"),
      traps,
    ),
  ],
  ["bring", "bring in …", "arrivals"],
  ["calm", "make peace with …", "some", all(sides, foes)],
  ["anger", "anger …", "some", all(sides, foes)],
  ["gather", "gather the heroes at …", "area"],
  ["bricks", "give … bricks", "number"],
  ["gear", "give the hero …", "gear"],
  ["points", "award … Character Points", "number"],
  ["check", "call for the check …", "one", checks],
  ["damage", "deal the hero … damage", "number"],
  ["tick", "tick off …", "some", triggers],
  ["fight", "start a fight", "flag"],
  ["scene", "go to the scene …", "one", scenes],
  ["win", "win the adventure", "flag"],
];

const clauses = (half: Clause["half"], rows: Row<Clause["key"]>[]): Clause[] =>
  rows.map(([key, words, input, names, joined]) => ({ half, key, words, input, names, joined }));

export const CLAUSES = { when: clauses("when", WHEN), next: clauses("then", THEN) };

export function nameOf(names: Names | undefined, id: string): string {
  return names?.().find(([key]) => key === id)?.[1] ?? id;
}

const LONGEST_QUOTE = 60;

function named({ input, names, joined = "and" }: Clause, value: unknown): string {
  if (input === "area") return "a place";
  if (input === "wall") return "a wall";
  if (input === "text") {
    const text = String(value);
    return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).trimEnd()}…` : text}”`;
  }
  if (input === "gear") return (value as GearInput[]).map(({ name }) => name).join(" and ");
  if (input === "arrivals")
    return (value as ArrivalInput[])
      .map(({ count, name, like }) => `${count} × ${name ?? like}`)
      .join(" and ");
  return [value]
    .flat()
    .map((id) => nameOf(names, String(id)))
    .join(` ${joined} `);
}

/** Such as "someone smashes Crate". */
export function phrases(trigger: Trigger, among: Clause[]): string[] {
  return among
    .filter((clause) => !isBlank(given(trigger, clause)))
    .map((clause) => {
      const value = given(trigger, clause);
      const words = value === 1 ? clause.words.replace(/s$/, "") : clause.words;
      return words.replace("…", () => named(clause, value));
    });
}
