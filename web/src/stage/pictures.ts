/** Still pictures of figures and models, as PNG data addresses. */
import { Box3, MathUtils, Mesh, type Object3D, PerspectiveCamera, Vector3, type WebGLRenderer } from "three";
import { buildModel } from "./bricks/model";
import { Parts } from "./bricks/parts";
import { Puppet } from "./figures/puppet";
import { discard } from "./kit";
import { MODEL, POSED } from "./materials";
import { paint } from "./palette";
import { UP } from "./space";
import type { Look, Piece, StageOptions } from "./types";
import { cornersOf, placeToSee } from "./view/camera";
import { makeRenderer } from "./view/room";

const MOST_KEPT = 500;
const BUST = new Box3(new Vector3(-1.15, -0.3, 2.9), new Vector3(1.15, 0.3, 5.45));
const kept = new Map<string, string>();
let renderer: WebGLRenderer | undefined;
let parts: Parts | undefined;
let hasColours = false;

function photograph(subject: Object3D, bounds: Box3, back: Vector3, size: number): string {
  renderer ??= makeRenderer();
  const lens = new PerspectiveCamera(20);
  const spread = Math.tan(MathUtils.degToRad(lens.fov / 2)) * 0.97;
  lens.up.copy(UP);
  lens.lookAt(back.clone().negate());
  lens.position.copy(placeToSee(cornersOf(bounds), back.normalize(), spread, spread));
  const distance = bounds.getCenter(new Vector3()).distanceTo(lens.position);
  Object.assign(lens, { near: distance / 4, far: distance * 2 }).updateProjectionMatrix();
  subject.traverse((part) => {
    if (part instanceof Mesh && part.material === MODEL) part.material = POSED;
  });
  renderer.setSize(size, size, false);
  renderer.render(subject, lens);
  discard(subject);
  return renderer.domElement.toDataURL();
}

function remembered(about: unknown, make: () => string): string {
  const key = JSON.stringify(about);
  const picture = kept.get(key) ?? make();
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, picture);
  return picture;
}

/** Head and shoulders, or with `full` the whole figure. */
export function portrait(look: Look, { size = 128, full = false } = {}): string {
  return remembered([look, size, full, paint(look.torso)], () => {
    const puppet = new Puppet(look).rotateZ(Math.PI);
    const bounds = full ? new Box3().setFromObject(puppet) : BUST;
    return photograph(puppet, bounds, new Vector3(-0.32, -1, 0.16), size);
  });
}

/** Portraits need the list of colours. A stage fetches it by itself. */
export async function loadColours(loadParts: StageOptions["loadParts"]): Promise<Parts> {
  parts ??= new Parts(loadParts);
  if (!hasColours) await parts.request([]);
  hasColours = true;
  return parts;
}

export async function picture(
  pieces: readonly Piece[],
  loadParts: StageOptions["loadParts"],
  { size = 160 } = {},
) {
  const store = await loadColours(loadParts);
  await store.load(pieces);
  const fitted = store.fit(pieces);
  return remembered(
    [pieces.map(({ shape, x, y, h, colour }) => [shape.part, shape.transform, x, y, h, colour]), size],
    () => {
      // Models face north, so they are turned to show their fronts.
      const model = buildModel(fitted).rotateZ(Math.PI);
      const bounds = new Box3().setFromObject(model);
      return photograph(model, bounds.isEmpty() ? BUST : bounds, new Vector3(-0.85, -1, 0.8), size);
    },
  );
}
