import { BedDouble, Check, ChevronDown, Dices, Flag, Lightbulb, LocateFixed } from "lucide-preact";
import { useState } from "preact/hooks";
import type { GoalView } from "../api/types";
import { actor, effort, send, stage, titleOf, view, you } from "../state";
import { Button, IconButton } from "../ui";
import { nextGoal, showGoal } from "./layers";

type Fold = "line" | "hint" | "all";
const NEXT_FOLD: Record<Fold, Fold> = { all: "hint", hint: "line", line: "all" };
const ROOM_FOR_ALL = 1300;

/** The checklist. On a small screen it starts as just the next goal and its hint. */
export function Goals() {
  const { goals, checks, can_regroup, defeat } = view.value.story;
  const [fold, setFold] = useState<Fold>(innerWidth < ROOM_FOR_ALL ? "hint" : "all");
  const next = nextGoal.value;
  const playing = you.value.role !== "spectator";
  const hero = actor.value;
  const shown = fold === "all" ? goals : next && fold === "hint" ? [next] : [];
  const refold = () => setFold(NEXT_FOLD[fold]);
  return (
    <>
      {goals.length > 0 && (
        <section class="goals card" aria-label="Goals" data-fold={fold}>
          <button type="button" class="goals-head" aria-expanded={fold !== "line"} onClick={refold}>
            <Flag size={18} strokeWidth={2.5} aria-hidden="true" />
            <strong class={fold === "line" ? "grow clip" : "grow"}>
              {fold !== "all" && next ? next.text : "Goals"}
            </strong>
            <span class="muted small">
              {goals.filter((goal) => goal.done).length} of {goals.length}
            </span>
            <ChevronDown size={18} aria-hidden="true" />
          </button>
          {shown.length > 0 && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard
            <ol tabIndex={0}>
              {shown.map((goal) => (
                <Goal key={goal.id} goal={goal} next={goal === next} />
              ))}
            </ol>
          )}
        </section>
      )}
      {hero &&
        Object.entries(checks).map(([id, check]) => (
          <Button
            key={id}
            icon={Dices}
            class="story-button"
            onClick={() => send({ type: "TryCheck", figure: hero.id, check: id, effort: effort.value })}
          >
            {check.text} ({titleOf(check.skill)} {check.difficulty})
          </Button>
        ))}
      {playing && can_regroup && (
        <Button icon={BedDouble} class="story-button" onClick={() => send({ type: "Regroup" })}>
          {defeat ? "Try again" : "Take a rest"}
        </Button>
      )}
    </>
  );
}

function Goal({ goal: { text, hint, done, at }, next }: { goal: GoalView; next: boolean }) {
  return (
    <li data-done={done} aria-current={next ? "step" : undefined}>
      <span class="goal-stud">{done && <Check size={13} strokeWidth={4} aria-hidden="true" />}</span>
      <div class="grow">
        <span class="goal-text">{text}</span>
        {done && <span class="unseen"> (done)</span>}
        {next && hint && (
          <p class="goal-hint small">
            <Lightbulb size={14} aria-hidden="true" /> {hint}
          </p>
        )}
      </div>
      {next && at && stage.value && (
        <IconButton
          kind="quiet"
          icon={LocateFixed}
          label="Show me where"
          onClick={() => stage.value && showGoal(stage.value, at)}
        />
      )}
    </li>
  );
}
