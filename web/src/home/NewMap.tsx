import { useState } from "preact/hooks";
import { Button, Dialog, openDialog, TextField } from "../ui";
import { GroundFields, type Start, USUAL_START } from "../workshop/scenes/GroundFields";

const USUAL_TITLE = "A new adventure";

type Begin = (title: string, start: Start) => void;

export function askNewMap(kind: Start["kind"], begin: Begin): void {
  openDialog((close) => <NewMap kind={kind} begin={begin} onClose={close} />);
}

function NewMap({ kind, begin, onClose }: { kind: Start["kind"]; begin: Begin; onClose(): void }) {
  const [title, setTitle] = useState("");
  const [start, setStart] = useState({ ...USUAL_START, kind });

  function create() {
    onClose();
    begin(title.trim() || USUAL_TITLE, start);
  }

  const footer = (
    <Button kind="primary" onClick={create}>
      Create
    </Button>
  );
  return (
    <Dialog title="A new campaign" onClose={onClose} footer={footer}>
      <TextField
        label="Title"
        placeholder={USUAL_TITLE}
        maxLength={80}
        autofocus
        value={title}
        onChange={setTitle}
      />
      <GroundFields value={start} onChange={setStart} />
    </Dialog>
  );
}
