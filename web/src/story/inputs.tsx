/** The controls that fill in a clause's blank. */

import { Crosshair, Plus, X } from "lucide-preact";
import type { ArrivalInput, Box, GearInput } from "../api/types";
import { TEMPERAMENTS } from "../bots/temperaments";
import { hasBoard, setting, view } from "../state";
import { Button, IconButton, NumberField, type Option, Select, Stepper, TextField } from "../ui";
import { type Clause, type Names, nameOf } from "./clauses";
import { pickArea, pickSpot, pickThing, pickWall } from "./picking";

interface Editing<T> {
  value: T;
  onChange(value: T): void;
}

export function emptyFor({ input }: Clause): unknown {
  if (input === "arrivals") return [newArrival()];
  const plain: Record<string, unknown> = { number: 1, text: "", flag: true, one: null };
  return input in plain ? plain[input] : [];
}

export function ClauseInput({ clause, value, onChange }: { clause: Clause } & Editing<unknown>) {
  const names = clause.names ?? (() => []);
  switch (clause.input) {
    case "text":
      return (
        <TextField label="Words" rows={3} maxLength={10000} value={value as string} onChange={onChange} />
      );
    case "number":
      return <NumberField label="How many" min={1} max={1000} value={value as number} onChange={onChange} />;
    case "one":
      return (
        <Select<unknown>
          label="Which"
          options={[[null, "Choose…"], ...names()]}
          value={value}
          onChange={onChange}
        />
      );
    case "some":
      return <Some names={names} value={value as string[]} onChange={onChange} />;
    case "area":
      return <Places value={value as Box[]} onChange={onChange} />;
    case "wall":
      return <Wall value={value as number[]} onChange={onChange} />;
    case "gear":
      return <Gear value={value as GearInput[]} onChange={onChange} />;
    case "arrivals":
      return <Arrivals value={value as ArrivalInput[]} onChange={onChange} />;
    default:
      return null;
  }
}

/** A list to choose from, which goes back to its prompt after each choice. */
export function Adder<T>({
  label,
  options,
  onAdd,
}: {
  label: string;
  options: Option<T>[];
  onAdd(value: T): void;
}) {
  return (
    <select
      class="input grow"
      aria-label={label}
      disabled={options.length === 0}
      onChange={({ currentTarget: select }) => {
        const chosen = options[select.selectedIndex - 1];
        select.selectedIndex = 0;
        if (chosen) onAdd(chosen[0]);
      }}
    >
      <option>{options.length ? `${label}…` : "Nothing to choose from"}</option>
      {options.map(([, text], index) => (
        <option key={index}>{text}</option>
      ))}
    </select>
  );
}

function Tags<T>({ value, onChange, words }: Editing<T[]> & { words(item: T): string }) {
  return value.map((item, index) => (
    <div key={index} class="row nowrap tag">
      <span class="grow">{words(item)}</span>
      <IconButton
        kind="quiet"
        icon={X}
        label={`Remove ${words(item)}`}
        onClick={() => onChange(value.filter((_, other) => other !== index))}
      />
    </div>
  ));
}

export function Some({ names, value, onChange }: { names: Names } & Editing<string[]>) {
  const left = names().filter(([id]) => !value.includes(id));
  const add = (id: string) => onChange([...value, id]);
  const { figures, fixtures, hazards } = view.value;
  const onBoard = left.map(([id]) => id).filter((id) => id in figures || id in fixtures || id in hazards);
  return (
    <>
      <Tags value={value} onChange={onChange} words={(id) => nameOf(names, id)} />
      <div class="row nowrap">
        <Adder label="Choose" options={left} onAdd={add} />
        {hasBoard.value && onBoard.length > 0 && (
          <IconButton icon={Crosshair} label="Pick on the board" onClick={() => pickThing(onBoard, add)} />
        )}
      </div>
    </>
  );
}

export function Places({ value, onChange }: Editing<Box[]>) {
  return (
    <>
      <Tags
        value={value}
        onChange={onChange}
        words={([x, y, , width, depth]) => `${width} × ${depth} studs at ${x}, ${y}`}
      />
      <Button
        icon={Crosshair}
        disabled={!hasBoard.value}
        onClick={() => pickArea((box) => onChange([...value, box]))}
      >
        Pick a place
      </Button>
    </>
  );
}

function Wall({ value, onChange }: Editing<number[]>) {
  const add = (pieces: number[]) => onChange([...new Set([...value, ...pieces])]);
  return (
    <>
      {value.length > 0 && <p class="muted small">Any of {value.length} pieces.</p>}
      <Button icon={Crosshair} disabled={!hasBoard.value} onClick={() => pickWall(add)}>
        Pick a wall
      </Button>
    </>
  );
}

function Gear({ value, onChange }: Editing<GearInput[]>) {
  const options = Object.values(setting.value.gear).map((item): Option<GearInput> => [item, item.name]);
  return (
    <>
      <Tags value={value} onChange={onChange} words={({ name }) => name} />
      <Adder label="Choose" options={options} onAdd={(item) => onChange([...value, item])} />
    </>
  );
}

function newArrival(): ArrivalInput {
  return { like: Object.keys(setting.value.foes)[0], count: 1, temperament: "brute" };
}

function Arrivals({ value, onChange }: Editing<ArrivalInput[]>) {
  const kinds = Object.entries(setting.value.foes).map(([key, { name }]): Option<string> => [key, name]);
  return (
    <>
      {value.map((arrival, index) => {
        const set = (changes: Partial<ArrivalInput>) =>
          onChange(value.map((other) => (other === arrival ? { ...arrival, ...changes } : other)));
        return (
          <div key={index} class="stack tight">
            <Select label="Who" options={kinds} value={arrival.like} onChange={(like) => set({ like })} />
            <Stepper
              label="foes"
              min={1}
              max={20}
              value={arrival.count ?? 1}
              onChange={(count) => set({ count })}
            />
            <Select
              label="They play as"
              options={TEMPERAMENTS}
              value={arrival.temperament ?? "brute"}
              onChange={(temperament) => set({ temperament })}
            />
            {hasBoard.value && (
              <Button icon={Crosshair} onClick={() => pickSpot((cell) => set({ at: [...cell, "S"] }))}>
                {arrival.at ? `At ${arrival.at[0]}, ${arrival.at[1]}` : "Pick where they arrive"}
              </Button>
            )}
          </div>
        );
      })}
      <Button kind="quiet" icon={Plus} onClick={() => onChange([...value, newArrival()])}>
        Another kind
      </Button>
    </>
  );
}
