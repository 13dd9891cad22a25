/** Materials are shared, and live as long as the page. */
import {
  CanvasTexture,
  type ColorRepresentation,
  type Material,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
} from "three";
import { type Finish, plastic } from "./plastic";

const SOLID: Finish = { seams: "dark", shadowed: true };
const CLEAR: Finish = { opacity: 0.55, depthWrite: false, gloss: 3, glow: 0.25 };

/** For instanced pieces and studs, which bring a colour each. */
export const BRICK = plastic(SOLID);
export const GLASS = plastic({ ...CLEAR, seams: "dark" });
export const STUD = plastic({ shadowed: true, vertexColors: true, gloss: 1.6 });
export const GLASS_STUD = plastic({ ...CLEAR, vertexColors: true });

/** For merged models, whose vertices have the colours. */
export const MODEL = plastic({ ...SOLID, vertexColors: true });
/** For pictures. Their renderer has no sun, and would empty the lights of a material shared with the stage. */
export const POSED = plastic({ seams: "dark", vertexColors: true });
export const MODEL_GLASS = plastic({ ...CLEAR, seams: "dark", vertexColors: true });
export const WRECK = plastic({ ...SOLID, vertexColors: true, tint: "#8a817a", gloss: 0 });
export const TOY = plastic({ vertexColors: true, gloss: 1.8, glow: 0.1 });
export const GLOW = new MeshBasicMaterial({ vertexColors: true });
export const PHANTOM = plastic({ vertexColors: true, opacity: 0.55, glow: 0.6, gloss: 8 });
export const DOOMED = plastic({ tint: "#ff3b30", opacity: 0.65, glow: 0.3 });

const ghosts = new Map<string, Material>();

/** A see-through tint, which wins over a solid piece in the same place. */
export function ghost(tint: ColorRepresentation, opacity = 0.55): Material {
  const key = `${JSON.stringify(tint)} ${opacity}`;
  const inFront = { polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 };
  const material = ghosts.get(key) ?? plastic({ tint, opacity, glow: 0.3, seams: "bright", ...inFront });
  ghosts.set(key, material);
  return material;
}

/** An unlit mark that hides nothing behind it. */
export function decal(more: MeshBasicMaterialParameters): MeshBasicMaterial {
  return new MeshBasicMaterial({ transparent: true, depthWrite: false, ...more });
}

export function painted(size: number, draw: (pen: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = canvas.getContext("2d");
  if (pen) draw(pen);
  return new CanvasTexture(canvas);
}

/** A white disc that fades from `core` (a share of its radius) outward. */
export function softDisc(core: number): CanvasTexture {
  return painted(64, (pen) => {
    const fade = pen.createRadialGradient(32, 32, 32 * core, 32, 32, 32);
    fade.addColorStop(0, "#ffff");
    fade.addColorStop(0.5, "#fff6");
    fade.addColorStop(1, "#fff0");
    pen.fillStyle = fade;
    pen.fillRect(0, 0, 64, 64);
  });
}
