/** What pointing at the board means while no tool is in use. */

import { computed, effect, signal } from "@preact/signals";
import type { Cell, Facing, FigureView, Plan } from "../api/types";
import type { Hit, Pointing } from "../stage";
import { turned } from "../stage/space";
import {
  type Aim,
  actor,
  actorId,
  aim,
  ask,
  figureById,
  plays,
  revision,
  select,
  send,
  showRefusal,
  told,
  view,
} from "../state";
import { catchUp } from "../state/updates";
import { aimOf } from "./places";

/** The id of the figure or thing under the pointer. */
export const pointedAt = signal<string | null>(null);
/** What the pointer is over. */
export const hoveredAim = signal<Aim | null>(null);
/** The way that the target card offers. */
export const cardPlan = signal<Plan | null>(null);
const hoverPlan = signal<Plan | null>(null);
export const shownPlan = computed(() => (aim.value ? cardPlan.value : hoverPlan.value));

let hovered: Cell | null = null;
let planning = false;

function planWay(figure: string, to: Cell, facing?: Facing): Promise<Plan> {
  return ask({ type: "PlanWay", figure, to, facing });
}

/** One question is in flight at a time, and the next is about wherever the pointer is by then. */
async function planHovered(): Promise<void> {
  if (planning) return;
  planning = true;
  let asked: Cell | null = null;
  while (hovered && hovered !== asked && actorId.value) {
    asked = hovered;
    const plan = await planWay(actorId.value, asked).catch(() => null);
    hoverPlan.value = hovered && plan;
  }
  planning = false;
}

function hover(surface: Cell | null): void {
  if (String(surface) === String(hovered)) return;
  hovered = surface;
  if (surface) planHovered();
  else hoverPlan.value = null;
}

// A route is good only for the figure and the moment that it was planned for.
effect(() => {
  if (told.value && (actorId.value || revision.value)) hover(null);
});

export function onHover(hit: Hit | null): void {
  const pointed = hit && aimOf(hit);
  hoveredAim.value = pointed;
  pointedAt.value = typeof pointed?.target === "string" ? pointed.target : null;
  hover((pointed?.ground && pointed.surface) || null);
}

export async function onTap(hit: Hit | null, pointing: Pointing): Promise<void> {
  const open = aim.value;
  aim.value = null;
  if (!hit) return;
  await catchUp();
  const pointed = aimOf(hit);
  const named = typeof pointed.target === "string" ? pointed.target : null;
  const figure = figureById(named);
  if (figure) tapFigure(figure);
  else if (pointed.ground && !pointing.shift) await tapGround(pointed, pointing, open);
  else if (named || actorId.value) aim.value = pointed;
}

async function tapGround(pointed: Aim, { by }: Pointing, open: Aim | null): Promise<void> {
  // With a card open on something, a tap on the ground is meant to put it away.
  if (!actorId.value || !pointed.surface || typeof open?.target === "string") return;
  let to = pointed.surface;
  // A finger cannot hover, so where Move is counted its first tap shows the cost and its second goes.
  if (by === "touch" && view.value.encounter) {
    if (!open?.surface || !isBeside(open.surface, to)) {
      aim.value = { ...pointed, walkOnly: true };
      return;
    }
    to = open.surface;
  }
  if (!(await walk(actorId.value, to))) aim.value = pointed;
}

function isBeside(one: Cell, other: Cell): boolean {
  return one.every((value, axis) => Math.abs(value - other[axis]) <= 1);
}

/** False if the way is refused or ends in a fall, which the target card then explains. */
async function walk(figure: string, to: Cell): Promise<boolean> {
  const plan = await planWay(figure, to).catch(() => null);
  if (!plan?.command || plan.warning) return false;
  send(plan.command);
  return true;
}

/** Outside initiative, another of your own who needs no help is picked up; anyone else is a target. */
export function tapFigure(figure: FigureView): void {
  const acting = actor.value;
  const teammate = plays(figure) && figure.id !== acting?.id && figure.side === acting?.side;
  const well = !figure.out && !figure.device && !figure.conditions.includes("Incapacitated");
  if (teammate && well && !view.value.encounter) select(figure.id);
  else aim.value = { target: figure.id };
}

export async function turn({ id, pose }: FigureView, quarters: 1 | -1): Promise<void> {
  if (!pose) return;
  const [x, y, h, facing] = pose;
  const plan = await planWay(id, [x, y, h], turned(facing, quarters)).catch(showRefusal);
  if (plan?.command && !plan.warning) await send(plan.command);
  else if (plan)
    showRefusal(plan.refusal ?? "There is no footing to turn that way", plan.anyway ?? undefined);
}
