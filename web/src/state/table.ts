/** What the server has told this seat. Read these only once the table is on screen. */

import { computed, signal } from "@preact/signals";
import type { FigureView, Person, Welcome } from "../api/types";
import type { Piece } from "../stage/types";

export type Told = Omit<Welcome, "type" | "pieces" | "log">;
export type Role = Person["role"];

export const HEROES = "heroes";

export const told = signal<Told | null>(null);
/** The board, by id. */
export const pieces = signal<ReadonlyMap<number, Piece>>(new Map());
/** Counts changes to the game, so that answers about it can be asked for again. */
export const revision = signal(0);

function part<T>(pick: (table: Told) => T) {
  return computed(() => {
    if (!told.value) throw new Error("The table was read before its first message");
    return pick(told.value);
  });
}

export const view = part((table) => table.view);
export const people = part((table) => table.people);
export const you = part((table) => table.you);
export const canUndo = part((table) => table.can_undo);
export const canRedo = part((table) => table.can_redo);
/** The GM is looking through the players' eyes. */
export const asPlayer = part((table) => table.as_player);
export const campaign = part((table) => table.campaign);

export const isGm = computed(() => you.value.role === "gm");
export const setting = computed(() => view.value.setting);
export const hasBoard = computed(() => view.value.scene.bounds !== null);
export const figures = computed(() => Object.values(view.value.figures));
export const heroes = computed(() =>
  figures.value.filter((figure) => figure.side === HEROES && !figure.device),
);
/** Whose turn it is, if this seat knows. */
export const currentId = computed(() => view.value.encounter?.current ?? null);

export function figureById(id: string | null | undefined): FigureView | undefined {
  return id ? view.value.figures[id] : undefined;
}

/** Whether this seat may give the figure orders. */
export function plays(figure: FigureView): boolean {
  return isGm.value || figure.orders !== null;
}

export function playerOf(figure: FigureView): Person | undefined {
  return people.value.find((person) => person.figures.includes(figure.id));
}

/** The setting's name for a skill or an attribute. */
export function titleOf(key: string): string {
  return (setting.value.skills[key] ?? setting.value.attributes[key])?.name ?? key;
}
