/** What the stage is given and what it reports. x runs east and y north in studs, h up in plates. */

export type Facing = "N" | "E" | "S" | "W";
/** A surface is named by the free cell just above it. */
export type Cell = readonly [x: number, y: number, h: number];
/** Like a cell, but continuous: the middle of the floor of cell (3, 4, 1) is (3.5, 4.5, 1). */
export type Point = readonly [x: number, y: number, h: number];
export type Pose = readonly [x: number, y: number, h: number, facing: Facing];
export type Box = readonly [x: number, y: number, h: number, width: number, depth: number, height: number];
/** An LDraw colour code, or a CSS colour. */
export type Colour = number | string;

export interface Shape {
  part: string;
  /** A 3 × 4 matrix by rows, from the part's LDraw units to studs east, north and up of the piece's cell. */
  transform: readonly number[];
  /** The cells that it fills, counted from the piece's cell. */
  boxes: readonly Box[];
  kind?: string;
}

export interface Piece {
  id: number;
  shape: Shape;
  x: number;
  y: number;
  h: number;
  colour: number;
  /** Part of an open door: a leaf is drawn swung aside, and anything else see-through. */
  open?: boolean;
}

export type Headgear =
  "none" | "hair" | "cap" | "helmet" | "space" | "hood" | "crown" | "wizard" | "hat" | "horns";
export type Held =
  "none" | "blaster" | "wrench" | "sabre" | "sword" | "spear" | "bow" | "staff" | "shield" | "torch";

export interface Look {
  skin: Colour;
  torso: Colour;
  legs: Colour;
  headgear_colour: Colour;
  headgear: Headgear;
  held: Held;
  body: "person" | "droid" | "skeleton";
}

/** What floats over a figure or a thing. */
export interface Tag {
  name: string;
  /** From 0 to 1. Left out, there is no bar. */
  bar?: number;
  /** Small words under the name, such as "Stunned" or "12 of 30 bricks". */
  note?: string;
}

export interface Figure {
  id: string;
  look: Look;
  pose: Pose;
  /** The colour of its side's ring. */
  ring: Colour;
  tag?: Tag;
  ghostly?: boolean;
  posture?: "standing" | "lying" | "apart" | "seated" | "flying";
  /** The thing that it rides, with which it moves. */
  aboard?: string;
  smoking?: boolean;
}

/** A prop, device, vehicle, building site, pile or wreck. */
export interface Thing {
  id: string;
  /** Counted from the pose's cell, as when it faces north. They turn about the middle of that cell. */
  pieces: readonly Piece[];
  pose: Pose;
  tag?: Tag;
  /** For a building site, the share from 0 to 1 that is solid. The rest is a ghost. */
  built?: number;
  /** A pile of this many loose bricks in these colours, in place of `pieces`. */
  pile?: { bricks: number; colours: readonly number[] };
  wrecked?: boolean;
  smoking?: boolean;
  ghostly?: boolean;
}

export type Target = { figure: string } | { thing: string } | { pieces: readonly number[] } | { at: Point };

export type Gait = "walk" | "climb" | "shimmy" | "fall" | "fly" | "leap" | "teleport";
export type Sound = "clatter" | "click" | "clang" | "dice" | "zap" | "thud" | "step" | "warp" | "fanfare";

/** Something that happens, to be shown before the state that it leads to. */
export type Cue =
  | { kind: "move"; who: Target; path: readonly Pose[]; gait?: Gait }
  | { kind: "shot"; from: Target; to: Target; hit: boolean; colour?: Colour; thrown?: boolean }
  | { kind: "lunge"; from: Target; to: Target }
  | { kind: "flinch"; who: Target }
  | { kind: "clang"; who: Target }
  | { kind: "burst"; who: Target; pile?: Cell; collapse?: readonly number[] }
  | { kind: "grab"; from: Target; to: Target }
  | { kind: "sparkle"; who: Target; colour?: Colour }
  | { kind: "text"; who: Target; text: string; colour?: Colour };

export type Pattern =
  | "fill"
  | "dots"
  | "stripes"
  | "cross"
  | "outline"
  | "abyss"
  | "lava"
  | "water"
  | "trap"
  | "difficult"
  | "fog"
  | "mist"
  | "goal";

/** A set of surfaces, painted. */
export interface Area {
  cells: readonly Cell[];
  pattern: Pattern;
  /** Each pattern has a colour of its own. */
  colour?: Colour;
  /** For a heat map: from 0 to 1 for each cell. */
  heat?: readonly number[];
  /** Paints the sides of a column this many plates high on each cell, instead of the surface. */
  heights?: readonly number[];
}

export interface Route {
  path: readonly Pose[];
  label?: string;
  /** Stands as a ghost at the end. */
  look?: Look;
  danger?: boolean;
}

export interface Teleport {
  /** The south-west stud of the tile's top. */
  at: Cell;
  to?: Cell;
}

/** What is pointed at. */
export interface Hit {
  figure?: string;
  thing?: string;
  /** Left out for the bare table. */
  piece?: number;
  /** The cell inside what was hit; its h is −1 for the table. */
  cell: Cell;
  /** The axis nearest to the way that the face looks, such as [0, 0, 1] for a top. */
  normal: Cell;
  /** Where one would stand: on the face, or for a side face on top of that wall. */
  surface: Cell;
  point: Point;
  /** In CSS pixels from the stage's top left corner. */
  screen: { x: number; y: number };
}

export interface Drag {
  phase: "start" | "move" | "end" | "cancel";
  from: Cell;
  to: Cell;
  /** What the drag began on. */
  hit: Hit;
  /** What the pointer is on now. */
  over?: Hit | null;
}

export interface Pointing {
  by: "mouse" | "touch" | "keyboard";
  shift: boolean;
}

/** One colour's triangles, as little-endian arrays in base 64. */
export interface RegionData {
  /** 16 takes the piece's colour. */
  colour: number;
  /** 32-bit floats, in LDraw units. */
  positions: string;
  /** Signed bytes. */
  normals: string;
  /** Unsigned 32-bit integers, counter-clockwise. */
  indices: string;
}

export interface PartData {
  regions: readonly RegionData[];
  /** Three numbers for each top stud: its foot, in LDraw units. */
  studs: readonly number[];
}

/** The answer of `studwise.ldraw.drawing.meshes`. */
export interface Meshes {
  parts: Record<string, PartData>;
  /** By LDraw code: a CSS colour, and an opacity from 0 to 1. */
  colours: Record<string, readonly [string, number]>;
}

export interface StageOptions {
  loadParts(names: string[]): Promise<Meshes>;
  onHover?(hit: Hit | null, pointing: Pointing): void;
  onTap?(hit: Hit | null, pointing: Pointing): void;
  onDrag?(drag: Drag, pointing: Pointing): void;
  /** The camera has moved, so that projected points have too. */
  onView?(): void;
  onError?(error: unknown): void;
}
