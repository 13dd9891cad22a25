/** How painted surfaces look. Each pattern differs in shape as well as in colour. */
import { ShaderMaterial } from "three";
import type { Pattern } from "../types";

export type Style = Pattern | "reach";

interface Design {
  colour: string;
  /** It replaces the floor, studs and all. */
  opaque?: boolean;
  /** GLSL that sets `ink` and `alpha`, from the place `p`, the place in the cell `q`, and `rim` at the edge. */
  paint: string;
}

export const DESIGNS: Record<Style, Design> = {
  reach: {
    colour: "#0a8cff",
    paint: `ink = mix(ink, vec3(0.75, 0.97, 1.0), below(length(q), 0.1));
      alpha = max(0.2, max(0.85 * below(length(q), 0.26), 0.9 * below(edge, 0.08)));`,
  },
  fill: { colour: "#ffd23f", paint: "alpha = max(0.5, rim * 0.8);" },
  outline: { colour: "#ffffff", paint: "alpha = max(0.12, rim);" },
  dots: { colour: "#52e0ff", paint: "alpha = max(0.18, max(rim, below(length(q), 0.2)));" },
  stripes: { colour: "#ff9f1c", paint: "alpha = max(0.15, 0.85 * max(rim, stripe(p.x + p.y, 0.2)));" },
  cross: {
    colour: "#ff4d4d",
    paint: "alpha = max(0.18, max(rim, below(abs(abs(q.x) - abs(q.y)), 0.09) * below(length(q), 0.42)));",
  },
  trap: {
    colour: "#ffc400",
    paint: "ink = mix(ink, vec3(0.01), stripe(p.x + p.y, 0.25) * (1.0 - rim)); alpha = 0.8;",
  },
  difficult: {
    colour: "#8a5a2b",
    paint:
      "float zig = stripe(p.y + abs(q.x), 0.11); ink *= 1.0 - 0.6 * zig; alpha = max(0.35, 0.85 * max(rim, zig));",
  },
  goal: {
    colour: "#ffd23f",
    paint: "ink = mix(ink, vec3(1.0), step(0.0, q.x * q.y) * (1.0 - rim)); alpha = max(0.62, rim);",
  },
  water: {
    colour: "#1b8fe0",
    opaque: true,
    paint: `float wave = stripe(p.y * 0.7 + 0.12 * sin(p.x * 2.6), 0.045) * step(0.0, sin(p.x * 1.1 + floor(p.y * 0.7) * 2.4));
      ink = mix(ink * (0.7 + 0.6 * exp(-edge)), vec3(0.8, 0.95, 1.0), max(rim, 0.7 * wave));`,
  },
  lava: {
    colour: "#ff4a0d",
    opaque: true,
    paint: `vec2 w = p * 1.3 + 0.9 * sin(p.yx * 1.1 + 1.7 * sin(p * 0.6));
      float vein = abs(sin(w.x) + sin(w.y));
      ink = mix(mix(vec3(1.0, 0.72, 0.08), ink, smoothstep(0.0, 0.45, vein)), ink * 0.2, max(rim, smoothstep(0.9, 1.5, vein)));`,
  },
  fog: {
    colour: "#59607f",
    opaque: true,
    paint: `vec2 w = p * 0.33 + 0.8 * sin(p.yx * 0.27 + 1.3 * sin(p * 0.19));
      float billow = 0.5 + 0.2 * (sin(w.x) + sin(w.y)) + 0.1 * sin(2.3 * w.x + 1.0) * sin(2.7 * w.y);
      ink *= 0.45 + 1.5 * billow * billow;`,
  },
  mist: {
    colour: "#737aa3",
    paint: `float along = p.x + p.y;
      float wisp = sin(along * 0.5 + 1.4 * sin(vPlace.z * 0.8)) * sin(vPlace.z * 0.6 + along * 0.23);
      ink *= 0.85 + 0.3 * wisp; alpha = 0.8 + 0.1 * wisp;`,
  },
  // The eye's ray is followed down to the wall of a pit, which is not really there.
  abyss: {
    colour: "#6b6f85",
    opaque: true,
    paint: `vec3 ray = normalize(vPlace - cameraPosition);
      vec2 toWall = (mix(vSpan.xy, vSpan.zw, step(0.0, ray.xy)) - p) / ray.xy;
      vec3 wall = vPlace + ray * min(toWall.x, toWall.y);
      float course = (vPlace.z - wall.z) / 1.2;
      float along = toWall.x < toWall.y ? wall.y : wall.x;
      float joint = max(stripe(course + 0.5, 0.03), stripe(along / 4.0 + floor(course) / 2.0, 0.01));
      ink *= (toWall.x < toWall.y ? 0.6 : 0.9) * (1.0 - 0.6 * joint) * exp(-course * 1.25);
      ink += vec3(0.002, 0.002, 0.008);`,
  },
};

const VARYINGS = "varying vec3 vPlace; varying vec4 vSpan; varying vec3 vInk;";

const VERTEX = `attribute vec4 span; attribute vec3 ink; ${VARYINGS}
void main() {
  vPlace = position; vSpan = span; vInk = ink;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}`;

const fragment = (paint: string) => `${VARYINGS}
float below(float value, float limit) { return clamp((limit - value) / (fwidth(value) + 1e-4) + 0.5, 0.0, 1.0); }
float stripe(float value, float width) { return below(abs(fract(value) - 0.5), width); }
void main() {
  vec2 p = vPlace.xy;
  vec2 q = fract(p) - 0.5;
  vec2 margins = min(p - vSpan.xy, vSpan.zw - p);
  float edge = min(margins.x, margins.y);
  float rim = 1.0 - smoothstep(0.08, 0.13, edge);
  vec3 ink = vInk;
  float alpha = 1.0;
  ${paint}
  gl_FragColor = vec4(ink, alpha);
  #include <colorspace_fragment>
}`;

const materials = new Map<Style, ShaderMaterial>();

export function patternMaterial(style: Style): ShaderMaterial {
  const material =
    materials.get(style) ??
    new ShaderMaterial({
      vertexShader: VERTEX,
      fragmentShader: fragment(DESIGNS[style].paint),
      transparent: !DESIGNS[style].opaque,
      depthWrite: Boolean(DESIGNS[style].opaque),
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -2,
    });
  materials.set(style, material);
  return material;
}
