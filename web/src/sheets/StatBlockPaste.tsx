import { FileUp } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Sheet, StatBlock } from "../api/types";
import { HEROES, http, isGm, send, setting, titleOf, useLoad } from "../state";
import { Button, Chip, chooseFile, Dialog, Notice, openDialog, Problem, TextField } from "../ui";
import { placeFoes } from "./AddFoe";
import { attributeGroups } from "./codes";
import { makeHero } from "./HeroMaker";

const TYPING_PAUSE_MS = 300;

export function pasteStatBlock(): void {
  openDialog((close) => <StatBlockPaste onClose={close} />);
}

function read(source: File | string): Promise<StatBlock> | null {
  if (typeof source === "string") {
    return source.trim() ? http("api/stat-block", { json: { text: source } }) : null;
  }
  const form = new FormData();
  form.set("file", source);
  return http("api/stat-block/file", { form });
}

function StatBlockPaste({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { result, refusal, stale } = useLoad(
    () => read(file ?? text),
    file ? `${file.name} ${file.lastModified}` : text,
  );

  async function openFile() {
    const chosen = await chooseFile(".txt,.md,.csv,.tsv,.toml,.json,text/plain");
    if (chosen) setFile(chosen);
  }

  function type(words: string) {
    setFile(null);
    setTyped(words);
  }

  function button(words: string, use: (sheet: Sheet) => unknown, primary = true) {
    async function press() {
      if (result && (await use(result.sheet)) !== false) onClose();
    }
    return (
      <Button
        kind={primary ? "primary" : "plain"}
        disabled={!result || stale || typed !== text}
        onClick={press}
      >
        {words}
      </Button>
    );
  }

  const footer = isGm.value ? (
    <>
      {button("Add as a hero", (sheet) => send({ type: "AddFigure", sheet, side: HEROES }), false)}
      {button("Add as a foe", (sheet) => placeFoes(sheet.name, { sheet }))}
    </>
  ) : (
    button("Finish in the hero maker", makeHero)
  );
  return (
    <Dialog title="Paste a stat block" onClose={onClose} footer={footer}>
      <TextField
        label="Stat block"
        rows={6}
        autofocus
        value={typed}
        placeholder={`Guard\n${titleOf("agility")} 3D, ${titleOf("shoot")} 4D+1\n${titleOf("might")} 2D+2\nMove: 10`}
        onChange={type}
      />
      <div class="row">
        <Button icon={FileUp} onClick={openFile}>
          Open a file
        </Button>
        <span class="muted small">{file?.name ?? "Text, or a sheet saved as TOML or JSON"}</span>
      </div>
      {refusal && <Problem>{refusal.reason}</Problem>}
      {result && <Reading {...result} />}
      {result && !isGm.value && (
        <p class="muted small">
          A player’s hero keeps the budget, which also sets its Body Points, Move and points.
        </p>
      )}
    </Dialog>
  );
}

function Reading({ sheet, unplaced, remarks }: StatBlock) {
  const facts = [
    `Body Points ${sheet.body_points}`,
    sheet.move !== null && `Move ${sheet.move}`,
    ...sheet.gear.map(({ name }) => name),
    ...sheet.spells.map((key) => setting.value.spells[key]?.name),
  ];
  const codes = { ...sheet.attributes, ...sheet.skills };
  return (
    <section class="stack" aria-label="What was read">
      <h3>{sheet.name}</h3>
      <div class="stack tight">
        {attributeGroups().map(({ key, tone, skills }) => (
          <span key={key} class="conditions">
            {[key, ...skills]
              .filter((skill) => skill in codes)
              .map((skill) => (
                <Chip key={skill} tone={tone}>
                  {titleOf(skill)} {codes[skill]}
                </Chip>
              ))}
          </span>
        ))}
      </div>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <Lines tone="orange" title="Could not be placed, and is kept in the notes" lines={unplaced} />
      <Lines tone="blue" title="Worth a look" lines={remarks} />
    </section>
  );
}

function Lines({ tone, title, lines }: { tone: "orange" | "blue"; title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <Notice tone={tone}>
      <strong>{title}</strong>
      <ul class="plain-lines">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Notice>
  );
}
