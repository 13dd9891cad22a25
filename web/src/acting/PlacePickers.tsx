import { MapPin, WandSparkles } from "lucide-preact";
import type { FigureView } from "../api/types";
import { pickPlace } from "../board/spells";
import { setting } from "../state";
import { PictureButton } from "../ui";

/** Actions that need a place, which the next tap on the board gives. */
export function PlacePickers({ figure }: { figure: FigureView }) {
  const { spells, teleports } = setting.value;
  const known = teleports ? (figure.standing?.sheet.spells ?? []).flatMap((key) => spells[key] ?? []) : [];
  return (
    <>
      {known.map((spell) => (
        <PictureButton
          key={spell.name}
          icon={WandSparkles}
          tone="purple"
          label={spell.name}
          note={`${spell.party ? "the party, " : ""}up to ${spell.distance} studs`}
          onClick={() => pickPlace(spell)}
        />
      ))}
      <PictureButton
        icon={MapPin}
        tone="green"
        label="Pick a place"
        note="to leap, jump or grapple"
        onClick={() => pickPlace()}
      />
    </>
  );
}
