import { signal } from "@preact/signals";
import { ArrowRight, Check, Footprints, Heart, Weight } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Budget, Sheet } from "../api/types";
import { HEROES, isGm, send, useAsk } from "../state";
import { Button, Chip, confirm, Dialog, openDialog, Tabs, toast } from "../ui";
import { amountOf } from "./codes";
import { blankDraft, type Draft, draftOf, sheetOf } from "./draft";
import { AttributeStep, GearStep, LookStep, SkillStep } from "./steps";

const STEPS = [
  ["Look", LookStep],
  ["Dice", AttributeStep],
  ["Skills", SkillStep],
  ["Gear", GearStep],
] as const;

/** It outlasts the dialog, so that closing that by mistake loses nothing. */
const unfinished = signal<Draft | null>(null);

export function makeHero(from?: Sheet): void {
  unfinished.value = from ? draftOf(from) : (unfinished.value ?? blankDraft());
  openDialog((close) => <HeroMaker onClose={close} />);
}

function HeroMaker({ onClose }: { onClose(): void }) {
  const [step, setStep] = useState(0);
  const [sending, setSending] = useState(false);
  const top = useRef<HTMLDivElement>(null);
  const draft = unfinished.value;
  const { result: budget, refusal, stale } = useAsk(draft && { type: "HeroBudget", sheet: sheetOf(draft) });
  useEffect(() => {
    top.current?.parentElement?.scrollTo(0, 0);
  }, [step]);
  if (!draft) return null;

  async function join({ hero, problems, attributes_left, skills_left }: Budget) {
    if (!draft?.name.trim()) {
      setStep(0);
      return toast("Give your hero a name first.", { problem: true });
    }
    const unspent = Math.max(0, attributes_left) + Math.max(0, skills_left);
    const text = `${hero.name} could have ${amountOf(unspent)} more. What is not spent now is lost.`;
    if (unspent && !(await confirm({ title: "Dice left over", text, yes: "Join anyway" }))) return;
    setSending(true);
    const joined = await send(
      problems.length > 0
        ? { type: "AddFigure", sheet: hero, side: HEROES }
        : { type: "AddHero", sheet: hero },
    );
    setSending(false);
    if (!joined) return;
    onClose();
    unfinished.value = null;
  }

  const [, Step] = STEPS[step];
  const problem = refusal?.reason ?? budget?.problems[0];
  const blocked = !budget || stale || sending || (problem !== undefined && !isGm.value);
  const footer = (
    <>
      <div class="grow stack tight" role="status">
        {budget && <Totals budget={budget} step={step} />}
        {problem && <strong class="maker-problem small">{problem}</strong>}
      </div>
      {step < STEPS.length - 1 ? (
        <Button kind="primary" icon={ArrowRight} onClick={() => setStep(step + 1)}>
          Next
        </Button>
      ) : (
        <Button kind="primary" icon={Check} disabled={blocked} onClick={() => budget && join(budget)}>
          Join the game
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Make a hero" wide onClose={onClose} footer={footer}>
      <div class="maker" ref={top}>
        <Tabs
          label="Steps"
          value={step}
          onChange={setStep}
          options={STEPS.map(([name], at) => [at, name] as const)}
        >
          <Step draft={draft} change={(changes) => (unfinished.value = { ...draft, ...changes })} />
        </Tabs>
      </div>
    </Dialog>
  );
}

function Totals({ budget, step }: { budget: Budget; step: number }) {
  const [name] = STEPS[step];
  const left = name === "Dice" ? budget.attributes_left : name === "Skills" ? budget.skills_left : null;
  return (
    <span class="conditions">
      {left !== null && left >= 0 && (
        <span class="maker-left" data-tone={left ? "blue" : "green"}>
          {left ? `${amountOf(left)} to spend` : "All spent"}
        </span>
      )}
      <Chip tone="red" icon={Heart}>
        Body {budget.hero.body_points}
      </Chip>
      <Chip tone="green" icon={Footprints}>
        Move {budget.move}
      </Chip>
      {name === "Gear" && (
        <Chip tone={budget.load > budget.capacity ? "orange" : "grey"} icon={Weight}>
          Load {budget.load}/{budget.capacity}
        </Chip>
      )}
    </span>
  );
}
