/** What the GM is writing. It outlives the panel, which closes on a phone while a place is picked. */

import { computed, effect, signal } from "@preact/signals";
import type { CheckInput, TriggerInput } from "../api/types";
import { told } from "../state";
import type { Clause } from "./clauses";

export const draft = signal<{ id: string | null; trigger: TriggerInput } | null>(null);
export const checkDraft = signal<{ id: string | null; check: CheckInput } | null>(null);

export function change(changes: Partial<TriggerInput>): void {
  const now = draft.peek();
  if (now) draft.value = { ...now, trigger: { ...now.trigger, ...changes } };
}

export function given(trigger: TriggerInput, { half, key }: Clause): unknown {
  return (trigger[half] as Record<string, unknown> | undefined)?.[key];
}

/** Undefined takes the clause out. */
export function give({ half, key }: Pick<Clause, "half" | "key">, value: unknown): void {
  change({ [half]: { ...draft.peek()?.trigger[half], [key]: value } });
}

export function isBlank(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** A copy to edit, with just the clauses that say something. */
export function edit(id: string | null, trigger: TriggerInput): void {
  const said = (half: object = {}) =>
    Object.fromEntries(Object.entries(half).filter(([, value]) => !isBlank(value)));
  // biome-ignore lint/suspicious/noThenProperty: it is the trigger's own word, and is never awaited
  draft.value = { id, trigger: { ...trigger, when: said(trigger.when), then: said(trigger.then) } };
}

const place = computed(() => told.value && `${told.value.campaign} ${told.value.view.scene.id}`);
effect(() => {
  if (!place.value) return;
  draft.value = null;
  checkDraft.value = null;
});
