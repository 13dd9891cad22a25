/** Takes the server's news in order: each update is acted out, and only then becomes the view. */

import { batch, signal } from "@preact/signals";
import { unpack } from "../api/pieces";
import type { Line, PieceChanges, Update, View, Welcome } from "../api/types";
import { addLines, resetLog } from "./log";
import { pieces, revision, told } from "./table";

type Seating = Pick<Welcome, "you" | "people">;

export interface Performer {
  /** Show one update's lines. It calls `say` as it comes to them, and stops early once `late()`. */
  perform(lines: readonly Line[], say: (count: number) => void, late: () => boolean): Promise<void>;
  hurry(): void;
}

/** Bots can play faster than we can show; past this many updates behind, we skip to the present. */
const MOST_BEHIND = 6;

/** True while the view is behind the server's. */
export const performing = signal(false);
let performer: Performer | null = null;
let queue = Promise.resolve();
let seating: Seating | null = null;
let received = 0;
let hurriedUpTo = 0;

export function performWith(given: Performer): void {
  performer = given;
}

/** Resolves once everything received so far is in the view. */
export function caughtUp(): Promise<void> {
  return queue;
}

/** Skip what is left to act out. */
export function catchUp(): Promise<void> {
  hurriedUpTo = received;
  if (performing.peek()) performer?.hurry();
  return queue;
}

export function receive(message: Welcome | Update): void {
  if (message.type === "Welcome") catchUp();
  const number = ++received;
  const late = () => number <= hurriedUpTo || received - number > MOST_BEHIND || document.hidden;
  performing.value = true;
  queue = queue
    .then(() => (message.type === "Welcome" ? welcome(message) : update(message, late)))
    .catch(reportError)
    .then(() => {
      performing.value = number < received;
    });
}

function welcome({ type: _, pieces: board, log, ...table }: Welcome): void {
  batch(() => {
    // A later People message may have overtaken this one.
    told.value = { ...table, ...seating };
    changePieces(board);
    resetLog(log);
    revision.value++;
  });
}

export function seatPeople({ you, people }: Seating): void {
  seating = { you, people };
  if (told.value) told.value = { ...told.value, ...seating };
}

async function update(news: Update, late: () => boolean): Promise<void> {
  let said = 0;
  const say = (count: number) => {
    addLines(news.lines.slice(said, count));
    said = count;
  };
  // Whatever goes wrong in the acting, the view must follow.
  await performer?.perform(news.lines, say, late).catch(reportError);
  batch(() => {
    say(news.lines.length);
    if (!told.value) return;
    const { can_undo, can_redo } = news;
    const view = changedView(told.value.view, news);
    if (view !== told.value.view || news.pieces) revision.value++;
    told.value = { ...told.value, view, can_undo, can_redo };
    if (news.pieces) changePieces(news.pieces);
  });
}

function changedView(view: View, { fields, items }: Update): View {
  if (Object.keys({ ...fields, ...items }).length === 0) return view;
  const next: Record<string, unknown> = { ...view, ...fields };
  for (const [name, changes] of Object.entries(items)) {
    const merged = Object.entries({ ...(next[name] as object), ...changes });
    next[name] = Object.fromEntries(merged.filter(([, item]) => item !== null));
  }
  return next as View;
}

function changePieces(changes: PieceChanges): void {
  const next = new Map(changes.fresh ? [] : pieces.value);
  for (const id of changes.removed) next.delete(id);
  for (const piece of unpack(changes)) next.set(piece.id, piece);
  pieces.value = next;
}
