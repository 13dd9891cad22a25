/**
 * How plastic takes the light. Bricks are mostly flat, so the light is worked out at the corners, in sun and
 * in shade, and each pixel only chooses between the two. That keeps phones and software renderers quick.
 */
import {
  Color,
  type ColorRepresentation,
  FrontSide,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  UniformsLib,
  UniformsUtils,
  Vector3,
} from "three";

export const TO_SUN = new Vector3(-0.42, -0.62, 0.78).normalize();

export const SHADOW_TEXELS = 2048;

const SHARED = `
#if defined(SHADOWED) && NUM_DIR_LIGHT_SHADOWS > 0
  #define IN_SUN
  varying vec3 vFromSun;
  varying vec3 vShaded;
#endif
varying vec3 vLit;
#ifdef SEAMS
  varying vec3 vInset;
  varying vec3 vExtent;
#endif
#ifdef GRAIN
  varying vec2 vGrain;
#endif
`;

const VERTEX = `${SHARED}
uniform vec3 tint;
uniform float gloss;
uniform float glow;
#ifdef IN_SUN
  uniform mat4 directionalShadowMatrix[1];
#endif
#ifdef SEAMS
  // The place from the middle of the part's bounds, and half their size.
  attribute vec3 inset;
  attribute vec3 extent;
#endif
const vec3 TO_SUN = vec3(${TO_SUN.toArray()});

vec3 forScreen(vec3 light) { return pow(light, vec3(1.0 / 2.2)); }

void main() {
  vec4 place = vec4(position, 1.0);
  vec3 facing = normal;
  vec3 colour = tint;
  #ifdef USE_INSTANCING
    place = instanceMatrix * place;
    facing = mat3(instanceMatrix) * facing;
  #endif
  #ifdef USE_INSTANCING_COLOR
    colour *= instanceColor;
  #endif
  #ifdef USE_COLOR
    colour *= color;
  #endif
  place = modelMatrix * place;
  facing = normalize(mat3(modelMatrix) * facing);
  gl_Position = projectionMatrix * (viewMatrix * place);

  vec3 toEye = normalize(cameraPosition - place.xyz);
  float head = max(dot(facing, toEye), 0.0);
  float sun = max(dot(facing, TO_SUN), 0.0);
  // The sky, a lamp at the eye, and some bounce from the east, so that no two faces of a brick look alike.
  vec3 ambient = vec3(0.94, 0.98, 1.08) * (0.34 + 0.11 * facing.z + 0.17 * head + 0.04 * facing.x) + glow;
  vec3 shaded = colour * ambient + gloss * 0.05 * pow(1.0 - head, 4.0);
  float glint = pow(max(dot(facing, normalize(TO_SUN + toEye)), 0.0), 48.0);
  vLit = forScreen(shaded + colour * vec3(0.74, 0.69, 0.59) * sun + gloss * 0.1 * glint);

  #ifdef IN_SUN
    vShaded = forScreen(shaded);
    // Looking up the shadow from a few texels off the face keeps it from shading itself.
    float texel = 1.0 / (${SHADOW_TEXELS}.0 * length(directionalShadowMatrix[0][0].xy));
    vFromSun = (directionalShadowMatrix[0] * (place + vec4(facing * texel * 2.0, 0.0))).xyz;
  #endif
  #ifdef SEAMS
    vInset = inset;
    vExtent = extent;
  #endif
  #ifdef GRAIN
    vGrain = uv / vec2(70.0, 36.0);
  #endif
}`;

const FRAGMENT = `${SHARED}
uniform float opacity;
uniform sampler2D grain;
#ifdef IN_SUN
  uniform sampler2DShadow directionalShadowMap[1];
#endif

float most(vec3 each) { return max(each.x, max(each.y, each.z)); }

void main() {
  vec4 colour = vec4(vLit, opacity);
  #ifdef IN_SUN
    const vec3 BLUR = vec3(0.5, 0.5, 0.0) / ${SHADOW_TEXELS}.0;
    float sun = textureLod(directionalShadowMap[0], vFromSun - BLUR, 0.0);
    sun += textureLod(directionalShadowMap[0], vFromSun + BLUR, 0.0);
    colour.rgb = mix(vShaded, vLit, 0.12 + 0.44 * sun);
  #endif
  #ifdef GRAIN
    colour.rgb *= texture2D(grain, vGrain).rgb;
  #endif
  #ifdef SEAMS
    vec3 gap = vExtent - abs(vInset);
    vec3 sharpness = 1.0 / (fwidth(vInset) + 1e-4);
    #if SEAMS == 2
      colour = mix(colour, vec4(1.0), clamp(most((0.05 - gap) * sharpness) + 0.7, 0.0, 0.9));
    #else
      // A dark hairline, which fades with distance, and a bright rounded edge beside it.
      float seam = most(clamp((0.016 - gap) * sharpness + 0.8, 0.0, 1.0) * min(vec3(1.0), 0.09 * sharpness));
      float edge = clamp(most((0.06 - gap) * sharpness), 0.0, 1.0);
      colour.rgb = (colour.rgb + 0.035 * edge) * (1.0 - 0.42 * seam);
    #endif
  #endif
  gl_FragColor = colour;
}`;

export interface Finish extends ShaderMaterialParameters {
  tint?: ColorRepresentation;
  gloss?: number;
  /** Light of its own, as a share of its colour. */
  glow?: number;
  /** Lines along each piece's edges. */
  seams?: "dark" | "bright";
  shadowed?: boolean;
  grain?: Texture;
}

export function plastic(finish: Finish = {}): ShaderMaterial {
  const { tint = "#fff", gloss = 1, glow = 0, opacity = 1, seams, shadowed = false, grain, ...more } = finish;
  const own = Object.entries({ tint: new Color(tint), gloss, glow, opacity, grain });
  return new ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    defines: {
      SHADOWED: shadowed,
      GRAIN: Boolean(grain),
      SEAMS: seams ? { dark: 1, bright: 2 }[seams] : false,
    },
    uniforms: {
      ...(shadowed ? UniformsUtils.clone(UniformsLib.lights) : {}),
      ...Object.fromEntries(own.map(([name, value]) => [name, { value }])),
    },
    lights: shadowed,
    transparent: opacity < 1,
    shadowSide: FrontSide,
    ...more,
  });
}
