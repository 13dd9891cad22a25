import { TriangleAlert } from "lucide-preact";
import type { Imported } from "../../api/types";
import { Button, Dialog, Notice, openDialog } from "../../ui";
import { counted } from "./counted";
import { Suggestions } from "./Suggestions";

const PLATES_IN_A_BRICK = 3;

/** `inHand`: the model is yet to be set down, as a building. */
export function showReport(model: Imported, inHand = false): void {
  openDialog((close) => {
    const footer = (
      <Button kind="primary" autofocus onClick={close}>
        {inHand ? "Set it down" : "To the board"}
      </Button>
    );
    return (
      <Dialog title={model.title} onClose={close} footer={footer}>
        <Report model={model} />
        {!inHand && <Suggestions />}
      </Dialog>
    );
  });
}

function Report({ model }: { model: Imported }) {
  const [width, depth, height] = model.size;
  const unknown = Object.entries(model.unknown).sort(([, one], [, other]) => other - one);
  const unknownPieces = unknown.reduce((sum, [, count]) => sum + count, 0);
  const found = {
    Pieces: model.pieces,
    Doors: model.doors,
    Ladders: model.ladders,
    "Teleport tiles": model.teleport_tiles,
  };
  return (
    <>
      <p class="muted">
        {width} × {depth} studs, and {counted(Math.ceil(height / PLATES_IN_A_BRICK), "brick")} high.
      </p>
      <dl class="tally">
        {Object.entries(found).map(([title, count]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{count.toLocaleString()}</dd>
          </div>
        ))}
      </dl>
      {unknown.length > 0 && (
        <Notice tone="orange" icon={TriangleAlert}>
          <p>
            <strong>{counted(unknownPieces, "piece")} of unknown shape</strong>, shown as small markers that
            block nobody:
          </p>
          <p class="small">{unknown.map(([part, count]) => `${part} × ${count}`).join(", ")}</p>
        </Notice>
      )}
      {model.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </>
  );
}
