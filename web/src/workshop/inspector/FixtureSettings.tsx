import { Box, Cog, DoorClosed, Gem, type LucideIcon, ToggleRight, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Fixture } from "../../api/types";
import { toggled } from "../../sheets/codes";
import { send, setting, view } from "../../state";
import { Button, IconButton, NumberField, type Option, Select, Switch } from "../../ui";
import { SavedText } from "../SavedText";
import { spotlit } from "../state";
import { HAZARD_NAMES } from "../tools/things";
import { Actions } from "./Actions";
import { Difficulty } from "./Difficulty";
import { editFixture } from "./edits";

export const FIXTURE_KINDS: [Fixture["kind"], string, LucideIcon][] = [
  ["door", "Door", DoorClosed],
  ["prop", "Prop", Box],
  ["loot", "Loot", Gem],
  ["switch", "Switch", ToggleRight],
  ["machine", "Machine", Cog],
];

const DIFFICULTY_OF: Record<Fixture["kind"], string> = {
  door: "To unlock or find it",
  loot: "To unlock or find it",
  prop: "To shove or find it",
  switch: "To work or find it",
  machine: "To work or find it",
};

interface Props {
  fixture: Fixture;
  change(changes: Partial<Fixture>): void;
}

export function FixtureSettings({ fixture }: { fixture: Fixture }) {
  const { id, kind } = fixture;
  const change = (changes: Partial<Fixture>) => editFixture(fixture, changes);
  const flag = (key: "locked" | "open" | "hidden" | "shovable" | "thick", label: string, hint?: string) => (
    <Switch label={label} hint={hint} value={fixture[key]} onChange={(on) => change({ [key]: on })} />
  );
  return (
    <>
      <h3>{fixture.name}</h3>
      <Actions />
      <div class="switches">
        {(kind === "door" || kind === "loot") && flag("locked", "Locked")}
        {kind === "door" && flag("open", "Open")}
        {kind === "prop" && flag("shovable", "Shovable")}
        {flag("hidden", "Secret")}
        <Switch
          label="Unsmashable"
          value={!fixture.smashable}
          onChange={(on) => change({ smashable: !on })}
        />
      </div>
      {(kind === "switch" || kind === "machine") && <Works fixture={fixture} change={change} />}
      {(kind === "loot" || kind === "prop") && <Contents fixture={fixture} change={change} />}
      <Difficulty
        label={DIFFICULTY_OF[kind]}
        value={fixture.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      <SavedText label="Name" required value={fixture.name} onSave={(name) => change({ name })} />
      {fixture.smashable && (
        <>
          <div class="three-fields">
            <NumberField
              label="Body Points"
              min={1}
              max={1000}
              value={fixture.body_points}
              onChange={(body_points) => change({ body_points })}
            />
            <NumberField
              label="Bricks inside"
              min={0}
              max={1000}
              value={fixture.yields}
              onChange={(yields) => change({ yields })}
            />
            <SavedText
              label="Resistance"
              required
              value={fixture.build}
              onSave={(build) => change({ build })}
            />
          </div>
          {flag("thick", "Machine only", "Nothing hand-held can break it.")}
          <SavedText
            label="Special piece inside"
            placeholder="None"
            value={fixture.special_piece}
            onSave={(special_piece) => change({ special_piece })}
          />
        </>
      )}
      <SavedText label="Your note" rows={2} value={fixture.note} onSave={(note) => change({ note })} />
      <Button onClick={() => send({ type: "UnmarkFixture", id })}>Make it plain scenery</Button>
    </>
  );
}

/** Things with the same name are told apart by number. */
function numbered(things: { id: string; name: string }[]): Option<string>[] {
  return things.map((thing) => {
    const namesakes = things.filter(({ name }) => name === thing.name);
    return [thing.id, namesakes.length > 1 ? `${thing.name} ${namesakes.indexOf(thing) + 1}` : thing.name];
  });
}

function light(id: string): void {
  spotlit.value = { kind: id in view.value.fixtures ? "fixture" : "hazard", id };
}

function dim(): void {
  spotlit.value = null;
}

function Works({ fixture: { works }, change }: Props) {
  useEffect(() => dim, []);
  const doors = Object.values(view.value.fixtures).filter(({ kind }) => kind === "door");
  const traps = Object.values(view.value.hazards).filter(({ kind }) => kind === "trap");
  const options = numbered([
    ...doors,
    ...traps.map(({ id, name }) => ({ id, name: name || HAZARD_NAMES.trap })),
  ]);
  return (
    <fieldset>
      <legend class="field-label">Opens these doors, or turns off these traps</legend>
      {options.length === 0 && <p class="muted small">Add a door or a trap first.</p>}
      {options.map(([id, label]) => (
        <div
          key={id}
          onPointerEnter={() => light(id)}
          onFocusIn={() => light(id)}
          onPointerLeave={dim}
          onFocusOut={dim}
        >
          <Switch
            label={label}
            value={works.includes(id)}
            onChange={() => change({ works: toggled(works, id) })}
          />
        </div>
      ))}
    </fieldset>
  );
}

function Contents({ fixture: { loot, kind }, change }: Props) {
  const { gear } = setting.value;
  const options: Option<string>[] = [
    ["", "Add gear…"],
    ...Object.entries(gear).map(([key, { name }]): Option<string> => [key, name]),
  ];
  return (
    <div class="stack tight">
      <Select
        key={loot.length}
        label={kind === "loot" ? "It holds" : "Smashed, it also drops"}
        value=""
        options={options}
        onChange={(key) => key && change({ loot: [...loot, gear[key]], open: false })}
      />
      {loot.map(({ name }, index) => (
        <div key={index} class="row nowrap">
          <strong class="grow">{name}</strong>
          <IconButton
            kind="quiet"
            icon={X}
            label={`Take out ${name}`}
            onClick={() => change({ loot: loot.filter((_, other) => other !== index) })}
          />
        </div>
      ))}
    </div>
  );
}
