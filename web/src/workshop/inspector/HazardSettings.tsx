import type { Hazard } from "../../api/types";
import { NumberField, type Option, Select, Switch } from "../../ui";
import { SavedText } from "../SavedText";
import { HAZARD_NAMES } from "../tools/things";
import { Actions } from "./Actions";
import { Difficulty } from "./Difficulty";
import { editHazard } from "./edits";

const EFFECTS: Option<Hazard["effect"]>[] = [
  ["none", "Gets out"],
  ["held", "Is held"],
  ["out", "Is out of play"],
];

const DIFFICULTY_OF: Record<Hazard["kind"], string> = {
  trap: "To find or disarm it",
  water: "To swim in it",
  difficult: "To cross it",
  lava: "To find it, if it is secret",
  abyss: "To find it, if it is secret",
};

export function HazardSettings({ hazard }: { hazard: Hazard }) {
  const change = (changes: Partial<Hazard>) => editHazard(hazard, changes);
  const usualName = HAZARD_NAMES[hazard.kind];
  return (
    <>
      <h3>{hazard.name || usualName}</h3>
      <Switch
        label="Secret"
        hint="Players see it once it is found or sprung."
        value={hazard.hidden}
        onChange={(hidden) => change({ hidden })}
      />
      {hazard.kind !== "abyss" && hazard.kind !== "difficult" && (
        <div class="pair">
          <NumberField
            label="Damage"
            min={0}
            max={1000}
            value={hazard.damage}
            onChange={(damage) => change({ damage })}
          />
          <Select
            label="Then the victim"
            options={EFFECTS}
            value={hazard.effect}
            onChange={(effect) => change({ effect })}
          />
        </div>
      )}
      <Difficulty
        label={DIFFICULTY_OF[hazard.kind]}
        value={hazard.difficulty}
        onChange={(difficulty) => change({ difficulty })}
      />
      <SavedText
        label="Name"
        placeholder={usualName}
        value={hazard.name}
        onSave={(name) => change({ name })}
      />
      <Actions />
    </>
  );
}
