/** The places where a feature adds to the table. Features are listed in main.tsx. */

import type { LucideIcon } from "lucide-preact";
import type { ComponentType } from "preact";
import type { FigureView, Offer } from "../api/types";
import type { Drag, Hit, Pointing, Stage, Thing } from "../stage";
import type { Aim } from "../state/selection";
import { type Role, you } from "../state/table";

interface Entry {
  label: string;
  icon: LucideIcon;
  /** Left out, it is for everyone. */
  roles?: readonly Role[];
  when?(): boolean;
}

export interface Panel extends Entry {
  id: string;
  Body: ComponentType;
  /** The body scrolls and pads itself. */
  bare?: boolean;
}

export interface MenuEntry extends Entry {
  section: "Table" | "Game" | "Campaign" | "Help";
  run(): void;
}

/** Takes over pointing on the stage. */
export interface Tool {
  name: string;
  /** What to do, such as "Tap where the bridge starts". */
  hint: string;
  /** Shown beside the hint. */
  Controls?: ComponentType;
  onHover?(hit: Hit | null, pointing: Pointing): void;
  onTap?(hit: Hit | null, pointing: Pointing): void;
  /** With this, one finger or the left button draws instead of orbiting. */
  onDrag?(drag: Drag, pointing: Pointing): void;
  /** Clear its ghosts and overlays. */
  onEnd?(): void;
}

/** Something with an id that is neither a figure nor a fixture, such as a pile or a building site. */
export interface Targetable {
  id: string;
  name: string;
  icon: LucideIcon;
  note?: string;
}

export interface TargetProps {
  /** Null for someone who only watches. */
  actor: FigureView | null;
  aim: Aim;
}

export interface Feature {
  panels?: Panel[];
  menu?: MenuEntry[];
  /** In the top bar, always on screen. */
  header?: ComponentType[];
  /** Cards over the top left of the board. */
  overlays?: ComponentType[];
  /** Always mounted: for dialogs and screens that open by themselves. */
  roots?: ComponentType[];
  turnButtons?: ComponentType<{ actor: FigureView }>[];
  targetRows?: ComponentType<TargetProps>[];
  /** Beside the ready heroes, when a player picks. */
  heroChoices?: ComponentType[];
  /** Each runs again whenever a signal that it read changes. */
  layers?: ((stage: Stage) => void)[];
  things?: (() => Thing[])[];
  targets?: (() => Targetable[])[];
  /** Return true to take over a pressed offer, instead of its command being sent. */
  offerHandlers?: ((offer: Offer) => boolean)[];
}

const features: Feature[] = [];

export function install(...added: Feature[]): void {
  features.push(...added);
}

/** What all the features add at one place. */
export function plugged<Place extends keyof Feature>(place: Place): NonNullable<Feature[Place]> {
  return features.flatMap((feature): unknown[] => feature[place] ?? []) as NonNullable<Feature[Place]>;
}

export function available({ roles, when }: Entry): boolean {
  return (roles?.includes(you.value.role) ?? true) && (when?.() ?? true);
}
