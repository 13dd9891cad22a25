import { Scale } from "lucide-preact";
import { useState } from "preact/hooks";
import { hasBoard, view } from "../state";
import { Button, Choices, Meter, type Option, Switch } from "../ui";
import { Charts } from "./Charts";
import { cancel, painted, progress, report, test } from "./trial";

const RUNS: Option<number>[] = [
  [100, "100"],
  [300, "300"],
  [1000, "1,000"],
];
const PAINTED: Option<typeof painted.value>[] = [
  ["none", "Nobody"],
  ["heroes", "Heroes"],
  ["others", "Foes"],
];

export function FightTest() {
  const [runs, setRuns] = useState(300);
  const [fromStarts, setFromStarts] = useState(true);
  const staged = view.value.story.staged && !view.value.encounter;
  const running = progress.value;
  return (
    <section class="stack well" aria-label="Is the fight fair?">
      <h3>Is the fight fair?</h3>
      {running ? (
        <>
          <Meter label="Percent done" value={Math.round(100 * running.share)} max={100} />
          <div class="row nowrap">
            <span class="grow muted">{running.text}</span>
            <Button onClick={cancel}>Cancel</Button>
          </div>
        </>
      ) : (
        <>
          <p class="muted small">Bots play it out many times, on a copy of the game as it stands.</p>
          <Choices label="Fights" options={RUNS} value={runs} onChange={setRuns} />
          {staged && (
            <Switch
              label="Skip ahead to the fight"
              hint="The heroes start where the adventure has it."
              value={fromStarts}
              onChange={setFromStarts}
            />
          )}
          <Button kind="primary" icon={Scale} onClick={() => test(runs, staged && fromStarts)}>
            Test this fight
          </Button>
        </>
      )}
      {report.value && !running && <Charts report={report.value} />}
      {report.value && !running && hasBoard.value && (
        <Choices
          label="Paint falls on the board"
          options={PAINTED}
          value={painted.value}
          onChange={(whose) => {
            painted.value = whose;
          }}
        />
      )}
    </section>
  );
}
