import { type Piece, picture } from "../../stage";
import { loadParts, useLoad } from "../../state";

let queue: Promise<unknown> = Promise.resolve();

/** Pictures are taken one at a time, so that a page of them never holds up typing. */
function inTurn(pieces: readonly Piece[], size: number): Promise<string> {
  const taken = queue
    .then(() => new Promise(requestAnimationFrame))
    .then(() => picture(pieces, loadParts, { size }));
  queue = taken.catch(() => null);
  return taken;
}

/** Empty until it is taken, and without WebGL. */
export function Snapshot({ id, pieces, size }: { id: string; pieces?: readonly Piece[]; size: number }) {
  const { result } = useLoad(() => (pieces ? inTurn(pieces, size) : null), `${id} ${pieces?.length}`);
  return <span class="snapshot">{result && <img src={result} alt="" draggable={false} />}</span>;
}
