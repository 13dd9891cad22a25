import { Check, HandHelping, Trash2, X } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Design, FigureView, Part, Site } from "../api/types";
import { pipsOf } from "../sheets/codes";
import {
  aim,
  ask,
  figureById,
  figures,
  isGm,
  plays,
  send,
  setting,
  showRefusal,
  titleOf,
  view,
} from "../state";
import { Button, confirm, Meter, type Option, Select } from "../ui";
import { bricks, total } from "./things";

export function difficultyName(difficulty: number): string {
  const named = Object.entries(setting.value.dice.difficulties).find(([, number]) => number === difficulty);
  return named ? `${named[0]} (${difficulty})` : `difficulty ${difficulty}`;
}

export function statBlock(design: Design): string {
  const { body_points, move, seats, damage, weapon, armour, flies, machine, rope, hand_gear } = design;
  const codes = Object.entries({ ...design.attributes, ...design.skills });
  return [
    body_points && `Body ${body_points}`,
    move && `Move ${move}`,
    seats && `${seats} ${seats === 1 ? "seat" : "seats"}`,
    ...codes.map(([key, code]) => `${titleOf(key)} ${hand_gear ? "+" : ""}${code}`),
    pipsOf(damage) && `damage ${damage} (${titleOf(weapon)})`,
    pipsOf(armour) && `armour ${armour}`,
    rope && `${rope} studs of rope`,
    flies && "flies",
    machine && "machine",
  ]
    .filter(Boolean)
    .join(", ");
}

function partName({ parts }: Site, { builder, design }: Part): string {
  const who = figureById(builder)?.name ?? "Someone";
  return parts.length > 1 ? `${who}'s ${design?.name}` : `${who} builds`;
}

/** Each part's progress and stat block, and who helps. */
export function SiteDetails({ site }: { site: Site }) {
  const helpers = site.helpers.flatMap((id) => figureById(id)?.name ?? []);
  return (
    <div class="stack tight">
      {site.parts.map((part) => (
        <div key={part.builder} class="site-part">
          <p class="small">
            <strong>{partName(site, part)}</strong>: {part.paid} of {part.cost},{" "}
            {difficultyName(part.difficulty)}
          </p>
          <Meter label={partName(site, part)} value={part.paid} max={part.cost} tone="orange" />
          {part.design && <p class="muted small">{statBlock(part.design)}</p>}
        </div>
      ))}
      {helpers.length > 0 && <p class="small">Helping: {helpers.join(", ")}</p>}
      {site.approved ? <CallHelpers site={site} /> : isGm.value && <Approval site={site} />}
    </div>
  );
}

export function AbandonButton({ site, by }: { site: Site; by: FigureView }) {
  async function abandon() {
    const paid = total(site, "paid");
    const text = `The work on it is lost, and the stock gets ${bricks(paid)} back.`;
    if (paid && !(await confirm({ title: `Abandon ${site.name}?`, text, yes: "Abandon", danger: true })))
      return;
    if (await send({ type: "Abandon", figure: by.id, site: site.id })) aim.value = null;
  }
  return (
    <Button kind="quiet" icon={Trash2} onClick={abandon}>
      Abandon
    </Button>
  );
}

/** Outside a fight, anyone else whom this screen plays can be called over in one tap. */
function CallHelpers({ site }: { site: Site }) {
  const busy = [
    ...site.helpers,
    ...site.parts.filter(({ paid, cost }) => paid < cost).map(({ builder }) => builder),
  ];
  const handy = ({ id, side, out, standing }: FigureView) =>
    side === site.side && !out && !busy.includes(id) && pipsOf(standing?.codes.build) >= pipsOf("1D");
  const idle = view.value.encounter ? [] : figures.value.filter((figure) => plays(figure) && handy(figure));

  async function call(figure: string) {
    const offers = await ask({ type: "Offers", figure, target: site.id }).catch(showRefusal);
    const help = offers?.find(({ command }) => command.type === "HelpBuild");
    if (help) send(help.command);
  }

  if (idle.length === 0) return null;
  return (
    <div class="row">
      {idle.map(({ id, name }) => (
        <Button key={id} icon={HandHelping} onClick={() => call(id)}>
          {name} helps
        </Button>
      ))}
    </div>
  );
}

function Approval({ site }: { site: Site }) {
  const [difficulties, setDifficulties] = useState(site.parts.map(({ difficulty }) => difficulty));
  const levels = new Set([...Object.values(setting.value.dice.difficulties), ...difficulties]);
  const options = [...levels].map((level): Option<number> => [level, difficultyName(level)]);
  return (
    <>
      {site.parts.map((part, at) => (
        <Select
          key={part.builder}
          label={site.parts.length > 1 ? `Difficulty of ${partName(site, part)}` : "Difficulty"}
          value={difficulties[at]}
          options={options}
          onChange={(level) =>
            setDifficulties(difficulties.map((old, other) => (other === at ? level : old)))
          }
        />
      ))}
      <div class="row">
        <Button
          kind="primary"
          icon={Check}
          onClick={() => send({ type: "Approve", site: site.id, difficulties })}
        >
          Approve
        </Button>
        <Button icon={X} onClick={() => send({ type: "Reject", site: site.id })}>
          Turn down
        </Button>
      </div>
    </>
  );
}
