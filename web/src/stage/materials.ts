/** Materials are shared, and live as long as the page. */
import {
  CanvasTexture,
  type ColorRepresentation,
  FrontSide,
  type Material,
  MeshBasicMaterial,
  type MeshBasicMaterialParameters,
  MeshPhongMaterial,
  type MeshPhongMaterialParameters,
  SRGBColorSpace,
} from "three";

/**
 * Draws the seam round each piece: a dark hairline, and a bright rounded edge beside it.
 * `inset` is the place from the middle of the part's bounds, and `extent` half their size.
 */
function withSeams<Kind extends Material>(material: Kind, bright = false): Kind {
  if (bright) material.defines = { ...material.defines, BRIGHT_EDGES: "" };
  material.onBeforeCompile = (shader) => {
    const varyings = "varying vec3 vInset; varying vec3 vExtent;\n";
    shader.vertexShader =
      `attribute vec3 inset; attribute vec3 extent; ${varyings}${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "#include <begin_vertex>\n vInset = inset; vExtent = extent;",
      );
    shader.fragmentShader = (varyings + shader.fragmentShader).replace(
      "#include <color_fragment>",
      `#include <color_fragment>
      vec3 gap = vExtent - abs(vInset);
      vec3 pixel = fwidth(vInset) + 1e-4;
      vec3 seam = clamp((0.016 - gap) / pixel + 0.75, 0.0, 1.0) * min(vec3(1.0), 0.06 / pixel);
      vec3 edge = clamp((0.06 - gap) / pixel, 0.0, 1.0);
      diffuseColor.rgb += (diffuseColor.rgb * 0.12 + 0.012) * max(edge.x, max(edge.y, edge.z));
      diffuseColor.rgb *= 1.0 - 0.62 * max(seam.x, max(seam.y, seam.z));
      #ifdef BRIGHT_EDGES
        vec3 glow = clamp((0.05 - gap) / pixel + 0.8, 0.0, 1.0);
        diffuseColor = mix(diffuseColor, vec4(1.3, 1.3, 1.3, 1.0), max(glow.x, max(glow.y, glow.z)));
      #endif`,
    );
  };
  return material;
}

function plastic(more: MeshPhongMaterialParameters = {}): MeshPhongMaterial {
  return new MeshPhongMaterial({ specular: "#3a3a3a", shininess: 70, shadowSide: FrontSide, ...more });
}

const CLEAR = { transparent: true, opacity: 0.55, depthWrite: false, specular: "#999", emissive: "#181c20" };

/** For instanced pieces and studs, which bring a colour each. */
export const BRICK = withSeams(plastic());
export const GLASS = withSeams(plastic(CLEAR));
export const STUD = plastic({ vertexColors: true });
export const GLASS_STUD = plastic({ ...CLEAR, vertexColors: true });

/** For merged models, whose vertices have the colours. */
export const MODEL = withSeams(plastic({ vertexColors: true }));
export const MODEL_GLASS = withSeams(plastic({ ...CLEAR, vertexColors: true }));
export const WRECK = withSeams(plastic({ vertexColors: true, color: "#8a817a", specular: "#000" }));
export const TOY = plastic({ vertexColors: true, specular: "#555", emissive: "#0c0c0c" });
export const GLOW = new MeshBasicMaterial({ vertexColors: true });
export const PHANTOM = plastic({ vertexColors: true, transparent: true, opacity: 0.6, emissive: "#2a3a50" });
export const DOOMED = plastic({ color: "#ff3b30", transparent: true, opacity: 0.6, emissive: "#601008" });

const ghosts = new Map<string, Material>();

/** A see-through tint, which wins over a solid piece in the same place. */
export function ghost(colour: ColorRepresentation, opacity = 0.55): Material {
  const key = `${JSON.stringify(colour)} ${opacity}`;
  let material = ghosts.get(key);
  if (!material) {
    const tint = { color: colour, emissive: colour, emissiveIntensity: 0.35, transparent: true, opacity };
    material = withSeams(
      plastic({ ...tint, polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -4 }),
      true,
    );
    ghosts.set(key, material);
  }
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
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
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
