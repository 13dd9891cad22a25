import { Color } from "three";
import type { Colour, Meshes } from "./types";

export interface Paint {
  colour: Color;
  clear: boolean;
}

/** The LDraw code of "whatever colour the piece has". */
export const INHERITED = 16;
const FIRST_DIRECT = 0x2000000;
const UNKNOWN: Paint = { colour: new Color("#9aa0a6"), clear: false };
/** True black would show no shape, and pure white no highlight. */
const DARKEST = new Color(0.003, 0.004, 0.006);
const paints = new Map<Colour, Paint>();

function plasticColour(css: string | number): Color {
  const colour = new Color(css);
  // LDraw's colours are dull beside real plastic under a lamp, and the darker ones the more so.
  const brightest = Math.max(colour.r, colour.g, colour.b);
  return colour.multiplyScalar(1.4 - 0.5 * brightest).add(DARKEST);
}

export function learnColours(colours: Meshes["colours"]): void {
  for (const [code, [css, opacity]] of Object.entries(colours)) {
    paints.set(Number(code), { colour: plasticColour(css), clear: opacity < 0.9 });
  }
}

export function paint(colour: Colour): Paint {
  const known = paints.get(colour);
  if (known) return known;
  if (typeof colour === "number" && colour < FIRST_DIRECT) return UNKNOWN;
  const mixed = {
    colour: plasticColour(typeof colour === "number" ? colour & 0xffffff : colour),
    clear: false,
  };
  paints.set(colour, mixed);
  return mixed;
}
