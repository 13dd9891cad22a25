/** The things in a scene that can be aimed at by name. */

import {
  Box,
  BrickWall,
  CircleHelp,
  Cog,
  DoorClosed,
  Gift,
  MapPin,
  ToggleLeft,
  TriangleAlert,
} from "lucide-preact";
import type { Fixture } from "../api/types";
import { plugged, type Targetable } from "../shell/plugs";
import { type Aim, figureById, view } from "../state";

const FIXTURES = {
  door: { icon: DoorClosed, states: ["closed", "open"] },
  prop: { icon: Box, states: ["", ""] },
  switch: { icon: ToggleLeft, states: ["off", "on"] },
  machine: { icon: Cog, states: ["stopped", "running"] },
  loot: { icon: Gift, states: ["", "emptied"] },
};

function fromFixture({ id, name, kind, open, locked, smash_damage, body_points }: Fixture): Targetable {
  const { icon, states } = FIXTURES[kind];
  const notes = [
    locked ? "locked" : states[Number(open)],
    smash_damage > 0 && `Smash damage ${smash_damage} of ${body_points}`,
  ];
  return { id, name, icon, note: notes.filter(Boolean).join(", ") };
}

/** All but the figures. */
export function namedTargets(): Targetable[] {
  const { fixtures, hazards } = view.value;
  const traps = Object.values(hazards).filter(({ kind }) => kind === "trap");
  return [
    ...plugged("targets").flatMap((targets) => targets()),
    ...Object.values(fixtures).map(fromFixture),
    ...traps.map(({ id, name }) => ({ id, name: name || "Trap", icon: TriangleAlert })),
  ];
}

export function describe({ target, ground }: Aim): Omit<Targetable, "id"> {
  if (ground) return { name: "This place", icon: MapPin };
  if (typeof target !== "string") return { name: "This wall", icon: BrickWall };
  const named = namedTargets().find(({ id }) => id === target);
  return named ?? { name: figureById(target)?.name ?? "Gone", icon: CircleHelp };
}
