import { Crosshair, X } from "lucide-preact";
import type { TriggerInput } from "../api/types";
import { hasBoard, send } from "../state";
import { Button, IconButton, type Option, Switch, TextField, toast } from "../ui";
import { CLAUSES, type Clause } from "./clauses";
import { change, draft, give, given, isBlank } from "./draft";
import { Adder, ClauseInput, emptyFor } from "./inputs";
import { pickSpot } from "./picking";

const GATES = ["after", "unless", "everyone"];

export function TriggerForm({ id, trigger }: { id: string | null; trigger: TriggerInput }) {
  const used = (clause: Clause) => given(trigger, clause) !== undefined;
  const conditions = CLAUSES.when.filter(used);
  const close = () => {
    draft.value = null;
  };
  const save = async () => {
    // A blank condition would hold at once, and give the game away.
    const blank = [...conditions, ...CLAUSES.next.filter(used)].find((clause) =>
      isBlank(given(trigger, clause)),
    );
    if (blank) toast(`Fill in “${blank.words}”, or remove it.`, { problem: true });
    else if (await send({ type: "SetTrigger", id, trigger })) close();
  };
  return (
    <section class="stack" aria-label="Trigger">
      <h3>When…</h3>
      {conditions.length === 0 && <p class="muted">the scene begins</p>}
      <Half trigger={trigger} clauses={CLAUSES.when} prompt="Add a condition" />
      {conditions.filter(({ key }) => !GATES.includes(key)).length > 1 && (
        <Switch
          label="Any one of these is enough"
          value={trigger.when?.either ?? false}
          onChange={(either) => give({ half: "when", key: "either" }, either)}
        />
      )}
      <h3>then…</h3>
      <Half trigger={trigger} clauses={CLAUSES.next} prompt="Add what happens" />
      <h3>What the players see</h3>
      <TextField
        label="Goal"
        hint="A line in their checklist. Leave it empty to keep this a secret."
        maxLength={200}
        value={trigger.goal ?? ""}
        onChange={(goal) => change({ goal })}
      />
      {trigger.goal && (
        <TextField
          label="Hint"
          rows={2}
          maxLength={10000}
          value={trigger.hint ?? ""}
          onChange={(hint) => change({ hint })}
        />
      )}
      {trigger.goal && hasBoard.value && (
        <Button icon={Crosshair} onClick={() => pickSpot((at) => change({ at }))}>
          {trigger.at ? `Marked at ${trigger.at[0]}, ${trigger.at[1]}` : "Mark it on the board"}
        </Button>
      )}
      {id && (
        <Switch
          label="It has already happened"
          value={trigger.fired ?? false}
          onChange={(fired) => change({ fired })}
        />
      )}
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <Button kind="primary" onClick={save}>
          Save
        </Button>
      </div>
    </section>
  );
}

function Half({ trigger, clauses, prompt }: { trigger: TriggerInput; clauses: Clause[]; prompt: string }) {
  const used = clauses.filter((clause) => given(trigger, clause) !== undefined);
  const unused = clauses.filter(
    (clause) => !used.includes(clause) && (clause.key !== "everyone" || trigger.when?.reach),
  );
  return (
    <>
      {used.map((clause) => (
        <fieldset key={clause.key} class="clause well stack tight" aria-label={clause.words}>
          <div class="row nowrap">
            <strong class="grow">{clause.words}</strong>
            <IconButton
              kind="quiet"
              icon={X}
              label="Remove this part"
              onClick={() => give(clause, undefined)}
            />
          </div>
          <ClauseInput
            clause={clause}
            value={given(trigger, clause)}
            onChange={(value) => give(clause, value)}
          />
        </fieldset>
      ))}
      <div class="row">
        <Adder
          label={prompt}
          options={unused.map((clause): Option<Clause> => [clause, clause.words])}
          onAdd={(clause) => give(clause, emptyFor(clause))}
        />
      </div>
    </>
  );
}
