import { Shuffle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Look } from "../api/types";
import { LookPortrait } from "../figures/Portrait";
import { loadParts, useLoad } from "../state";
import { Button, Choices } from "../ui";

type Swatch = readonly [ldrawCode: number, name: string];

// biome-ignore format: a table
const CLOTH: Swatch[] = [
  [4, "red"], [25, "orange"], [14, "yellow"], [27, "lime"], [2, "green"], [322, "azure"], [1, "blue"],
  [272, "dark blue"], [22, "purple"], [29, "pink"], [19, "tan"], [70, "brown"], [15, "white"], [0, "black"],
];
// biome-ignore format: a table
const SKIN: Swatch[] = [
  [14, "yellow"], [78, "light nougat"], [92, "nougat"], [84, "medium nougat"], [70, "brown"], [27, "lime"], [71, "grey"],
];
const BODIES: Look["body"][] = ["person", "droid", "skeleton"];
// biome-ignore format: a list
const HEADGEAR: Look["headgear"][] = ["none", "hair", "cap", "helmet", "space", "hood", "crown", "wizard", "hat", "horns"];
// biome-ignore format: a list
const HELD: Look["held"][] = ["none", "blaster", "wrench", "sabre", "sword", "spear", "bow", "staff", "shield", "torch"];

function anyOf<T>(items: readonly T[]): T {
  return items[Math.floor(Math.random() * items.length)];
}

export function randomLook(): Look {
  const cloth = () => anyOf(CLOTH)[0];
  return {
    body: "person",
    skin: 14,
    torso: cloth(),
    legs: cloth(),
    headgear: anyOf(HEADGEAR.slice(1)),
    headgear_colour: cloth(),
    held: anyOf(HELD),
  };
}

interface Props {
  look: Look;
  onChange(look: Look): void;
  /** Fields to go beside the figure. */
  children?: ComponentChildren;
}

export function Dresser({ look, onChange, children }: Props) {
  const colours = useLoad(() => loadParts([]), "colours").result?.colours;
  const group = useId();

  function choice<Key extends "body" | "headgear" | "held">(label: string, key: Key, options: Look[Key][]) {
    return (
      <Choices
        label={label}
        value={look[key]}
        options={options.map((option) => [option, option] as const)}
        onChange={(option) => onChange({ ...look, [key]: option })}
      />
    );
  }

  function paint(label: string, key: "skin" | "torso" | "legs" | "headgear_colour", swatches: Swatch[]) {
    return (
      <fieldset>
        <legend class="field-label">{label}</legend>
        <div class="swatches">
          {swatches.map(([code, name]) => (
            <input
              key={code}
              type="radio"
              name={group + key}
              aria-label={name}
              title={name}
              checked={look[key] === code}
              style={{ "--paint": colours?.[code]?.[0] }}
              onChange={() => onChange({ ...look, [key]: code })}
            />
          ))}
        </div>
      </fieldset>
    );
  }

  return (
    <div class="dresser">
      <div class="dresser-stand">
        <LookPortrait look={look} size="full" />
        <div class="stack grow">
          {children}
          <Button
            icon={Shuffle}
            onClick={() => onChange({ ...randomLook(), body: look.body, skin: look.skin })}
          >
            Surprise me
          </Button>
        </div>
      </div>
      <div class="stack dresser-choices">
        {paint("Top", "torso", CLOTH)}
        {paint("Legs", "legs", CLOTH)}
        {choice("Headgear", "headgear", HEADGEAR)}
        {look.headgear !== "none" && paint("Headgear colour", "headgear_colour", CLOTH)}
        {choice("Holding", "held", HELD)}
        {choice("Body", "body", BODIES)}
        {paint("Face", "skin", SKIN)}
      </div>
    </div>
  );
}
