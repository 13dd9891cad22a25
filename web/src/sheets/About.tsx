import { Printer, Shirt } from "lucide-preact";
import { useState } from "preact/hooks";
import type { FigureView } from "../api/types";
import { download, plays, send, showRefusal } from "../state";
import { Button, Dialog, Field, openDialog } from "../ui";
import { Dresser } from "./Dresser";
import { edit, InPlace, type SheetProps } from "./editing";

export function About({ figure, standing: { sheet } }: SheetProps) {
  if (!plays(figure)) return <p class="prose">{sheet.about || "There is nothing more to tell."}</p>;
  const text = (label: string, key: "name" | "about" | "notes", maxLength: number, rows?: number) => (
    <Field label={label}>
      <InPlace
        label={label}
        value={sheet[key]}
        rows={rows}
        maxLength={maxLength}
        onSave={(written) => send({ type: "Describe", figure: figure.id, [key]: written })}
      />
    </Field>
  );
  const print = () => download(`api/print/sheets?figure=${encodeURIComponent(figure.id)}`).catch(showRefusal);
  return (
    <>
      {text("Name", "name", 80)}
      {text("About", "about", 10_000, 2)}
      {text("Notes", "notes", 10_000, 5)}
      {figure.truth && (
        <Field label="GM’s secret note">
          <InPlace
            label="GM’s secret note"
            value={figure.truth.note}
            rows={2}
            maxLength={10_000}
            onSave={(note) => edit(figure, { note })}
          />
        </Field>
      )}
      {!figure.device && (
        <div class="row">
          <Button
            icon={Shirt}
            onClick={() => openDialog((close) => <DressUp figure={figure} onClose={close} />)}
          >
            Dress up
          </Button>
          <Button icon={Printer} onClick={print}>
            Print
          </Button>
        </div>
      )}
    </>
  );
}

function DressUp({ figure, onClose }: { figure: FigureView; onClose(): void }) {
  const [look, setLook] = useState(figure.look);
  const wear = async () => (await send({ type: "Describe", figure: figure.id, look })) && onClose();
  const footer = (
    <Button kind="primary" onClick={wear}>
      Wear this
    </Button>
  );
  return (
    <Dialog title={`Dress ${figure.name}`} wide onClose={onClose} footer={footer}>
      <Dresser look={look} onChange={setLook} />
    </Dialog>
  );
}
