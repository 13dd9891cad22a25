import type { Design } from "../api/types";
import { codeOf, pipsOf } from "../sheets/codes";
import { setting, titleOf } from "../state";
import { Choices, type Option, Select, Stepper, Switch } from "../ui";

const COLOURS: Option<number>[] = [
  [25, "Orange"],
  [4, "Red"],
  [14, "Yellow"],
  [2, "Green"],
  [1, "Blue"],
  [22, "Purple"],
  [29, "Pink"],
  [15, "White"],
  [0, "Black"],
];
const WEAPONS = ["shoot", "scuffle", "throwing"] as const;
const PIPS_PER_DIE = 3;

export function blankDesign(handGear: boolean, colour = COLOURS[0][0]): Design {
  return {
    name: "hull",
    hand_gear: handGear,
    body_points: handGear ? 0 : setting.value.building.least_body_points,
    move: 0,
    seats: 0,
    attributes: {},
    skills: {},
    weapon: "shoot",
    damage: "0D",
    armour: "0D",
    flies: false,
    machine: false,
    rope: 0,
    colour,
  };
}

interface CodeProps {
  label: string;
  code: string;
  onChange(code: string): void;
}

function CodeStepper({ label, code, onChange }: CodeProps) {
  return (
    <Stepper
      label={label}
      value={pipsOf(code)}
      max={60}
      show={codeOf}
      onChange={(pips) => onChange(codeOf(pips))}
    />
  );
}

/** Where one stat block's pips go. */
export function DesignFields({ design, onChange }: { design: Design; onChange(design: Design): void }) {
  const { building, skills, attributes } = setting.value;
  const set = (changes: Partial<Design>) => onChange({ ...design, ...changes });
  const codes = { ...design.attributes, ...design.skills };
  const others = [...Object.keys(skills), ...(design.hand_gear ? [] : Object.keys(attributes))].filter(
    (key) => !(key in codes),
  );

  function setCode(key: string, code: string) {
    const group = key in attributes ? "attributes" : "skills";
    const { [key]: _, ...rest } = design[group];
    set({ [group]: pipsOf(code) ? { ...design[group], [key]: code } : rest });
  }

  function addCode(key: string) {
    const untrained = design.attributes[skills[key]?.attribute];
    setCode(key, codeOf(pipsOf(untrained) + PIPS_PER_DIE * (design.hand_gear || untrained ? 1 : 2)));
  }

  return (
    <div class="design-fields">
      {design.hand_gear ? (
        <Stepper
          label="Rope"
          value={design.rope / building.rope_per_pip}
          max={Math.floor(100 / building.rope_per_pip)}
          show={(pips) => `${pips * building.rope_per_pip} studs`}
          onChange={(pips) => set({ rope: pips * building.rope_per_pip })}
        />
      ) : (
        <>
          <Stepper
            label="Body Points"
            value={design.body_points}
            min={building.least_body_points}
            max={500}
            onChange={(points) => set({ body_points: points })}
          />
          <Stepper label="Move" value={design.move} max={60} onChange={(move) => set({ move })} />
          <Stepper label="Seats" value={design.seats} max={8} onChange={(seats) => set({ seats })} />
        </>
      )}
      <CodeStepper label="Armour" code={design.armour} onChange={(armour) => set({ armour })} />
      <CodeStepper label="Damage" code={design.damage} onChange={(damage) => set({ damage })} />
      {pipsOf(design.damage) > 0 && (
        <Choices
          label="It attacks with"
          value={design.weapon}
          options={WEAPONS.map((key) => [key, titleOf(key)])}
          onChange={(weapon) => set({ weapon })}
        />
      )}
      {!design.hand_gear && (
        <>
          <Switch
            label="Flies"
            hint={`${building.flight} pips`}
            value={design.flies}
            onChange={(flies) => set({ flies })}
          />
          <Switch
            label="Machine"
            hint={`Breaks thick walls: ${building.machine} pips`}
            value={design.machine}
            onChange={(machine) => set({ machine })}
          />
        </>
      )}
      {Object.entries(codes).map(([key, code]) => (
        <CodeStepper key={key} label={titleOf(key)} code={code} onChange={(next) => setCode(key, next)} />
      ))}
      <Select
        label={design.hand_gear ? "Add a skill bonus" : "Add a skill"}
        hint={design.hand_gear ? undefined : "Without one of its own, it uses its operator's."}
        value=""
        options={[["", "Choose…"], ...others.map((key): Option<string> => [key, titleOf(key)])]}
        onChange={(key) => key && addCode(key)}
      />
      <Select label="Colour" value={design.colour} options={COLOURS} onChange={(colour) => set({ colour })} />
    </div>
  );
}
