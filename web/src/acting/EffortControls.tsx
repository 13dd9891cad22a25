import { ChevronDown } from "lucide-preact";
import { useState } from "preact/hooks";
import type { EffortInput, FigureView, Offer } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { effort, figures, hasBoard, setting, titleOf, view } from "../state";
import { Button, Choices, type Option, Select, Stepper, Switch } from "../ui";

const COVER: Option<EffortInput["cover"]>[] = [
  [0, "None"],
  [1, "¼"],
  [2, "½"],
  [3, "¾"],
];

function change(changes: EffortInput): void {
  effort.value = { ...effort.value, ...changes };
}

/** What a player puts into an action beyond the plain roll. The chances follow each change. */
export function EffortControls({ figure, offers = [] }: { figure: FigureView; offers?: readonly Offer[] }) {
  const [open, setOpen] = useState(false);
  const { standing } = figure;
  if (!standing) return null;
  const { twice = false, points = 0, fate = false, augment = false, force, helpers = [] } = effort.value;
  const { sheet } = standing;
  const forceDice = Number.parseInt(standing.codes.force ?? "0", 10);
  const chosen = [
    points > 0 && `+${points}D`,
    fate && "Fate",
    augment && "Augment",
    helpers.length > 0 && "help",
  ].filter(Boolean);
  // Building needs touch, so a range left over from a shot stays in view until it is put back.
  const building = offers.some(({ command }) => command.type === "Build" || command.type === "HelpBuild");
  const mayActTwice =
    view.value.encounter &&
    standing.actions_left !== 0 &&
    !sheet.one_action &&
    setting.value.dice.actions > 1;
  return (
    <div class="effort">
      {!hasBoard.value && (!building || effort.value.range) && <RangeAndCover />}
      {mayActTwice && (
        <Switch
          label="Act twice, −1D"
          value={twice}
          onChange={(on) => change({ twice: on, augment: false })}
        />
      )}
      <Button kind="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
        {chosen.join(", ") || "Try harder"}
        <ChevronDown size={20} aria-hidden="true" />
      </Button>
      {open && (
        <div class="stack tight">
          <Stepper
            label="Character Points"
            hint={`+1D each; ${sheet.character_points} left`}
            value={points}
            max={Math.min(sheet.character_points, setting.value.dice.points_per_roll)}
            onChange={(count) => change({ points: count, fate: false })}
          />
          <Switch
            label="Fate Point"
            hint={`Doubles your dice; ${sheet.fate_points} left`}
            value={fate}
            disabled={sheet.fate_points === 0}
            onChange={(on) => change({ fate: on, points: 0 })}
          />
          {forceDice > 0 && (
            <Switch
              label="Augment"
              hint={`Adds half a roll of ${titleOf("force")}, as a second action`}
              value={augment}
              onChange={(on) => change({ augment: on, twice: false })}
            />
          )}
          {offers.some(({ command }) => "afar" in command && command.afar) && (
            <Stepper
              label="Reduce Range"
              hint={`Each die of ${titleOf("force")} takes 1D off the penalty`}
              value={force ?? forceDice + 1}
              max={forceDice + 1}
              show={(dice) => (dice > forceDice ? "Best" : `${dice}D`)}
              onChange={(dice) => change({ force: dice > forceDice ? null : dice })}
            />
          )}
          {(!view.value.encounter || helpers.length > 0) && <Helpers figure={figure} helpers={helpers} />}
        </div>
      )}
    </div>
  );
}

function Helpers({ figure, helpers }: { figure: FigureView; helpers: string[] }) {
  const allies = figures.value.filter(
    (other) => other.side === figure.side && other.id !== figure.id && !other.out && !other.device,
  );
  if (allies.length === 0) return null;
  const toggle = (id: string) =>
    change({ helpers: helpers.includes(id) ? helpers.filter((other) => other !== id) : [...helpers, id] });
  return (
    <fieldset>
      <legend>
        <strong>Helpers</strong>{" "}
        <span class="small">
          <RuleLink rule="D4" />
        </span>
      </legend>
      <div class="row">
        {allies.map(({ id, name }) => (
          <Button key={id} aria-pressed={helpers.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** With real bricks there is nothing for the engine to measure (A2). */
function RangeAndCover() {
  const bands = setting.value.fight.ranges.map(
    ({ name, studs }): Option<string> => [name, studs ? `${name} (${studs})` : name],
  );
  const ranges: Option<string | null>[] = [
    [null, "touch, or short for a shot"],
    ...bands,
    ["out of sight", "out of sight"],
  ];
  return (
    <div class="stated">
      <Select
        label="Range (studs)"
        value={effort.value.range ?? null}
        options={ranges}
        onChange={(range) => change({ range })}
      />
      <Choices
        label="Cover"
        value={effort.value.cover ?? 0}
        options={COVER}
        onChange={(cover) => change({ cover })}
      />
    </div>
  );
}
