import type { PackedPieces } from "../api/types";
import { type Piece, picture } from "../stage";
import { loadParts, unpack, useLoad } from "../state";

export function unpacked(model: unknown): Piece[] {
  return unpack(model as PackedPieces);
}

/** Undefined until it is drawn, and in a browser that cannot draw it. */
export function usePicture(model: readonly Piece[], size = 160): string | undefined {
  const key = model.map(({ id, colour }) => `${id} ${colour}`).join();
  return useLoad(() => (model.length ? picture(model, loadParts, { size }) : null), key).result;
}

export function ModelPicture({ model }: { model: readonly Piece[] }) {
  const source = usePicture(model, 200);
  return <span class="model-picture">{source && <img src={source} alt="" />}</span>;
}
