import { computed } from "@preact/signals";
import { figures, HEROES } from "../state/table";

const HERO_COLOUR = "#3d9bff";
const OTHER_COLOURS = ["#f2483c", "#b06bff", "#ff9d1f", "#35c47a"];

const otherSides = computed(() =>
  [...new Set(figures.value.map((figure) => figure.side))].filter((side) => side !== HEROES).sort(),
);

export function sideColour(side: string): string {
  if (side === HEROES) return HERO_COLOUR;
  return OTHER_COLOURS[Math.max(0, otherSides.value.indexOf(side)) % OTHER_COLOURS.length];
}
