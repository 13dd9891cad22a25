import { Upload } from "lucide-preact";
import type { GroundInput } from "../../api/types";
import { openPanel, send, view } from "../../state";
import { Button, openDialog } from "../../ui";
import { chooseAndOffer } from "../files/importing";
import { MAP_PANEL } from "../state";
import { prepareNew } from "./backstage";
import { NewMap } from "./NewMap";

async function add(name: string, ground: GroundInput | null): Promise<void> {
  const added = await prepareNew(() => send({ type: "AddScene", name, ground }));
  if (added && ground) openPanel(MAP_PANEL);
}

export function showAddScene(): void {
  openDialog((close) => (
    <NewMap
      title="Add a scene"
      usualName={`Scene ${Object.keys(view.value.scenes).length + 1}`}
      note="You prepare it backstage. The players stay where they are until you bring them."
      yes="Add the scene"
      otherButton={
        <Button icon={Upload} onClick={async () => (await chooseAndOffer()) && close()}>
          From a model
        </Button>
      }
      onCreate={add}
      onClose={close}
    />
  ));
}
