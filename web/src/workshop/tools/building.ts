/** Tools that lay bricks. */

import type { Cell, Lay } from "../../api/types";
import type { Drag, Hit } from "../../stage";
import { narrow, openPanel, pieces, unpack } from "../../state";
import { SKETCHES } from "../pictures/sketches";
import { extentOf } from "../selection";
import { colour, MAP_PANEL, part, selected, turns, wallBricks } from "../state";
import { ColourOption, HeightOption, TurnOption } from "./Controls";
import {
  centred,
  dragging,
  type EditorTool,
  entry,
  floorAt,
  type PaletteEntry,
  placing,
  type Span,
  take,
} from "./kinds";

const FIRST_PART = { name: "3001", size: { width: 4, depth: 2 } };

export function lay(kind: Lay["kind"], start: Cell, end: Cell): Lay {
  return { type: "Lay", kind, start, end, colour: colour.value, bricks: wallBricks.value };
}

function laying(kind: Lay["kind"], span: Span, label: string, hint: string, options = [ColourOption]) {
  return entry(SKETCHES[kind], {
    label,
    hint,
    options,
    ...dragging(span, (start, end) => lay(kind, start, end)),
  });
}

/** Stairs that are dragged onto something higher climb to its top. */
function stairs(start: Cell, end: Cell, { over }: Drag): Lay {
  return lay("stairs", start, over && over.surface[2] > start[2] && !over.figure ? [...over.surface] : end);
}

function ladder(hit: Hit): Lay {
  const foot = floorAt(hit);
  return lay("ladder", foot, [foot[0] - hit.normal[0], foot[1] - hit.normal[1], foot[2]]);
}

/** Against another piece's side, a piece joins the same course. */
function seatFor(hit: Hit): Cell {
  const size = part.value ? extentOf(unpack(part.value.piece)) : FIRST_PART.size;
  const neighbour = hit.normal[2] === 0 && pieces.value.get(hit.piece ?? -1);
  if (!neighbour) return centred(floorAt(hit), size);
  const corner = centred([hit.cell[0], hit.cell[1], extentOf([neighbour]).h], size);
  const axis = hit.normal[0] ? 0 : 1;
  const length = (axis + turns.value) % 2 ? size.depth : size.width;
  corner[axis] = hit.cell[axis] + (hit.normal[axis] > 0 ? 1 : -length);
  return corner;
}

export const pieceTool: EditorTool = {
  label: "Piece",
  hint: "Choose a piece, then click where it goes.",
  options: [ColourOption, TurnOption],
  ...placing((hit) => ({
    type: "PlacePiece",
    part: part.value?.name ?? FIRST_PART.name,
    at: seatFor(hit),
    colour: colour.value,
    turns: turns.value,
  })),
};

export const pieceEntry: PaletteEntry = {
  label: pieceTool.label,
  picture: SKETCHES.piece,
  take() {
    selected.value = null;
    take(pieceTool);
    if (narrow.value) openPanel(MAP_PANEL);
  },
};

const WALL = [ColourOption, HeightOption];

export const BUILDING: PaletteEntry[] = [
  laying("floor", "area", "Floor", "Drag from corner to corner."),
  laying("room", "area", "Room", "Drag from corner to corner. Each new wall gets a doorway.", WALL),
  laying("thin_wall", "line", "Thin wall", "Drag along it. Heroes can smash through by hand.", WALL),
  laying("thick_wall", "line", "Thick wall", "Drag along it. Only a machine can break it.", WALL),
  entry(SKETCHES.stairs, {
    label: "Stairs",
    hint: "Drag from the first step to where they should lead.",
    options: [ColourOption],
    ...dragging("line", stairs),
  }),
  entry(SKETCHES.ladder, {
    label: "Ladder",
    hint: "Click the side of a wall. The ladder reaches its top.",
    options: [ColourOption],
    ...placing(ladder),
  }),
  laying("bridge", "line", "Bridge", "Drag from one bank to the other."),
];
