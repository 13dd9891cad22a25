import type { GroundInput } from "../../api/types";
import { Choices, type Option } from "../../ui";
import { ColourButton } from "../Colours";
import { Sketch } from "../pictures/Sketch";
import { SKETCHES } from "../pictures/sketches";

export interface Start {
  kind: "baseplate" | "layout" | "noBoard";
  studs: number;
  colour: number;
}

export const USUAL_START: Start = { kind: "baseplate", studs: 32, colour: 2 };

const KINDS: [Start["kind"], string, string][] = [
  ["baseplate", "Baseplate", "Empty, to build on"],
  ["layout", "Rooms", "A new layout every time"],
  ["noBoard", "No board", "For real bricks"],
];
const SIZES = [32, 48, 64, 96].map((studs): Option<number> => [studs, String(studs)]);

export function groundOf({ kind, studs, colour }: Start): GroundInput | null {
  const seed = kind === "layout" ? Math.floor(Math.random() * 1e9) : null;
  return kind === "noBoard" ? null : { width: studs, depth: studs, colour, seed };
}

/** What a new map starts from. */
export function GroundFields({ value, onChange }: { value: Start; onChange(start: Start): void }) {
  return (
    <>
      <fieldset class="big-choices" aria-label="Start from">
        {KINDS.map(([kind, label, note]) => (
          <button
            key={kind}
            type="button"
            class="picture-button"
            aria-pressed={kind === value.kind}
            onClick={() => onChange({ ...value, kind })}
          >
            <Sketch blocks={SKETCHES[kind]} />
            <strong>{label}</strong>
            <span class="picture-note">{note}</span>
          </button>
        ))}
      </fieldset>
      {value.kind !== "noBoard" && (
        <div class="row ground-size">
          <Choices
            label="Studs along each side"
            options={SIZES}
            value={value.studs}
            onChange={(studs) => onChange({ ...value, studs })}
          />
          <ColourButton
            label="Ground"
            value={value.colour}
            onChange={(colour) => onChange({ ...value, colour })}
          />
        </div>
      )}
    </>
  );
}
