import { History as HistoryIcon } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Moment } from "../api/types";
import { ask, send, showRefusal, useLoad } from "../state";
import { Button, Dialog, Empty, Loading, openDialog, Problem, toast } from "../ui";
import { when } from "./when";

export function showHistory(): void {
  openDialog((close) => <History onClose={close} />);
}

function History({ onClose }: { onClose(): void }) {
  const { result: newest, refusal } = useLoad(() => ask({ type: "Moments" }), "once");
  const [older, setOlder] = useState<Moment[]>([]);
  const [exhausted, setExhausted] = useState(false);
  const moments = [...(newest ?? []), ...older];
  const oldest = moments.at(-1)?.number ?? 0;

  async function showEarlier() {
    const page = (await ask({ type: "Moments", before: oldest }).catch(showRefusal)) ?? [];
    setOlder([...older, ...page]);
    setExhausted(page.length === 0);
  }

  async function rewind(to: number) {
    if (!(await send({ type: "Rewind", to }))) return;
    onClose();
    toast("The game is rewound.", { action: { label: "Take it back", run: () => send({ type: "Redo" }) } });
  }

  return (
    <Dialog title="History" onClose={onClose}>
      <p class="muted">Go back to just after any moment. Nothing is erased, so you can return.</p>
      {refusal ? <Problem>{refusal.reason}</Problem> : !newest && <Loading />}
      {newest?.length === 0 && <Empty icon={HistoryIcon} title="Nothing has happened yet" />}
      <ol class="list">
        {moments.map(({ number, who, text, time }) => (
          <li key={number} class="row nowrap">
            <div class="grow">
              <p>{text}</p>
              <p class="muted small">{[who, when(time)].filter(Boolean).join(" · ")}</p>
            </div>
            <Button aria-label={`Rewind to: ${text}`} onClick={() => rewind(number)}>
              Rewind
            </Button>
          </li>
        ))}
      </ol>
      {oldest > 0 && !exhausted && <Button onClick={showEarlier}>Show earlier</Button>}
    </Dialog>
  );
}
