import { useEffect, useState } from "preact/hooks";
import { type Piece, picture } from "../../stage";
import { loadParts } from "../../state";

let queue = Promise.resolve();

/** Empty until it is taken, and without WebGL. They are taken one at a time, and never hold up typing. */
export function Snapshot({ pieces, size }: { pieces?: readonly Piece[]; size: number }) {
  const [source, setSource] = useState("");
  useEffect(() => {
    let wanted = true;
    queue = queue.then(async () => {
      if (!wanted || !pieces) return;
      await new Promise((resume) => setTimeout(resume));
      setSource(await picture(pieces, loadParts, { size }).catch(() => ""));
    });
    return () => {
      wanted = false;
    };
  }, [pieces]);
  return <span class="snapshot">{source && <img src={source} alt="" draggable={false} />}</span>;
}
