import { Flame, Footprints, Heart, type LucideIcon, Sparkles, Star, Weight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Tone } from "../ui";
import { edit, editSheet, InPlace, type SheetProps } from "./editing";

export function Vitals({ figure, standing, editing }: SheetProps) {
  const { sheet, body_left, smash_damage, move, load, capacity } = standing;

  function number(label: string, value: number, save: (value: number) => Promise<boolean>, min = 0) {
    if (!editing) return value;
    return <InPlace label={label} value={value} min={min} onSave={(text) => save(Number(text))} />;
  }
  function onSheet(label: string, key: "body_points" | "character_points" | "fate_points", min = 0) {
    return number(label, sheet[key], (value) => editSheet(figure, () => ({ [key]: value })), min);
  }

  return (
    <dl class={`vitals ${editing ? "editing" : ""}`}>
      <Vital icon={Heart} tone="red" name="Body Points">
        {number("Body Points left", body_left, (left) =>
          edit(figure, { damage: Math.max(0, sheet.body_points - left) }),
        )}
        <small>/{onSheet("Full Body Points", "body_points", 1)}</small>
      </Vital>
      <Vital icon={Flame} tone="orange" name="Smash damage">
        {number("Smash damage", smash_damage, (value) => edit(figure, { smash_damage: value }))}
      </Vital>
      <Vital icon={Footprints} tone="green" name="Move">
        {editing ? (
          <InPlace
            label="Move"
            value={sheet.move}
            min={0}
            placeholder={String(move)}
            onSave={(text) => editSheet(figure, () => ({ move: text ? Number(text) : null }))}
          />
        ) : (
          move
        )}
      </Vital>
      <Vital icon={Star} tone="blue" name="Character Points">
        {onSheet("Character Points", "character_points")}
      </Vital>
      <Vital icon={Sparkles} tone="purple" name="Fate Points">
        {onSheet("Fate Points", "fate_points")}
      </Vital>
      <Vital icon={Weight} tone={load > capacity ? "red" : "grey"} name="Load">
        {load}
        <small>/{capacity}</small>
      </Vital>
    </dl>
  );
}

interface VitalProps {
  icon: LucideIcon;
  tone: Tone;
  name: string;
  children: ComponentChildren;
}

function Vital({ icon: Icon, tone, name, children }: VitalProps) {
  return (
    <div data-tone={tone}>
      <dt>{name}</dt>
      <dd>
        <Icon size={16} strokeWidth={2.75} aria-hidden="true" />
        {children}
      </dd>
    </div>
  );
}
