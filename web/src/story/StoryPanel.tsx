import { Check, EyeOff, Flag, Pencil, Play, Plus, ScrollText, Trash2 } from "lucide-preact";
import type { CheckInput, Trigger } from "../api/types";
import { send, setting, titleOf, view } from "../state";
import { Button, Chip, Empty, IconButton } from "../ui";
import { CheckForm } from "./CheckForm";
import { CLAUSES, phrases, triggerName } from "./clauses";
import { checkDraft, draft, edit } from "./draft";
import { TriggerForm } from "./TriggerForm";

export function StoryPanel() {
  if (draft.value) return <TriggerForm {...draft.value} />;
  if (checkDraft.value) return <CheckForm {...checkDraft.value} />;
  const triggers = Object.entries(view.value.triggers);
  const editCheck = (id: string | null, check: CheckInput) => {
    checkDraft.value = { id, check };
  };
  return (
    <>
      <div class="row">
        <Button kind="primary" icon={Plus} onClick={() => edit(null, {})}>
          New trigger
        </Button>
        <Button
          icon={Plus}
          onClick={() => editCheck(null, { text: "", skill: Object.keys(setting.value.skills)[0] })}
        >
          New check
        </Button>
      </div>
      {triggers.length === 0 && (
        <Empty icon={ScrollText} title="Nothing happens by itself yet">
          A trigger says “when this, then that”. With a few, and bots for foes, the scene needs no GM.
        </Empty>
      )}
      {triggers.map(([id, trigger]) => (
        <TriggerCard key={id} id={id} trigger={trigger} />
      ))}
      {Object.entries(view.value.checks).map(([id, check]) => (
        <article key={id} class="well row nowrap" aria-label={check.text}>
          <div class="grow">
            <strong>{check.text}</strong>
            <div class="muted small">
              {titleOf(check.skill)} against {check.difficulty}
            </div>
          </div>
          <IconButton kind="quiet" icon={Pencil} label="Edit" onClick={() => editCheck(id, check)} />
          <IconButton
            kind="quiet"
            icon={Trash2}
            label="Remove"
            onClick={() => send({ type: "RemoveCheck", id })}
          />
        </article>
      ))}
    </>
  );
}

function TriggerCard({ id, trigger }: { id: string; trigger: Trigger }) {
  const when = phrases(trigger, CLAUSES.when).join(trigger.when.either ? " or " : " and ");
  const next = phrases(trigger, CLAUSES.next).join(", ");
  const name = triggerName(id, trigger);
  return (
    <article class="well stack tight trigger" aria-label={name}>
      <strong>{name}</strong>
      <p class="small">
        <b>When</b> {when || "the scene begins"}, <b>then</b> {next || "tick it off"}.
      </p>
      <div class="row nowrap">
        <span class="grow">
          {trigger.fired ? (
            <Chip tone="green" icon={Check}>
              Happened
            </Chip>
          ) : (
            <Chip tone={trigger.goal ? "blue" : "grey"} icon={trigger.goal ? Flag : EyeOff}>
              {trigger.goal ? "Goal" : "Secret"}
            </Chip>
          )}
        </span>
        <IconButton
          kind="quiet"
          icon={Play}
          label="Set it off now"
          onClick={() => send({ type: "FireTrigger", id })}
        />
        <IconButton kind="quiet" icon={Pencil} label="Edit" onClick={() => edit(id, trigger)} />
        <IconButton
          kind="quiet"
          icon={Trash2}
          label="Remove"
          onClick={() => send({ type: "RemoveTrigger", id })}
        />
      </div>
    </article>
  );
}
