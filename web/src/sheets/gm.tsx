/** What a GM does between the figures' own actions. */

import { Bed, Dices, Skull, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../api/types";
import { heroes, isGm, send, setting } from "../state";
import { Button, Dialog, openDialog, Stepper } from "../ui";
import { AddFoe } from "./AddFoe";
import { CallCheck } from "./CallCheck";
import { FigurePicker } from "./FigurePicker";
import { pasteStatBlock } from "./StatBlockPaste";

function addFoe(): void {
  openDialog((close) => {
    const paste = () => {
      close();
      pasteStatBlock();
    };
    return <AddFoe onClose={close} onPaste={paste} />;
  });
}

export const GM_DEEDS = [
  { label: "Call for a check", icon: Dices, run: () => openDialog((close) => <CallCheck onClose={close} />) },
  { label: "Add a foe", icon: Skull, run: addFoe },
  { label: "Rest", icon: Bed, run: () => openDialog((close) => <Rest onClose={close} />) },
  { label: "Award points", icon: Trophy, run: () => openDialog((close) => <Award onClose={close} />) },
];

export function GmButtons() {
  if (!isGm.value) return null;
  return (
    <>
      {GM_DEEDS.map(({ label, icon, run }) => (
        <Button key={label} icon={icon} onClick={run}>
          {label}
        </Button>
      ))}
    </>
  );
}

function Rest({ onClose }: { onClose(): void }) {
  return (
    <ForHeroes
      title="Rest"
      yes="Rest now"
      command={(figures) => ({ type: "Rest", figures })}
      onClose={onClose}
    >
      <p class="muted">
        Each gets back a roll of Body Points, and loses all Smash damage. Anyone knocked apart must be
        restored first, on their sheet.
      </p>
    </ForHeroes>
  );
}

function Award({ onClose }: { onClose(): void }) {
  const [character_points, setPoints] = useState(setting.value.hero.award);
  const [fate_points, setFate] = useState(0);
  return (
    <ForHeroes
      title="Award points"
      yes="Award"
      command={(figures) => ({ type: "Award", figures, character_points, fate_points })}
      onClose={onClose}
    >
      <Stepper label="Character Points" value={character_points} max={1000} onChange={setPoints} />
      <Stepper label="Fate Points" value={fate_points} max={1000} onChange={setFate} />
    </ForHeroes>
  );
}

interface ForHeroesProps {
  title: string;
  yes: string;
  command(figures: string[]): Command;
  onClose(): void;
  children: ComponentChildren;
}

function ForHeroes({ title, yes, command, onClose, children }: ForHeroesProps) {
  const [who, setWho] = useState(heroes.value.map(({ id }) => id));
  const footer = (
    <Button
      kind="primary"
      disabled={who.length === 0}
      onClick={async () => (await send(command(who))) && onClose()}
    >
      {yes}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <FigurePicker label="Who" among={heroes.value} value={who} onChange={setWho} />
      {children}
    </Dialog>
  );
}
