import { Blocks, BrickWall, Package } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { FigureView } from "../api/types";
import { stageTarget } from "../board/places";
import { Portrait } from "../figures/Portrait";
import { pipsOf } from "../sheets/codes";
import {
  actor,
  aimAt,
  figureById,
  figures,
  hasBoard,
  isGm,
  narrow,
  openPanel,
  plays,
  select,
  send,
  setting,
  stage,
  view,
} from "../state";
import { Button, Empty, type Option, Select } from "../ui";
import { Blueprints } from "./Blueprints";
import { ModelPicture } from "./ModelPicture";
import { matesOf } from "./Partners";
import { StockEditor, StockSummary, stockSide } from "./Stock";
import { modelOf, progressOf } from "./things";

const PROPS = [
  ["crate", "Crate", Package],
  ["thin_wall", "Thin wall", BrickWall],
  ["thick_wall", "Thick wall", BrickWall],
] as const;

export function BuildPanel() {
  const acting = actor.value;
  const builder = acting?.device ? figureById(acting.device.operator ?? acting.device.builder) : acting;
  const sites = Object.values(view.value.sites).filter(({ side }) => side === stockSide());
  const devices = figures.value.filter(({ device, side }) => device && side === stockSide());
  return (
    <>
      <StockSummary />
      {sites.map((site) => (
        <Row key={site.id} id={site.id} name={site.name} note={progressOf(site)}>
          <ModelPicture model={modelOf(site)} />
        </Row>
      ))}
      {builder && <BetterBuilder than={builder} />}
      {builder ? <Blueprints builder={builder} /> : <Empty icon={Blocks} title="Pick a hero to build with" />}
      {devices.length > 0 && <h3>Devices</h3>}
      {devices.map((device) => (
        <Row key={device.id} id={device.id} name={device.name} note={operatedBy(device)}>
          <Portrait figure={device} size="small" />
        </Row>
      ))}
      {isGm.value && <ForTheGm />}
    </>
  );
}

function operatedBy({ out, device }: FigureView): string {
  return out ?? figureById(device?.operator)?.name ?? "Nobody at the controls";
}

/** A child who picks the strong hero should not have to guess why nothing can be built. */
function BetterBuilder({ than }: { than: FigureView }) {
  const skill = ({ standing }: FigureView) => pipsOf(standing?.codes.build);
  const [best] = matesOf(than)
    .filter((mate) => plays(mate) && skill(mate) > skill(than))
    .sort((one, other) => skill(other) - skill(one));
  if (!best || view.value.encounter) return null;
  return (
    <Button onClick={() => select(best.id)}>
      <Portrait figure={best} size="small" />
      {best.name} builds better: {best.standing?.codes.build}
    </Button>
  );
}

function Row({
  id,
  name,
  note,
  children,
}: {
  id: string;
  name: string;
  note: string;
  children: ComponentChildren;
}) {
  function open() {
    if (narrow.value) openPanel(null);
    stage.value?.focus(stageTarget(id), { onlyIfOffScreen: true });
    aimAt(id);
  }
  return (
    <button type="button" class="button target-row" onClick={open}>
      {children}
      <span class="grow">{name}</span>
      <span class="muted small">{note}</span>
    </button>
  );
}

function ForTheGm() {
  const acting = actor.value?.device ? null : actor.value;
  const devices = Object.entries(setting.value.blueprints).filter(
    ([, { design }]) => design && !design.hand_gear,
  );
  const addDevice = (design: string) =>
    send({ type: "AddDevice", design, side: stockSide(), near: acting?.pose, operator: acting?.id });
  return (
    <section class="stack tight">
      <h3>For the GM</h3>
      <StockEditor />
      <Select
        label={`Give ${acting?.name ?? `the ${stockSide()}`} a finished device`}
        value=""
        options={[["", "Choose…"], ...devices.map(([key, { name }]): Option<string> => [key, name])]}
        onChange={(key) => key && addDevice(key)}
      />
      {!hasBoard.value && (
        <fieldset class="row">
          <legend class="field-label">Set out something to smash</legend>
          {PROPS.map(([like, name, icon]) => (
            <Button key={like} icon={icon} onClick={() => send({ type: "AddProp", name, like })}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
    </section>
  );
}
