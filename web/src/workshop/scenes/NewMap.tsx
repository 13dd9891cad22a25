import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GroundInput } from "../../api/types";
import { Button, Choices, Dialog, type Option, TextField } from "../../ui";
import { ColourButton } from "../Colours";
import { Sketch } from "../pictures/Sketch";
import { SKETCHES } from "../pictures/sketches";

interface Start {
  kind: "baseplate" | "layout" | "noBoard";
  studs: number;
  colour: number;
}

const KINDS: [Start["kind"], string, string][] = [
  ["baseplate", "Baseplate", "Empty, to build on"],
  ["layout", "Rooms", "A new layout every time"],
  ["noBoard", "No board", "For real bricks"],
];
const SIZES = [32, 48, 64, 96].map((studs): Option<number> => [studs, String(studs)]);

function groundOf({ kind, studs, colour }: Start): GroundInput | null {
  const seed = kind === "layout" ? Math.floor(Math.random() * 1e9) : null;
  return kind === "noBoard" ? null : { width: studs, depth: studs, colour, seed };
}

interface Props {
  title: string;
  usualName: string;
  kind?: Start["kind"];
  /** The words of the button that makes it. */
  yes: string;
  otherButton?: ComponentChildren;
  note: string;
  onCreate(name: string, ground: GroundInput | null): void;
  onClose(): void;
}

/** Asks for the name and the ground of a new scene or campaign. */
export function NewMap({
  title,
  usualName,
  kind = "baseplate",
  yes,
  otherButton,
  note,
  onCreate,
  onClose,
}: Props) {
  const [name, setName] = useState("");
  const [start, setStart] = useState<Start>({ kind, studs: 32, colour: 2 });

  function create() {
    onClose();
    onCreate(name.trim() || usualName, groundOf(start));
  }

  const footer = (
    <>
      {otherButton}
      <Button kind="primary" onClick={create}>
        {yes}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <TextField
        label="Name"
        placeholder={usualName}
        maxLength={80}
        autofocus
        value={name}
        onChange={setName}
      />
      <GroundFields value={start} onChange={setStart} />
      <p class="muted small">{note}</p>
    </Dialog>
  );
}

function GroundFields({ value, onChange }: { value: Start; onChange(start: Start): void }) {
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
