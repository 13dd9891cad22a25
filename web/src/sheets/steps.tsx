/** The hero maker's pages. */

import { WandSparkles } from "lucide-preact";
import type { Gear } from "../api/types";
import { setting } from "../state";
import { Button, PictureButton, Stepper, TextField } from "../ui";
import { attributeGroups, codeOf, pipsOf, toggled } from "./codes";
import { Dresser } from "./Dresser";
import { draftOf, type StepProps, under } from "./draft";
import { gearNote, gearPicture, spellNote } from "./GearList";

export function LookStep({ draft, change }: StepProps) {
  return (
    <Dresser look={draft.look} onChange={(look) => change({ look })}>
      <TextField
        label="Hero’s name"
        value={draft.name}
        maxLength={80}
        onChange={(name) => change({ name })}
      />
    </Dresser>
  );
}

export function AttributeStep({ draft, change }: StepProps) {
  const { hero, heroes } = setting.value;
  return (
    <>
      {Object.keys(heroes).length > 0 && (
        <fieldset>
          <legend class="field-label">Quick start: copy the dice and gear of</legend>
          <div class="row">
            {Object.values(heroes).map((sheet) => {
              const { attributes, training, gear, spells } = draftOf(sheet);
              return (
                <Button
                  key={sheet.name}
                  title={sheet.about}
                  onClick={() => change({ attributes, training, gear, spells })}
                >
                  {sheet.name}
                </Button>
              );
            })}
          </div>
        </fieldset>
      )}
      <p class="muted">
        Share out {hero.attributes}. More dice are better, and 3 pips make a die. To raise one, lower another.
      </p>
      <div class="maker-columns">
        {attributeGroups().map(({ key, name, about, tone, extranormal }) => (
          <div key={key} class="tinted" data-tone={tone}>
            <Stepper
              label={name}
              hint={about}
              value={draft.attributes[key] ?? 0}
              min={extranormal ? 0 : pipsOf(hero.least_attribute)}
              max={pipsOf(hero.most_attribute)}
              show={codeOf}
              onChange={(pips) => change({ attributes: { ...draft.attributes, [key]: pips } })}
            />
          </div>
        ))}
      </div>
    </>
  );
}

export function SkillStep({ draft, change }: StepProps) {
  const { hero, skills } = setting.value;
  const groups = attributeGroups().filter((group) => group.skills.length > 0);
  return (
    <>
      <p class="muted">
        Add {hero.skills} to the skills that your hero has practised, up to {hero.most_skill} each.
      </p>
      <div class="maker-columns">
        {groups.map((group) => (
          <section key={group.key} class="tinted stack tight" data-tone={group.tone}>
            <h3>
              {group.name} {codeOf(draft.attributes[group.key] ?? 0)}
            </h3>
            {group.skills.map((key) => (
              <Stepper
                key={key}
                label={skills[key].name}
                hint={skills[key].about}
                value={draft.training[key] ?? 0}
                max={pipsOf(hero.most_skill)}
                show={(pips) => codeOf(under(draft.attributes, key) + pips)}
                onChange={(pips) => change({ training: { ...draft.training, [key]: pips } })}
              />
            ))}
          </section>
        ))}
      </div>
    </>
  );
}

export function GearStep({ draft, change }: StepProps) {
  const { hero, gear, spells, teleports } = setting.value;
  const same = (one: Gear) => (other: Gear) => JSON.stringify(one) === JSON.stringify(other);
  // What a pasted stat block brought along is listed too, so that it can be put down.
  const listed = [...Object.values(gear), ...draft.gear].filter(
    (item, at, all) => all.findIndex(same(item)) === at,
  );
  const learnable = Object.entries(teleports ? spells : {}).filter(
    ([key, { cost }]) => cost <= hero.character_points || draft.spells.includes(key),
  );
  return (
    <>
      <p class="muted">Take up to {hero.gear} things. Too much load slows your hero down.</p>
      <div class="tiles roomy">
        {listed.map((item, index) => {
          const taken = draft.gear.some(same(item));
          const others = draft.gear.filter((other) => !same(item)(other));
          return (
            <PictureButton
              key={index}
              {...gearPicture(item)}
              label={item.name}
              note={gearNote(item)}
              aria-pressed={taken}
              onClick={() => change({ gear: taken ? others : [...others, item] })}
            />
          );
        })}
        {learnable.map(([key, spell]) => (
          <PictureButton
            key={key}
            icon={WandSparkles}
            tone="purple"
            label={spell.name}
            note={`${spellNote(spell)} · costs ${spell.cost} Character Points`}
            aria-pressed={draft.spells.includes(key)}
            onClick={() => change({ spells: toggled(draft.spells, key) })}
          />
        ))}
      </div>
      <TextField
        label="A few words about your hero"
        value={draft.about}
        maxLength={300}
        onChange={(about) => change({ about })}
      />
    </>
  );
}
