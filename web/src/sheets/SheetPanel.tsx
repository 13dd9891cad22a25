import { signal } from "@preact/signals";
import { Pencil, ScrollText } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { FigureView } from "../api/types";
import { Conditions, Health } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { actor, actorId, figureById, figures, isGm, openPanel, plays } from "../state";
import { Button, Empty, type Option, Tabs } from "../ui";
import { About } from "./About";
import { GearList } from "./GearList";
import { GmSwitches } from "./GmSwitches";
import { Growth } from "./Growth";
import { GmButtons } from "./gm";
import { Skills } from "./Skills";
import { Vitals } from "./Vitals";

/** A sheet that was asked for by name. It shows until another figure is selected. */
const looked = signal<{ id: string; actor: string | null } | null>(null);

export function showSheet(id: string): void {
  looked.value = { id, actor: actorId.value };
  openPanel("sheet");
}

export function SheetPanel() {
  const asked = looked.value?.actor === actorId.value ? figureById(looked.value.id) : undefined;
  const figure = asked ?? actor.value ?? figures.value[0];
  useEffect(() => () => (looked.value = null), []);
  return (
    <>
      {isGm.value && (
        <div class="gm-buttons">
          <GmButtons />
        </div>
      )}
      {figure ? <FigureSheet figure={figure} /> : <Empty icon={ScrollText} title="Nobody is here yet" />}
    </>
  );
}

const PAGES = { Skills, Gear: GearList, Grow: Growth, About };
type Page = keyof typeof PAGES;

function FigureSheet({ figure }: { figure: FigureView }) {
  const [chosen, choose] = useState<Page>("Skills");
  const [wantsToEdit, setEditing] = useState(false);
  const { standing } = figure;
  const editing = wantsToEdit && isGm.value;
  const grows = plays(figure) && !figure.device && Object.keys(standing?.prices ?? {}).length > 0;
  const pages = (Object.keys(PAGES) as Page[]).filter((page) => page !== "Grow" || grows);
  const page = pages.includes(chosen) ? chosen : "Skills";
  const Body = PAGES[page];
  return (
    <section class="stack" aria-label={`${figure.name}’s sheet`}>
      <header class="row nowrap sheet-head">
        <Portrait figure={figure} size="large" />
        <div class="grow stack tight">
          <div class="row nowrap">
            <WhoseSheet figure={figure} />
            {isGm.value && (
              <Button icon={Pencil} aria-pressed={editing} onClick={() => setEditing(!editing)}>
                Edit
              </Button>
            )}
          </div>
          <Health figure={figure} />
          <Conditions figure={figure} />
        </div>
      </header>
      {standing ? (
        <div class="stack" key={figure.id}>
          <Vitals figure={figure} standing={standing} editing={editing} />
          {editing && <GmSwitches figure={figure} />}
          <Tabs
            label="Pages"
            value={page}
            onChange={choose}
            options={pages.map((name): Option<Page> => [name, name])}
          >
            <Body figure={figure} standing={standing} editing={editing} />
          </Tabs>
        </div>
      ) : (
        <p class="muted">You cannot tell what {figure.name} can do.</p>
      )}
    </section>
  );
}

function WhoseSheet({ figure }: { figure: FigureView }) {
  return (
    <select
      class="sheet-name grow"
      aria-label="Whose sheet"
      value={figure.id}
      onChange={(event) => showSheet(event.currentTarget.value)}
    >
      {figures.value.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
