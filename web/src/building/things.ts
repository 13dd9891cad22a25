/** Piles, building sites and cracked walls, on the stage and among the targets. */

import { computed } from "@preact/signals";
import { Blocks, Construction, Flame } from "lucide-preact";
import type { PackedPieces, Pile, Site } from "../api/types";
import type { Targetable } from "../shell/plugs";
import type { Piece, Stage, Thing } from "../stage";
import { pieces, unpack, view } from "../state";

const RUBBLE = [72, 0, 308];
const LOOSE = [4, 14, 1];

const piles = computed(() => view.value.piles);
const sites = computed(() => view.value.sites);

export function bricks(count: number): string {
  return `${count} ${count === 1 ? "brick" : "bricks"}`;
}

export function total({ parts }: Site, what: "paid" | "cost"): number {
  return parts.reduce((sum, part) => sum + part[what], 0);
}

export function progressOf(site: Site): string {
  return site.approved ? `${total(site, "paid")} of ${bricks(total(site, "cost"))}` : "Waiting for the GM";
}

export function modelOf({ parts }: Site): Piece[] {
  return parts.flatMap((part) => unpack(part.model as PackedPieces));
}

function contentsOf({ wreck, bricks: count, special, gear }: Pile): string {
  if (wreck) return "Smash it for its bricks";
  return [count > 0 && bricks(count), ...special, ...gear.map(({ name }) => name)].filter(Boolean).join(", ");
}

function pileThing(pile: Pile): Thing[] {
  if (!pile.at) return [];
  const colours = pile.wreck ? RUBBLE : pile.colours.length ? pile.colours : LOOSE;
  return [
    {
      id: pile.id,
      pieces: [],
      pose: [...pile.at, "N"],
      pile: { bricks: Math.max(pile.bricks, pile.wreck ? 8 : 3), colours },
      tag: { name: pile.wreck ? "Wreck" : contentsOf(pile) },
      smoking: pile.wreck,
    },
  ];
}

function siteThing(site: Site): Thing[] {
  if (!site.pose) return [];
  const built = total(site, "paid") / total(site, "cost");
  const tag = { name: site.name, bar: built, note: progressOf(site) };
  if (!site.structure) return [{ id: site.id, pieces: modelOf(site), pose: site.pose, built, tag }];
  // A structure's pieces are already where they will stand.
  const [x, y, h] = site.pose;
  const moved = modelOf(site).map((piece) => ({ ...piece, x: piece.x - x, y: piece.y - y, h: piece.h - h }));
  return [{ id: site.id, pieces: moved, pose: [x, y, h, "N"], built, tag }];
}

const drawn = computed(() => [
  ...Object.values(piles.value).flatMap(pileThing),
  ...Object.values(sites.value).flatMap(siteThing),
]);

export const things = () => drawn.value;

export function targets(): Targetable[] {
  return [
    ...Object.values(sites.value).map((site) => ({
      id: site.id,
      name: site.name,
      icon: Construction,
      note: progressOf(site),
    })),
    ...Object.values(piles.value).map((pile) => ({
      id: pile.id,
      name: pile.wreck ? "Wreck" : "Pile of bricks",
      icon: pile.wreck ? Flame : Blocks,
      note: contentsOf(pile),
    })),
  ];
}

/** Pieces that were struck together have the same damage, and smoke as one. */
export function smoke(stage: Stage): void {
  const { cracks, fixtures } = view.value;
  const sections = new Map<string, number[]>();
  for (const [id, { damage, smash_damage }] of Object.entries(cracks)) {
    const piece = pieces.value.get(Number(id));
    if (!piece || damage + smash_damage === 0) continue;
    const key = `${damage} ${smash_damage} ${piece.x >> 3} ${piece.y >> 3}`;
    sections.set(key, [...(sections.get(key) ?? []), piece.id]);
  }
  const props = Object.values(fixtures).filter(({ damage, smash_damage }) => damage + smash_damage > 0);
  stage.setSmoking([...sections.values(), ...props.map((prop) => prop.pieces)]);
}
