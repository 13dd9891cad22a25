/** A short list of pieces as one object: a thing, a ghost, a flying brick. */
import { Box3, type BufferGeometry, Group, type Material, Mesh, Quaternion, Vector3 } from "three";
import { box, dye, fill, merged } from "../kit";
import { MODEL, MODEL_GLASS } from "../materials";
import { paint } from "../palette";
import { UP, Veil } from "../space";
import type { Colour } from "../types";
import { regionPaint } from "./batches";
import { type Fitted, markSeams, SEAMLESS } from "./parts";
import { eachStud, FINE_STUD, PLAIN_STUD } from "./stud";

/** With more studs than this, a model gets the plain ones. */
const MOST_FINE_STUDS = 200;

function studAt(form: BufferGeometry, foot: Vector3, axis: Vector3): BufferGeometry {
  const stud = form.clone().applyQuaternion(new Quaternion().setFromUnitVectors(UP, axis));
  fill(stud, "inset", [0, 0, 0]);
  return fill(stud, "extent", [SEAMLESS, SEAMLESS, SEAMLESS]).translate(foot.x, foot.y, foot.z);
}

function solidMesh(geometries: BufferGeometry[], material: Material): Mesh {
  const mesh = new Mesh(merged(geometries), material);
  mesh.receiveShadow = true;
  if (material.transparent) mesh.renderOrder = Veil.ghost;
  return mesh;
}

/** In the pieces' own colours, unless given a material. */
export function buildModel(pieces: readonly Fitted[], material?: Material): Group {
  const solid: BufferGeometry[] = [];
  const clear: BufferGeometry[] = [];
  const studs = pieces.reduce((sum, { part }) => sum + part.studs.length / 3, 0);
  const form = studs > MOST_FINE_STUDS ? PLAIN_STUD : FINE_STUD;
  for (const fitted of pieces) {
    const add = (geometry: BufferGeometry, code?: number) => {
      const paint = regionPaint(fitted, code);
      (paint.clear && !material ? clear : solid).push(dye(geometry, paint.colour));
    };
    for (const { geometry, colour } of fitted.part.regions)
      add(geometry.clone().applyMatrix4(fitted.matrix), colour);
    eachStud(fitted, (foot, axis) => add(studAt(form, foot, axis)));
  }
  const model = new Group();
  if (solid.length) model.add(solidMesh(solid, material ?? MODEL));
  if (clear.length) model.add(solidMesh(clear, MODEL_GLASS));
  return model;
}

/** A plain brick about the origin, for when only its colour is known. */
export function looseBrick(width: number, depth: number, colour: Colour): BufferGeometry {
  const size = new Vector3(width, depth, 1.2);
  const body = box(width, depth, size.z).deleteAttribute("uv");
  const solids = [
    markSeams(fill(body, "color", [1, 1, 1]), new Box3().setFromCenterAndSize(new Vector3(), size)),
  ];
  for (let x = 0.5; x < width; x++) {
    for (let y = 0.5; y < depth; y++) {
      solids.push(studAt(FINE_STUD, new Vector3(x - width / 2, y - depth / 2, size.z / 2), UP));
    }
  }
  return dye(merged(solids), paint(colour).colour);
}

const LOOSE_SIZES = [
  [2, 1],
  [1, 1],
  [2, 2],
  [3, 1],
  [2, 1],
];
const GOLDEN_ANGLE = 2.39996;
const MOST_IN_A_PILE = 22;

/** A heap that looks the same on every screen. */
export function buildPile(bricks: number, colours: readonly Colour[]): Group {
  const count = Math.min(Math.max(bricks, 1), MOST_IN_A_PILE);
  const spread = Math.sqrt(count);
  const heap = Array.from({ length: count }, (_, index) => {
    const [width, depth] = LOOSE_SIZES[index % LOOSE_SIZES.length];
    const out = Math.sqrt((index + 0.2) / count);
    return looseBrick(width, depth, colours[index % colours.length] ?? "#9aa0a6")
      .scale(0.62, 0.62, 0.62)
      .rotateX(Math.sin(index * 5.1 + 1) * 0.7)
      .rotateZ(index * 1.3 + 0.4)
      .translate(out * spread * 0.42, 0, 0.55 + (1 - out) * (spread - 1) * 0.42)
      .rotateZ(index * GOLDEN_ANGLE);
  });
  return new Group().add(solidMesh(heap, MODEL));
}
