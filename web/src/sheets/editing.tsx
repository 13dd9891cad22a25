/** The GM's changes to a sheet, made in place. */

import type { Command, FigureView, Sheet, Standing } from "../api/types";
import { figureById, send } from "../state";

export interface SheetProps {
  figure: FigureView;
  standing: Standing;
  editing: boolean;
}

type Changes = Omit<Extract<Command, { type: "EditFigure" }>, "type" | "figure">;

export function edit({ id }: FigureView, changes: Changes): Promise<boolean> {
  return send({ type: "EditFigure", figure: id, ...changes });
}

let lastEdit: Promise<unknown> = Promise.resolve();

/** Each edit sends the whole sheet, with the one it was made on, so it waits for the edit before. */
export function editSheet(figure: FigureView, change: (sheet: Sheet) => Partial<Sheet>): Promise<boolean> {
  const done = lastEdit.then(() => {
    const sheet = figureById(figure.id)?.standing?.sheet;
    return sheet ? edit(figure, { sheet: { ...sheet, ...change(sheet) }, based_on: sheet }) : false;
  });
  lastEdit = done;
  return done;
}

interface InPlaceProps {
  label: string;
  value: string | number | null;
  /** Resolves to false when the text is refused, which puts the old text back. */
  onSave(text: string): Promise<boolean>;
  placeholder?: string;
  maxLength?: number;
  /** Makes it a whole number of at least this. */
  min?: number;
  rows?: number;
  class?: string;
}

/** Saves when it is left. What is being typed outlasts other changes at the table. */
export function InPlace({ label, value, onSave, min, rows, class: extra = "", ...rest }: InPlaceProps) {
  const saved = String(value ?? "");
  async function save({ currentTarget }: Event) {
    const input = currentTarget as HTMLInputElement;
    if (!input.reportValidity() || !(await onSave(input.value.trim()))) input.value = saved;
  }
  const shared = {
    class: `input ${extra}`,
    "aria-label": label,
    defaultValue: saved,
    onChange: save,
    ...rest,
  };
  if (rows) return <textarea key={saved} rows={rows} {...shared} />;
  if (min === undefined) return <input key={saved} type="text" {...shared} />;
  return <input key={saved} type="number" min={min} max={100_000} required={!rest.placeholder} {...shared} />;
}
