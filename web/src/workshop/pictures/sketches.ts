import type { Block } from "./Sketch";

const [STONE, DARK, SAND, WOOD, GRASS] = ["#aab1bb", "#6b7380", "#dfbf86", "#94582a", "#3fa652"];
const [RED, BLUE, YELLOW, PURPLE, WHITE] = ["#d9382e", "#2f7be0", "#ffcd2e", "#9a6bf0", "#f4f1ea"];

const PLATE: Block = [0, 0, 0, 4, 4, 0.4, GRASS];

function pool(colour: string, ...more: Block[]): Block[] {
  return [[0, 0, 0, 4, 4, 0.4, STONE, "smooth"], [0.4, 0.4, 0.4, 3.2, 3.2, 0.02, colour, "smooth"], ...more];
}

function ripples(colour: string): Block[] {
  return [
    [1.5, 2.5, 0.42, 1.6, 0.3, 0.02, colour],
    [0.9, 1.2, 0.42, 1.6, 0.3, 0.02, colour],
  ];
}

function figure(x: number, y: number, torso: string, head: string): Block[] {
  return [
    [x, y, 0.4, 2, 0.9, 1.4, DARK],
    [x + 2, y + 0.2, 1.7, 0.5, 0.6, 1.4, torso],
    [x, y, 1.8, 2, 0.9, 1.5, torso],
    [x - 0.5, y + 0.2, 1.7, 0.5, 0.6, 1.4, torso],
    [x + 0.45, y - 0.05, 3.3, 1.1, 1.1, 1.1, head],
  ];
}

function rows(count: number, row: (index: number) => Block): Block[] {
  return Array.from({ length: count }, (_, index) => row(index));
}

const CASTLE: Block[] = [
  [0, 0, 0, 7, 6, 0.4, GRASS],
  [4, 3, 0.4, 2, 2, 4.4, STONE],
  [4, 3, 4.8, 2, 2, 0.8, RED],
  [4, 1, 0.4, 1, 2, 2.2, STONE],
  [3, 3, 0.4, 1, 1, 2.2, STONE],
  [1, 3, 0.4, 2, 2, 3.2, STONE],
  [1, 3, 3.6, 2, 2, 0.8, BLUE],
];

