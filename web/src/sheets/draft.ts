/** The hero being made, in the terms that the maker edits. */

import type { Gear, Look, Sheet, SheetInput } from "../api/types";
import { setting } from "../state";
import { attributeGroups, codeOf, pipsOf } from "./codes";
import { randomLook } from "./Dresser";

export interface Draft {
  name: string;
  about: string;
  notes: string;
  look: Look;
  /** In pips. */
  attributes: Record<string, number>;
  /** Each skill's pips over its attribute, so that it follows the attribute up and down. */
  training: Record<string, number>;
  gear: Gear[];
  spells: string[];
}

export interface StepProps {
  draft: Draft;
  change(changes: Partial<Draft>): void;
}

/** An even spread of attributes, and no skills yet. */
export function blankDraft(): Draft {
  const ordinary = attributeGroups().filter(({ extranormal }) => !extranormal);
  const share = Math.floor(pipsOf(setting.value.hero.attributes) / ordinary.length);
  const attributes = Object.fromEntries(ordinary.map(({ key }) => [key, share]));
  return {
    name: "",
    about: "",
    notes: "",
    look: randomLook(),
    attributes,
    training: {},
    gear: [],
    spells: [],
  };
}

export function draftOf({ name, about, notes, look, gear, spells, ...sheet }: Sheet): Draft {
  const attributes = mapValues(sheet.attributes, (code) => pipsOf(code));
  const training = mapValues(sheet.skills, (code, skill) => pipsOf(code) - under(attributes, skill));
  return { name, about, notes, look, attributes, training, gear, spells };
}

export function sheetOf({ name, attributes, training, ...rest }: Draft): SheetInput {
  const trained = Object.fromEntries(Object.entries(training).filter(([, pips]) => pips !== 0));
  return {
    ...rest,
    name: name.trim() || "Hero",
    attributes: mapValues(attributes, codeOf),
    skills: mapValues(trained, (pips, skill) => codeOf(under(attributes, skill) + pips)),
  };
}

/** The pips of a skill's attribute. */
export function under(attributes: Draft["attributes"], skill: string): number {
  return attributes[setting.value.skills[skill]?.attribute] ?? 0;
}

function mapValues<From, To>(items: Record<string, From>, change: (item: From, key: string) => To) {
  return Object.fromEntries(Object.entries(items).map(([key, item]) => [key, change(item, key)]));
}
