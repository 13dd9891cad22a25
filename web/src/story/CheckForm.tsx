import type { CheckInput } from "../api/types";
import { send, setting } from "../state";
import { Button, NumberField, type Option, Select, Switch, TextField } from "../ui";
import { triggers } from "./clauses";
import { checkDraft } from "./draft";
import { Places, Some } from "./inputs";

export function CheckForm({ id, check }: { id: string | null; check: CheckInput }) {
  const { skills, attributes } = setting.value;
  const options = Object.entries({ ...skills, ...attributes }).map(
    ([key, { name }]): Option<string> => [key, name],
  );
  const change = (changes: Partial<CheckInput>) => {
    checkDraft.value = { id, check: { ...check, ...changes } };
  };
  const close = () => {
    checkDraft.value = null;
  };
  const offered = check.offered ?? true;
  return (
    <section class="stack" aria-label="Check">
      <TextField
        label="What a hero tries"
        placeholder="Jump-start the crane"
        maxLength={200}
        value={check.text}
        onChange={(text) => change({ text })}
      />
      <Select label="Skill" options={options} value={check.skill} onChange={(skill) => change({ skill })} />
      <NumberField
        label="Difficulty"
        min={0}
        max={100}
        value={check.difficulty ?? 10}
        onChange={(difficulty) => change({ difficulty })}
      />
      <Switch
        label="Players get a button for it"
        hint="Otherwise only a trigger calls for it."
        value={offered}
        onChange={(on) => change({ offered: on })}
      />
      {offered && (
        <>
          <h3>Only here</h3>
          <Places value={check.near ?? []} onChange={(near) => change({ near })} />
          <h3>Only after</h3>
          <Some names={triggers} value={check.after ?? []} onChange={(after) => change({ after })} />
        </>
      )}
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <Button
          kind="primary"
          disabled={!check.text.trim()}
          onClick={async () => (await send({ type: "SetCheck", id, check })) && close()}
        >
          Save
        </Button>
      </div>
    </section>
  );
}
