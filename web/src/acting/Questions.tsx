import { Dices, Hourglass } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Question, ReplyInput } from "../api/types";
import { Portrait } from "../figures/Portrait";
import { figureById, narrow, openPanel, playerOf, send, titleOf, view, you } from "../state";
import { Button, Field, Stepper, Switch } from "../ui";

/** The GM may answer for anyone, but is not pressed to while that player is here. */
function isForSomeoneElse(question: Question): boolean {
  const figure = figureById(question.figure);
  const player = figure && playerOf(figure);
  return Boolean(player?.online && player.id !== you.value.id);
}

/** The first open question for this seat, or whom the table is waiting for. */
export function Questions() {
  const { questions, waiting_for } = view.value;
  const [takenOver, takeOver] = useState("");
  const open = Object.values(questions);
  const question = open.find((one) => one.id === takenOver || !isForSomeoneElse(one));
  if (question) return <Asked key={question.id} question={question} />;
  if (waiting_for.length === 0) return null;
  return (
    <div class="waiting row on-night" role="status">
      <Hourglass size={18} aria-hidden="true" />
      <span class="grow">Waiting for {waiting_for.join(", ")}…</span>
      {open.length > 0 && (
        <Button kind="night" onClick={() => takeOver(open[0].id)}>
          Answer for them
        </Button>
      )}
    </div>
  );
}

function Asked({ question }: { question: Question }) {
  const form = useRef<HTMLFormElement>(null);
  const [reply, setReply] = useState<ReplyInput>({});
  const [total, setTotal] = useState("");
  const figure = figureById(question.figure);
  const { kind, real_dice } = question;
  const answer = (given: ReplyInput) => send({ type: "Answer", question: question.id, reply: given });

  useEffect(() => {
    // Someone in the middle of a sentence keeps their place, and their panel.
    if (document.activeElement?.matches("textarea, input[type=text]")) return;
    if (narrow.value) openPanel(null);
    (form.current?.querySelector<HTMLElement>("input[type=number]") ?? form.current)?.focus({
      preventScroll: true,
    });
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    answer({ ...reply, yes: kind !== "roll", total: real_dice ? Number(total) : null });
  }

  const yes = { roll: real_dice ? "That’s my roll" : "Roll", boost: "Spend a point", confirm: "Yes" }[kind];
  const no = { roll: real_dice && "Roll for me", boost: "Keep the roll", confirm: "No" }[kind];
  return (
    <form
      ref={form}
      class="question card stack"
      aria-label={`Question: ${question.text}`}
      tabIndex={-1}
      onSubmit={submit}
    >
      <div class="row nowrap">
        {figure && <Portrait figure={figure} />}
        <h2 class="grow">{question.text}</h2>
      </div>
      {kind === "roll" && <Boosts question={question} reply={reply} onChange={setReply} />}
      {real_dice && (
        <Field
          label={kind === "boost" ? "What the extra die showed" : "Your total"}
          hint="Roll the Wild Die again on a 6, and add it all up."
        >
          <input
            class="input"
            type="number"
            inputMode="numeric"
            required
            value={total}
            onInput={(event) => setTotal(event.currentTarget.value)}
          />
        </Field>
      )}
      <div class="row">
        {no && (
          <Button class="grow" onClick={() => answer(kind === "roll" ? reply : {})}>
            {no}
          </Button>
        )}
        <Button
          class="grow"
          type="submit"
          kind="primary"
          icon={kind === "roll" && !real_dice ? Dices : undefined}
        >
          {yes}
        </Button>
      </div>
    </form>
  );
}

function Boosts({
  question,
  reply,
  onChange,
}: {
  question: Question;
  reply: ReplyInput;
  onChange(reply: ReplyInput): void;
}) {
  return (
    <>
      {question.points > 0 && (
        <Stepper
          label="Character Points"
          hint="+1D each"
          value={reply.points ?? 0}
          max={question.points}
          onChange={(points) => onChange({ ...reply, points, fate: false })}
        />
      )}
      {question.fate && (
        <Switch
          label="Fate Point"
          hint="Doubles your dice"
          value={reply.fate ?? false}
          onChange={(fate) => onChange({ ...reply, fate, points: 0 })}
        />
      )}
      {question.augment && (
        <Switch
          label="Augment"
          hint={`Adds half a roll of ${titleOf("force")}; both rolls are at −1D`}
          value={reply.augment ?? false}
          onChange={(augment) => onChange({ ...reply, augment })}
        />
      )}
    </>
  );
}
