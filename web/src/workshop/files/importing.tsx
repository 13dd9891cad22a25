/** What becomes of a file that the GM drops or chooses. */

import { Castle, FolderPlus, PencilRuler, Play } from "lucide-preact";
import type { Imported, LoosePieces, Started } from "../../api/types";
import { hasBoard, narrow, openPanel } from "../../state";
import { chooseFiles, confirm, Dialog, openDialog, PictureButton, toast } from "../../ui";
import { prepare, prepareNew } from "../scenes/backstage";
import { backstage, MAP_PANEL } from "../state";
import { holdModel } from "../tools/model";
import { showReport } from "./Report";
import { type Fields, upload } from "./upload";

const MODELS = [".ldr", ".mpd", ".io", ".dat"];
const SCENARIOS = [".studwise", ".toml", ".zip"];
export const OPENABLE = [...MODELS, ...SCENARIOS];

function ofKind(suffixes: string[]) {
  return ({ name }: File) => suffixes.some((suffix) => name.toLowerCase().endsWith(suffix));
}

function nameOf(files: File[]): string {
  return files.length === 1 ? files[0].name : `${files.length} files`;
}

/** True if the new campaign is on the table. */
export async function startCampaign(name: string, fields: Fields): Promise<boolean> {
  const started = await upload<Started>(name, "api/campaigns", fields);
  if (started?.model) showReport(started.model);
  return started !== null;
}

export function campaignFrom(files: File[], fields: Fields = {}): Promise<boolean> {
  return startCampaign(nameOf(files), { ...fields, start: "files", files });
}

async function asScene(files: File[], go: boolean): Promise<void> {
  let model: Imported | null = null;
  const add = async () => {
    model = await upload<Imported>(nameOf(files), "api/models/scene", { files, go });
  };
  await (go ? add() : prepareNew(add));
  if (!model) return;
  if (!go) openPanel(MAP_PANEL);
  else if (backstage.value) await prepare(null);
  showReport(model);
}

async function asBuilding(files: File[]): Promise<void> {
  const loose = await upload<LoosePieces>(nameOf(files), "api/models/pieces", { files });
  if (!loose) return;
  if (!narrow.value) openPanel(MAP_PANEL);
  holdModel(loose);
  showReport(loose.model, true);
}

export async function chooseBuilding(): Promise<void> {
  const files = await chooseFiles(MODELS.join());
  if (files.length) await asBuilding(files);
}

export async function chooseAndOffer(): Promise<boolean> {
  const files = await chooseFiles(OPENABLE.join());
  if (files.length) offer(files);
  return files.length > 0;
}

export async function offer(files: File[]): Promise<void> {
  const name = nameOf(files);
  if (files.some(ofKind(SCENARIOS))) {
    const text = "It opens for everyone as a new campaign. This one is saved, and stays on the home screen.";
    if (await confirm({ title: `Open ${name}?`, text, yes: "Open" })) await campaignFrom(files);
  } else if (files.some(ofKind(MODELS))) {
    openDialog((close) => <Uses files={files} onClose={close} />);
  } else {
    toast(`Studwise cannot open ${name}. It opens models (.ldr, .mpd, .io) and scenarios (.studwise).`, {
      problem: true,
    });
  }
}

function Uses({ files, onClose }: { files: File[]; onClose(): void }) {
  const use = (action: () => unknown) => () => {
    onClose();
    action();
  };
  return (
    <Dialog title={nameOf(files)} onClose={onClose}>
      <p class="muted">What shall it be?</p>
      <div class="pair">
        <PictureButton
          label="Play in it now"
          note="A new scene. The heroes go there."
          icon={Play}
          tone="green"
          onClick={use(() => asScene(files, true))}
        />
        <PictureButton
          label="A scene for later"
          note="You prepare it backstage."
          icon={PencilRuler}
          tone="purple"
          onClick={use(() => asScene(files, false))}
        />
        <PictureButton
          label="A building"
          note="You set it down on this map."
          icon={Castle}
          tone="orange"
          disabled={!hasBoard.value}
          onClick={use(() => asBuilding(files))}
        />
        <PictureButton
          label="A new campaign"
          note="With new heroes. This one is kept."
          icon={FolderPlus}
          onClick={use(() => campaignFrom(files))}
        />
      </div>
    </Dialog>
  );
}
