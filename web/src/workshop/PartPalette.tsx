import { useEffect, useState } from "preact/hooks";
import type { PartCard } from "../api/types";
import { http, unpack, useLoad } from "../state";
import { Loading, Problem } from "../ui";
import { Snapshot } from "./pictures/Snapshot";
import { part } from "./state";
import { pieceTool } from "./tools/building";
import { take } from "./tools/kinds";

const TYPING_PAUSE_MS = 200;

export function PartPalette() {
  const [typed, setTyped] = useState("");
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setText(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { result: found, refusal } = useLoad(
    () => http<PartCard[]>(`api/parts?${new URLSearchParams({ text })}`),
    text,
  );
  useEffect(() => {
    part.value ??= found?.[0] ?? null;
  }, [found]);

  function choose(card: PartCard) {
    part.value = card;
    take(pieceTool);
  }

  return (
    <section class="map-drawer parts stack" aria-label="Pieces">
      <input
        class="input"
        type="text"
        aria-label="Find a piece"
        placeholder="Find a piece: arch, 2x4, tree, 3001…"
        maxLength={100}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {refusal ? <Problem>{refusal.reason}</Problem> : !found && <Loading />}
      {found?.length === 0 && <p class="muted">No piece is called that. Try fewer words.</p>}
      <div class="palette">
        {found?.map((card) => (
          <button
            key={card.name}
            type="button"
            class="picture-button"
            title={`${card.title} (${card.name})`}
            aria-pressed={card.name === part.value?.name}
            onClick={() => choose(card)}
          >
            <Snapshot pieces={unpack(card.piece)} size={96} />
            <span class="part-title">{card.title.replaceAll(" x ", "×")}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
