import { ClipboardPaste, HeartPulse, ScrollText, UserPlus } from "lucide-preact";
import type { Feature, TargetProps } from "../shell/plugs";
import { aim as aimed, figureById, isGm, narrow, send, you } from "../state";
import { Button, PictureButton } from "../ui";
import { GM_DEEDS, GmButtons } from "./gm";
import { makeHero } from "./HeroMaker";
import { SheetPanel, showSheet } from "./SheetPanel";
import { pasteStatBlock } from "./StatBlockPaste";
import "./sheets.css";
import "./maker.css";

function NewHeroChoices() {
  if (you.value.role === "spectator") return null;
  return (
    <>
      <PictureButton
        class="new-hero"
        icon={UserPlus}
        tone="green"
        label="Make your own"
        note="Dress a figure and share out its dice."
        onClick={() => makeHero()}
      />
      <PictureButton
        class="new-hero"
        icon={ClipboardPaste}
        label="Paste a stat block"
        note="Bring a hero from another D6 game."
        onClick={pasteStatBlock}
      />
    </>
  );
}

function FigureRow({ aim }: TargetProps) {
  const figure = typeof aim.target === "string" ? figureById(aim.target) : undefined;
  if (!figure?.standing) return null;
  const look = (id: string) => {
    if (narrow.value) aimed.value = null;
    showSheet(id);
  };
  return (
    <div class="row">
      <Button icon={ScrollText} onClick={() => look(figure.id)}>
        See sheet
      </Button>
      {isGm.value && figure.out && (
        <Button icon={HeartPulse} onClick={() => send({ type: "Restore", figure: figure.id })}>
          Restore
        </Button>
      )}
    </div>
  );
}

export const sheetsFeature: Feature = {
  panels: [{ id: "sheet", label: "Sheet", icon: ScrollText, Body: SheetPanel }],
  menu: [
    ...GM_DEEDS.map((deed) => ({ ...deed, section: "Game", roles: ["gm"] }) as const),
    {
      section: "Table",
      label: "Make a hero",
      icon: UserPlus,
      roles: ["gm", "player"],
      run: () => makeHero(),
    },
    {
      section: "Table",
      label: "Paste a stat block",
      icon: ClipboardPaste,
      roles: ["gm", "player"],
      run: pasteStatBlock,
    },
  ],
  turnButtons: [GmButtons],
  targetRows: [FigureRow],
  heroChoices: [NewHeroChoices],
};
