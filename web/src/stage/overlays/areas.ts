/** Named sets of painted surfaces. */
import { BufferGeometry, Color, Float32BufferAttribute, Mesh } from "three";
import { discard } from "../kit";
import { paint } from "../palette";
import { AHEAD, cellKey, feet, PLATE, STUD_HEIGHT, Veil } from "../space";
import type { Area, Cell, Pose } from "../types";
import type { World } from "../world";
import { DESIGNS, patternMaterial, type Style } from "./patterns";

export type Painting = Omit<Area, "pattern"> & { pattern: Style };

const COLD = new Color("#2f6bff");
const WARM = new Color("#ffe14a");
const HOT = new Color("#ff2d1f");

function heatColour(heat: number): Color {
  return heat < 0.5 ? COLD.clone().lerp(WARM, heat * 2) : WARM.clone().lerp(HOT, heat * 2 - 1);
}

/** For each cell, where its unbroken run along x (axis 0) or y (axis 1) starts and ends. */
function runs(cells: readonly Cell[], axis: 0 | 1): Map<number, readonly [number, number]> {
  const keys = new Set(cells.map((cell) => cellKey(...cell)));
  const next = cellKey(1 - axis, axis, 0) - cellKey(0, 0, 0);
  const found = new Map<number, readonly [number, number]>();
  for (const cell of cells) {
    const first = cellKey(...cell);
    if (keys.has(first - next)) continue;
    const run: [number, number] = [cell[axis], cell[axis]];
    for (let key = first; keys.has(key); key += next, run[1]++) found.set(key, run);
  }
  return found;
}

/** The corners of each side of a column, as far as the column next to it leaves that side bare. */
function outerSides(cells: readonly Cell[], heights: readonly number[]): (index: number) => number[][] {
  const tall = new Map(cells.map((cell, index) => [cellKey(...cell), heights[index]]));
  return (index) => {
    const [x, y, h] = cells[index];
    return Object.values(AHEAD).flatMap(([dx, dy]) => {
      const covered = tall.get(cellKey(x + dx, y + dy, h)) ?? 0;
      if (covered >= heights[index]) return [];
      const [low, high] = [(h + covered) * PLATE, (h + heights[index]) * PLATE];
      const left = [x + (1 + dx + dy) / 2, y + (1 + dy - dx) / 2];
      const right = [x + (1 + dx - dy) / 2, y + (1 + dy + dx) / 2];
      return [[...left, low, ...right, low, ...right, high, ...left, high]];
    });
  };
}

function paintedSurfaces(painting: Painting, isShown: (cell: Cell) => boolean): Mesh {
  const { cells, pattern, colour, heat, heights } = painting;
  const design = DESIGNS[pattern];
  const own = paint(colour ?? design.colour).colour;
  const [rows, columns] = [runs(cells, 0), runs(cells, 1)];
  const [positions, spans, inks, indices]: number[][] = [[], [], [], []];
  const sidesOf = heights && outerSides(cells, heights);
  cells.forEach((cell, index) => {
    if (!isShown(cell)) return;
    const [x, y, h] = cell;
    const [west, east] = rows.get(cellKey(...cell)) ?? [x, x + 1];
    const [south, north] = columns.get(cellKey(...cell)) ?? [y, y + 1];
    const z = h * PLATE + (design.opaque ? 0.02 : STUD_HEIGHT + 0.02);
    const ink = heat ? heatColour(heat[index]) : own;
    for (const corners of sidesOf?.(index) ?? [[x, y, z, x + 1, y, z, x + 1, y + 1, z, x, y + 1, z]]) {
      const first = positions.length / 3;
      positions.push(...corners);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
      for (let corner = 0; corner < 4; corner++) {
        spans.push(west, south, east, north);
        inks.push(ink.r, ink.g, ink.b);
      }
    }
  });
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("span", new Float32BufferAttribute(spans, 4))
    .setAttribute("ink", new Float32BufferAttribute(inks, 3))
    .setIndex(indices);
  return Object.assign(new Mesh(geometry, patternMaterial(pattern)), { renderOrder: Veil.area });
}

export class Areas {
  private areas = new Map<string, { painting: Painting; summary: string; mesh: Mesh }>();

  constructor(private world: World) {}

  set(name: string, painting: Painting | null): void {
    const before = this.areas.get(name);
    const summary = painting?.cells.length ? JSON.stringify(painting) : undefined;
    if (summary === before?.summary) return;
    discard(before?.mesh);
    this.areas.delete(name);
    if (painting && summary) this.areas.set(name, { painting, summary, mesh: this.draw(painting) });
    if ([before?.painting, painting].some((one) => one && DESIGNS[one.pattern].opaque)) this.bareStuds();
    this.world.clock.redraw();
  }

  /** Lights the studs under both feet, but not a foot that hangs over an edge while the other stands. */
  setReach(poses: readonly Pose[]): void {
    const known = new Map<number, boolean>();
    const isSurface = (cell: Cell) => {
      const found =
        known.get(cellKey(...cell)) ?? (cell[2] === 0 || this.world.scenery.under(cell).length > 0);
      known.set(cellKey(...cell), found);
      return found;
    };
    const lit = poses.map(feet).flatMap((both) => (both.some(isSurface) ? both.filter(isSurface) : both));
    const cells = new Map(lit.map((cell) => [cellKey(...cell), cell]));
    this.set("reach", { cells: [...cells.values()], pattern: "reach" });
  }

  /** After floors are lifted off or put back. */
  repaint(): void {
    for (const area of this.areas.values()) {
      discard(area.mesh);
      area.mesh = this.draw(area.painting);
    }
  }

  private draw(painting: Painting): Mesh {
    const mesh = paintedSurfaces(painting, (cell) => !this.world.scenery.isLifted(cell));
    this.world.scene.add(mesh);
    return mesh;
  }

  private bareStuds(): void {
    const opaque = [...this.areas.values()].filter(({ painting }) => DESIGNS[painting.pattern].opaque);
    const cells = opaque.flatMap(({ painting }) => painting.cells.map((cell) => cellKey(...cell)));
    this.world.scenery.studs.setBare(new Set(cells));
  }
}
