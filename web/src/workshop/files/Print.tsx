import { BookOpen, Cog, IdCard, type LucideIcon, Map as MapIcon, Ruler } from "lucide-preact";
import { useState } from "preact/hooks";
import { download, hasBoard, isGm, setting, showRefusal, view } from "../../state";
import { Brick, Button, Choices, Dialog, openDialog, Switch, type Tone } from "../../ui";

type Paper = "a4" | "letter";

interface Printable {
  what: string;
  title: string;
  about: string;
  icon: LucideIcon;
  tone: Tone;
  when?(): boolean;
}

const PRINTABLES: Printable[] = [
  { what: "sheets", title: "Character sheets", about: "A page for each hero.", icon: IdCard, tone: "blue" },
  {
    what: "devices",
    title: "Device cards",
    about: "What has been built, and the blueprints.",
    icon: Cog,
    tone: "orange",
    when: () => isGm.value,
  },
  {
    what: "rules",
    title: "Rules reference",
    about: "One page, with this setting’s numbers.",
    icon: BookOpen,
    tone: "red",
  },
  {
    what: "map",
    title: "Map",
    about: "This scene from above.",
    icon: MapIcon,
    tone: "green",
    when: () => isGm.value && hasBoard.value,
  },
  {
    what: "strings",
    title: "Teleport strings",
    about: "Strips at true scale. Print at 100%.",
    icon: Ruler,
    tone: "purple",
    when: () => isGm.value && setting.value.teleports,
  },
];

const PAPER_KEY = "studwise:paper";

function usualPaper(): Paper {
  const byCountry = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  return (localStorage.getItem(PAPER_KEY) as Paper | null) ?? byCountry;
}

export function showPrint(): void {
  openDialog((close) => <Print onClose={close} />);
}

function Print({ onClose }: { onClose(): void }) {
  const [paper, setPaper] = useState(usualPaper);
  const [secrets, setSecrets] = useState(false);
  const [making, setMaking] = useState<string | null>(null);

  async function make(what: string) {
    localStorage.setItem(PAPER_KEY, paper);
    setMaking(what);
    const wishes = new URLSearchParams({ paper, secrets: String(secrets), scene: view.value.scene.id });
    await download(`api/print/${what}?${wishes}`).catch(showRefusal);
    setMaking(null);
  }

  return (
    <Dialog title="Print" onClose={onClose}>
      <Choices<Paper>
        label="Paper"
        value={paper}
        onChange={setPaper}
        options={[
          ["a4", "A4"],
          ["letter", "Letter"],
        ]}
      />
      <ul class="list">
        {PRINTABLES.filter(({ when }) => when?.() ?? true).map(({ what, title, about, icon, tone }) => (
          <li key={what} class="row nowrap">
            <Brick icon={icon} tone={tone} />
            <span class="grow">
              <strong>{title}</strong>
              <div class="muted small">{about}</div>
              {what === "map" && <Switch label="With your secrets" value={secrets} onChange={setSecrets} />}
            </span>
            <Button
              aria-label={`${title} as PDF`}
              aria-busy={making === what}
              onClick={() => making || make(what)}
            >
              {making === what ? "…" : "PDF"}
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
