import { useState } from "preact/hooks";
import type { EffortInput, Sheet } from "../api/types";
import { narrow, openPanel, plays, send, setting, titleOf } from "../state";
import { type Option, pictureFor, Select } from "../ui";
import { attributeGroups, pipsOf } from "./codes";
import { editSheet, InPlace, type SheetProps } from "./editing";

const SPENDING: Record<string, EffortInput> = {
  "Plain roll": {},
  "With 1 point": { points: 1 },
  "With 2 points": { points: 2 },
  "With Fate": { fate: true },
};

/** Every attribute and skill. A tap rolls it. */
export function Skills({ figure, standing: { sheet, codes }, editing }: SheetProps) {
  const [spending, spend] = useState("Plain roll");
  const affordable = Object.entries(SPENDING)
    .filter(([, { points = 0, fate }]) =>
      fate
        ? sheet.fate_points > 0
        : points <= Math.min(sheet.character_points, setting.value.dice.points_per_roll),
    )
    .map(([name]): Option<string> => [name, name]);

  async function roll(skill: string) {
    // On a phone the sheet would hide the dice.
    if (narrow.value) openPanel(null);
    if (await send({ type: "RollSkill", figure: figure.id, skill, effort: SPENDING[spending] }))
      spend("Plain roll");
  }

  function entry(key: string, kind: "attributes" | "skills") {
    const { icon: Icon } = pictureFor(key);
    const own = key in sheet[kind];
    const classes = `roll-entry ${kind} ${own ? "trained" : ""}`;
    const name = <span class="grow clip">{titleOf(key)}</span>;
    if (editing) {
      return (
        <div key={key} class={classes}>
          {name}
          <InPlace
            label={titleOf(key)}
            value={own ? codes[key] : ""}
            placeholder={codes[key]}
            onSave={(code) => editSheet(figure, (now) => withCode(now, kind, key, code))}
          />
        </div>
      );
    }
    return (
      <button
        key={key}
        type="button"
        class={classes}
        aria-label={`Roll ${titleOf(key)} ${codes[key]}`}
        title={setting.value[kind][key].about}
        disabled={!plays(figure)}
        onClick={() => roll(key)}
      >
        {kind === "skills" && <Icon size={18} aria-hidden="true" />}
        {name} <strong>{codes[key]}</strong>
      </button>
    );
  }

  return (
    <>
      {editing && <p class="muted small">Write die codes like 3D+2. An empty skill rolls its attribute.</p>}
      {!editing && plays(figure) && (
        <div class="roll-spending">
          <Select label="Tap a skill to roll it" value={spending} onChange={spend} options={affordable} />
        </div>
      )}
      {attributeGroups()
        .filter(({ key, extranormal }) => editing || !extranormal || pipsOf(codes[key]) > 0)
        .map(({ key, tone, skills }) => (
          <div key={key} class="roll-group" data-tone={tone}>
            {entry(key, "attributes")}
            {skills.map((skill) => entry(skill, "skills"))}
          </div>
        ))}
    </>
  );
}

function withCode(sheet: Sheet, kind: "attributes" | "skills", key: string, code: string): Partial<Sheet> {
  const { [key]: _, ...others } = sheet[kind];
  return { [kind]: code ? { ...others, [key]: code } : others };
}