export const SKETCHES = {
  piece: [[0, 0, 0, 4, 2, 1.2, RED]],
  floor: [[0, 0, 0, 4, 4, 0.4, SAND]],
  room: [
    [0, 0, 0, 5, 5, 0.4, SAND],
    [4, 0, 0.4, 1, 5, 1.6, STONE],
    [0, 4, 0.4, 4, 1, 1.6, STONE],
    [0, 1, 0.4, 1, 3, 1.6, STONE],
    [0, 0, 0.4, 1, 1, 1.6, STONE],
  ],
  thin_wall: rows(3, (course) => [0, 0, course * 1.2, 5, 1, 1.15, STONE]),
  thick_wall: rows(3, (course) => [0, 0, course * 1.2, 5, 2, 1.15, DARK]),
  stairs: rows(4, (step) => [3 - step, 0, 0, 1, 2, 4 - step, SAND]),
  ladder: [
    [0, 0.3, 0, 4, 1, 4.4, STONE],
    [2.7, 0, 0, 0.3, 0.3, 4.8, RED],
    ...rows(4, (rung) => [1.2, 0, 0.6 + rung, 1.5, 0.3, 0.3, RED]),
    [0.9, 0, 0, 0.3, 0.3, 4.8, RED],
  ],
  bridge: [
    [4.5, -0.5, 0, 1, 3, 1.8, STONE],
    [0, -0.5, 0, 1, 3, 1.8, STONE],
    [0.3, 0, 1.8, 5, 2, 0.4, WOOD],
  ],
  model: CASTLE,
  door: [
    [3.2, 0, 0, 1, 1, 3.6, STONE],
    [1, 0.2, 0, 2.2, 0.5, 3.6, WOOD],
    [2.5, 0, 1.5, 0.4, 0.2, 0.4, YELLOW],
    [0, 0, 0, 1, 1, 3.6, STONE],
    [0, 0, 3.6, 4.2, 1, 0.8, STONE],
  ],
  crate: [...rows(2, (course) => [0, 0, course, 2, 2, 0.95, "#c98a45"]), [0, 0, 2, 2, 2, 0.35, WOOD]],
  chest: [
    [0, 0, 0, 3.4, 2, 1.2, WOOD],
    [0, 0, 1.2, 3.4, 2, 0.3, YELLOW],
    [0, 0, 1.5, 3.4, 2, 0.6, WOOD, "smooth"],
    [1.4, -0.15, 0.8, 0.6, 0.15, 0.9, YELLOW],
  ],
  switch: [
    [0, 0, 0, 2, 2, 1, DARK],
    [0, 0, 1, 2, 2, 0.3, YELLOW, "smooth"],
    [0.85, 0.85, 1.3, 0.3, 0.3, 1.4, DARK],
    [0.65, 0.65, 2.7, 0.7, 0.7, 0.6, RED],
  ],
  machine: [
    [0, 0, 0, 4, 2, 1.2, DARK],
    [0, 0, 1.2, 4, 2, 0.3, YELLOW],
    [2.6, 0.4, 1.5, 1.2, 1.2, 2, RED],
    [0, 0, 1.5, 2, 2, 1, BLUE],
  ],
  rock: [
    [0, 0, 0, 3, 2, 1.2, DARK],
    [1, 0, 1.2, 2, 2, 0.8, DARK],
    [2, 1, 2, 1, 1, 0.8, DARK],
  ],
  tile: [PLATE, [1, 1, 0.4, 2, 2, 0.5, PURPLE, "smooth"]],
  link: [
    [3, -3, 0, 2, 2, 0.5, PURPLE, "smooth"],
    [0, 0, 0, 2, 2, 0.5, PURPLE, "smooth"],
    ...[1.3, 2.4, 2.8, 2.4, 1.3].map(
      (z, bead): Block => [0.8 + bead * 0.75, 0.8 - bead * 0.75, z, 0.45, 0.45, 0.45, PURPLE],
    ),
  ],
  trap: pool(
    "#7a2a25",
    ...rows(4, (spike) => [2.5 - (spike % 2) * 1.4, spike < 2 ? 2.5 : 1.1, 0.4, 0.35, 0.35, 1.2, WHITE]),
  ),
  water: pool("#2e9cf0", ...ripples(WHITE)),
  lava: pool("#f2571b", ...ripples(YELLOW)),
  abyss: pool("#05070d"),
  difficult: pool(
    "#b08a4e",
    [2.3, 2.2, 0.4, 0.8, 0.8, 0.6, DARK],
    [2.1, 0.7, 0.4, 0.6, 0.6, 0.4, WOOD],
    [0.8, 1.6, 0.4, 0.8, 0.7, 0.5, DARK],
  ),
  foe: [[0, 0, 0, 4, 3, 0.4, RED, "smooth"], ...figure(1, 1, RED, STONE)],
  start: [[0, 0, 0, 4, 3, 0.4, GRASS, "smooth"], ...figure(1, 1, BLUE, YELLOW)],
  baseplate: [
    [0, 0, 0, 8, 8, 0.3, GRASS],
    [3, 5, 0.3, 4, 2, 1.2, RED],
    [3, 5, 1.5, 2, 2, 1.2, YELLOW],
  ],
  layout: [
    [0, 0, 0, 8, 8, 0.3, SAND],
    [7, 0, 0.3, 1, 8, 1.4, STONE],
    [0, 7, 0.3, 7, 1, 1.4, STONE],
    [3, 5, 0.3, 1, 2, 1.4, STONE],
    [5, 3, 0.3, 2, 1, 1.4, STONE],
    [0, 3, 0.3, 3, 1, 1.4, STONE],
    [3, 0, 0.3, 1, 2, 1.4, STONE],
  ],
  noBoard: [
    [0, 0, 0, 7, 5, 0.15, WHITE, "smooth"],
    ...rows(3, (line) => [0.8, 0.8 + line * 1.2, 0.15, 2.6, 0.3, 0.01, STONE]),
    [4.4, 2.6, 0.15, 2, 2, 2, RED],
    [4.6, 0.4, 0.15, 1.4, 1.4, 1.4, BLUE],
  ],
} satisfies Record<string, Block[]>;
