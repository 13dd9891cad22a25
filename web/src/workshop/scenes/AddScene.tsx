import { Upload } from "lucide-preact";
import { useState } from "preact/hooks";
import { openPanel, send, view } from "../../state";
import { Button, Dialog, openDialog, TextField } from "../../ui";
import { chooseAndOffer } from "../files/importing";
import { MAP_PANEL } from "../state";
import { prepareNew } from "./backstage";
import { GroundFields, groundOf, USUAL_START } from "./GroundFields";

export function showAddScene(): void {
  openDialog((close) => <AddScene onClose={close} />);
}

function AddScene({ onClose }: { onClose(): void }) {
  const [name, setName] = useState("");
  const [start, setStart] = useState(USUAL_START);
  const [adding, setAdding] = useState(false);
  const usualName = `Scene ${Object.keys(view.value.scenes).length + 1}`;

  async function add() {
    const ground = groundOf(start);
    setAdding(true);
    const added = await prepareNew(() => send({ type: "AddScene", name: name.trim() || usualName, ground }));
    setAdding(false);
    if (added) onClose();
    if (added && ground) openPanel(MAP_PANEL);
  }

  const footer = (
    <>
      <Button icon={Upload} onClick={async () => (await chooseAndOffer()) && onClose()}>
        From a model
      </Button>
      <Button kind="primary" disabled={adding} onClick={add}>
        Add the scene
      </Button>
    </>
  );
  return (
    <Dialog title="Add a scene" onClose={onClose} footer={footer}>
      <TextField
        label="Name"
        placeholder={usualName}
        maxLength={80}
        autofocus
        value={name}
        onChange={setName}
      />
      <GroundFields value={start} onChange={setStart} />
      <p class="muted small">
        You prepare it backstage. The players stay where they are until you bring them.
      </p>
    </Dialog>
  );
}
