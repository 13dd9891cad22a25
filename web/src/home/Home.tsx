/** Where the GM starts, resumes and lists campaigns. */

import { Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { AdventureCard, GroundInput, PackedPieces, Shelf } from "../api/types";
import { http, openPanel, unpack, useLoad } from "../state";
import { chooseFiles, Dialog, Loading, openDialog, Problem } from "../ui";
import { dropTaker } from "../workshop/files/DropZone";
import { campaignFrom, OPENABLE, startCampaign } from "../workshop/files/importing";
import type { Fields } from "../workshop/files/upload";
import { type Block, Sketch } from "../workshop/pictures/Sketch";
import { Snapshot } from "../workshop/pictures/Snapshot";
import { SKETCHES } from "../workshop/pictures/sketches";
import { NewMap } from "../workshop/scenes/NewMap";
import { MAP_PANEL } from "../workshop/state";
import { Campaigns } from "./Campaigns";
import { SettingChoice } from "./SettingChoice";

export function showHome(): void {
  openDialog((close) => <Home onClose={close} />);
}

function Home({ onClose }: { onClose(): void }) {
  const { result: shelf, refusal } = useLoad(() => http<Shelf>("api/campaigns"), "once");
  const [rules, setRules] = useState<string | File>("");
  const setting: Fields = rules instanceof File ? { setting_file: rules } : { setting: rules };

  async function begin(name: string, fields: Fields): Promise<boolean> {
    const begun = await startCampaign(name, { ...setting, ...fields });
    if (begun) onClose();
    return begun;
  }

  async function beginMap(title: string, ground: GroundInput | null) {
    const begun = await begin(title, { title, start: ground ? "baseplate" : "no_board", ...ground });
    if (begun && ground) openPanel(MAP_PANEL);
  }

  function askNewMap(kind: "baseplate" | "noBoard") {
    openDialog((close) => (
      <NewMap
        title="A new campaign"
        usualName="A new adventure"
        kind={kind}
        note="The campaign on the table is saved, and you can resume it here."
        yes="Create"
        onCreate={beginMap}
        onClose={close}
      />
    ));
  }

  async function open(files: File[]) {
    if (files.length && (await campaignFrom(files, setting))) onClose();
  }

  useEffect(() => {
    dropTaker.value = open;
    return () => (dropTaker.value = null);
  }, [rules]);

  return (
    <Dialog title="Studwise" onClose={onClose}>
      <div class="home">
        {refusal ? <Problem>{refusal.reason}</Problem> : !shelf && <Loading />}
        {shelf && (
          <>
            <div class="stack">
              <h3>Start an adventure</h3>
              <div class="adventures">
                {shelf.adventures.map((card) => (
                  <Adventure
                    key={card.name}
                    card={card}
                    onClick={() => begin(card.title, { start: "adventure", adventure: card.name })}
                  />
                ))}
              </div>
              <h3>Make your own</h3>
              <div class="own-starts">
                <OwnStart
                  label="New map"
                  note="Build on a baseplate, or in ready-made rooms."
                  blocks={SKETCHES.baseplate}
                  onClick={() => askNewMap("baseplate")}
                />
                <OwnStart
                  label="Open a file"
                  note="Your own model, or a scenario. Or just drop it here."
                  blocks={SKETCHES.model}
                  onClick={async () => open(await chooseFiles(OPENABLE.join()))}
                />
                <OwnStart
                  label="No board"
                  note="Sheets, dice and turns for play with real bricks."
                  blocks={SKETCHES.noBoard}
                  onClick={() => askNewMap("noBoard")}
                />
              </div>
            </div>
            <div class="stack">
              <h3>Your campaigns</h3>
              <Campaigns shelf={shelf} onDone={onClose} />
              <SettingChoice shipped={shelf.settings} value={rules} onChange={setRules} />
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

function Adventure({ card: { name, title, about }, onClick }: { card: AdventureCard; onClick(): void }) {
  const { result: map } = useLoad(() => http<PackedPieces>(`api/adventures/${name}/map`), name);
  return (
    <button type="button" class="adventure picture-button" onClick={onClick}>
      <span class="adventure-cover">
        {map?.rows.length === 0 ? (
          <Sketch blocks={SKETCHES.noBoard} />
        ) : (
          <Snapshot pieces={map && unpack(map)} size={464} />
        )}
        <Play class="adventure-play" aria-hidden="true" />
      </span>
      <strong>{title}</strong>
      <span class="picture-note">{about}</span>
    </button>
  );
}

function OwnStart(props: { label: string; note: string; blocks: readonly Block[]; onClick(): void }) {
  return (
    <button type="button" class="own-start picture-button" onClick={props.onClick}>
      <Sketch blocks={props.blocks} />
      <span>
        <strong>{props.label}</strong>
        <span class="picture-note">{props.note}</span>
      </span>
    </button>
  );
}
