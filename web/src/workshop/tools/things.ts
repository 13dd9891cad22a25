/** Tools that add what the rules care about: doors, props, teleport tiles, hazards and figures. */

import { Droplets } from "lucide-preact";
import type { Cell, Furnish, Hazard, Look, Pose } from "../../api/types";
import type { Hit } from "../../stage";
import { turned } from "../../stage/space";
import { ask, pieces, send, setting, showRefusal, stage, view } from "../../state";
import { toast } from "../../ui";
import { SKETCHES } from "../pictures/sketches";
import { selection, sendAndSelect } from "../selection";
import { colour, foe, linking, selected, turns } from "../state";
import { lay } from "./building";
import { ColourOption, FoeOptions, foeInHand, LinkOptions, TurnOption } from "./Controls";
import { hovered } from "./ghost";
import { centred, dragging, entry, floorAt, type PaletteEntry, placing, pointing, take } from "./kinds";

const SQUARE_TILE = "3068b";
const WOOD = 70;

/** Something two studs square that is pointed at a teleport tile covers it exactly (T3). */
function spotFor(hit: Hit, width = 2): Cell {
  const under = pieces.value.get(hit.piece ?? -1);
  if (width === 2 && under?.shape.kind === "square_tile") return [under.x, under.y, hit.surface[2]];
  return centred(floorAt(hit), { width, depth: 2 });
}

function furnishing(kind: Furnish["kind"], width: number, label: string, hint: string): PaletteEntry {
  const handlers = placing((hit) => ({ type: "Furnish", kind, at: spotFor(hit, width), turns: turns.value }));
  return entry(SKETCHES[kind], { label, hint, options: [TurnOption], ...handlers });
}

/** A tile that does not qualify is refused as soon as it is clicked, with the reason. */
export function linkFrom(first: number | null): void {
  async function choose({ piece = -1 }: Hit): Promise<void> {
    const found = pieces.value.has(piece) && (await ask({ type: "Inspect", pieces: [piece] }));
    if (!found) return showRefusal("Click a tile. The Tile tool lays one.");
    if (found.no_teleport) return showRefusal(found.no_teleport);
    if (first === null) return linkFrom(piece);
    if (!(await send({ type: "LinkTiles", tile: first, to: piece, ...linking.value }))) return;
    toast("The tiles are linked.");
    linkFrom(null);
  }
  selected.value = first === null ? null : { kind: "pieces", ids: [first] };
  take({
    label: "Teleport",
    hint:
      first === null ? "Click the 2 × 2 tile that it leaves from." : "Now click the tile that it leads to.",
    options: [LinkOptions],
    ...pointing(
      ({ piece = -1 }) => {
        const isTile = pieces.value.get(piece)?.shape.kind === "square_tile";
        hovered.value = isTile ? { kind: "pieces", ids: [piece] } : null;
      },
      (hit) => choose(hit).catch(showRefusal),
    ),
  });
}

export const THINGS: PaletteEntry[] = [
  entry(SKETCHES.door, {
    label: "Door",
    hint: "Click a doorway, or any gap in a wall.",
    ...placing((hit) => ({ type: "HangDoor", at: floorAt(hit) })),
  }),
  entry(SKETCHES.crate, {
    label: "Crate",
    hint: "Click to set one down. Heroes smash crates for bricks.",
    ...placing((hit) => ({ ...lay("crate", spotFor(hit), spotFor(hit)), colour: WOOD })),
  }),
  furnishing("chest", 4, "Chest", "Click to set one down, then put gear in it."),
  furnishing("switch", 2, "Switch", "Click to set one down, then say what it works."),
  furnishing("machine", 4, "Machine", "Click to set one down, then say what it works."),
  furnishing("rock", 2, "Rock", "Click to set one down. On a teleport tile, it hides the tile."),
  entry(SKETCHES.tile, {
    label: "Tile",
    hint: "Lay two, apart from each other, then link them with Teleport.",
    options: [ColourOption],
    ...placing((hit) => ({ type: "PlacePiece", part: SQUARE_TILE, at: floorAt(hit), colour: colour.value })),
  }),
  { label: "Teleport", picture: SKETCHES.link, take: () => linkFrom(null) },
];

export const HAZARD_NAMES: Record<Hazard["kind"], string> = {
  trap: "Trap",
  water: "Water",
  lava: "Lava",
  abyss: "Abyss",
  difficult: "Rough",
};

/** A stroke that begins in the selected hazard makes it larger, and keeps its settings. */
function growing(kind: Hazard["kind"], start: Cell): string | null {
  const hazard = selection.value?.kind === "hazard" ? view.value.hazards[selection.value.id] : null;
  return hazard?.kind === kind && hazard.cells.some((cell) => String(cell) === String(start))
    ? hazard.id
    : null;
}

function painting(kind: Hazard["kind"], hint: string): PaletteEntry {
  const handlers = dragging("area", (start, end) => ({
    type: "PaintHazard",
    kind,
    start,
    end,
    into: growing(kind, start),
  }));
  return entry(SKETCHES[kind], {
    label: HAZARD_NAMES[kind],
    hint: `Drag over the floor. ${hint}`,
    ...handlers,
  });
}

function poseAt(hit: Hit, usually: Pose[3]): Pose {
  return [...floorAt(hit), turned(usually, turns.value)];
}

function standIn(pose: Pose, look?: Look): void {
  stage.value?.setRoute({ path: [pose], look });
}

export const DANGERS: PaletteEntry[] = [
  painting("trap", "Players do not see it until it is found."),
  painting("water", "Nobody walks on it, but they can swim."),
  painting("lava", "It burns whoever falls in."),
  painting("abyss", "Whoever falls in is out of play."),
  painting("difficult", "Crossing it takes a roll."),
  entry(Droplets, {
    label: "Wipe",
    hint: "Drag over a hazard to wipe that part away.",
    ...dragging("area", (start, end) => ({ type: "EraseHazard", start, end })),
  }),
  entry(SKETCHES.foe, {
    label: "Foe",
    hint: "Click where it stands.",
    options: [FoeOptions, TurnOption],
    ...pointing(
      (hit) => standIn(poseAt(hit, "S"), setting.value.foes[foeInHand()]?.look),
      (hit) =>
        sendAndSelect({
          type: "AddFigure",
          sheet: foeInHand(),
          near: poseAt(hit, "S"),
          hidden: foe.value.hidden,
        }),
    ),
  }),
  entry(SKETCHES.start, {
    label: "Start",
    hint: "Click where a hero arrives in this scene.",
    options: [TurnOption],
    ...pointing(
      (hit) => standIn(poseAt(hit, "N"), Object.values(setting.value.heroes)[0]?.look),
      (hit) => send({ type: "AddStart", at: floorAt(hit), facing: poseAt(hit, "N")[3] }),
    ),
  }),
];
