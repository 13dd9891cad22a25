import { Dices } from "lucide-preact";
import { useState } from "preact/hooks";
import { actorId, figures, send, setting, titleOf } from "../state";
import { Button, Choices, Dialog, NumberField, type Option, Select, TextField } from "../ui";
import { attributeGroups } from "./codes";
import { FigurePicker } from "./FigurePicker";

const MANNERS = [
  ["ask", "Players roll"],
  ["open", "Roll now"],
  ["secret", "In secret"],
] as const;

export function CallCheck({ onClose }: { onClose(): void }) {
  const present = figures.value.filter(({ out }) => !out);
  const skills = attributeGroups().flatMap((group) =>
    [group.key, ...group.skills].map(
      (key): Option<string> => [key, key === group.key ? group.name : `· ${titleOf(key)}`],
    ),
  );
  const named = Object.entries(setting.value.dice.difficulties).map(
    ([name, number]): Option<number> => [number, `${name} (${number})`],
  );
  const [who, setWho] = useState(present.filter(({ id }) => id === actorId.value).map(({ id }) => id));
  const [skill, setSkill] = useState(skills[0][0]);
  const [difficulty, setDifficulty] = useState(10);
  const [rival, setRival] = useState<string | null>(null);
  const [theirSkill, setTheirSkill] = useState<string | null>(null);
  const [helping, setHelping] = useState<string[]>([]);
  const [manner, setManner] = useState<(typeof MANNERS)[number][0]>("ask");
  const [why, setWhy] = useState("");

  const others = present.filter(({ id }) => !who.includes(id));
  const against = others.some(({ id }) => id === rival) ? rival : null;
  const side = present.find(({ id }) => id === who[0])?.side;
  const mayHelp =
    who.length === 1 ? others.filter((other) => other.side === side && other.id !== against) : [];

  async function call() {
    const called = await send({
      type: "CallCheck",
      figures: who,
      skill,
      difficulty,
      against,
      against_skill: theirSkill,
      helpers: helping.filter((id) => mayHelp.some((helper) => helper.id === id)),
      secret: manner === "secret",
      ask: manner === "ask",
      why: why.trim(),
    });
    if (called) onClose();
  }

  const footer = (
    <Button kind="primary" icon={Dices} disabled={who.length === 0} onClick={call}>
      Call for it
    </Button>
  );
  return (
    <Dialog title="Call for a check" onClose={onClose} footer={footer}>
      <FigurePicker label="Who rolls" among={present} value={who} onChange={setWho} />
      <div class="pair">
        <Select label="Skill" value={skill} options={skills} onChange={setSkill} />
        <Select<string | null>
          label="Against"
          value={against}
          options={[[null, "A difficulty"], ...others.map(({ id, name }) => [id, name] as const)]}
          onChange={setRival}
        />
      </div>
      {against ? (
        <Select<string | null>
          label="Their skill"
          value={theirSkill}
          options={[
            [null, `The usual (${titleOf(setting.value.skills[skill]?.opposed_by ?? skill)})`],
            ...skills,
          ]}
          onChange={setTheirSkill}
        />
      ) : (
        <div class="pair">
          <Select
            label="How hard"
            value={difficulty}
            options={
              named.some(([number]) => number === difficulty) ? named : [...named, [difficulty, "Other"]]
            }
            onChange={setDifficulty}
          />
          <NumberField label="Difficulty" value={difficulty} min={0} max={1000} onChange={setDifficulty} />
        </div>
      )}
      {mayHelp.length > 0 && (
        <FigurePicker label="Helpers" among={mayHelp} value={helping} onChange={setHelping} />
      )}
      <Choices label="How" value={manner} options={MANNERS} onChange={setManner} />
      <TextField
        label="What for"
        value={why}
        maxLength={200}
        placeholder="to climb the mast"
        onChange={setWhy}
      />
    </Dialog>
  );
}
