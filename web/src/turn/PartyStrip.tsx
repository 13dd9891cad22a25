import { Bot, Play } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { FigureView } from "../api/types";
import { flat } from "../board/Board";
import { HealthBar, troubles } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { actorId, aimAt, currentId, figureById, heroes, playerOf, plays, select, view } from "../state";
import "./turn.css";

/** The heroes; in initiative, everyone in the order of their turns. */
export function PartyStrip() {
  const { encounter } = view.value;
  const strip = useRef<HTMLOListElement>(null);
  useEffect(() => {
    strip.current?.querySelector("[aria-current]")?.scrollIntoView({ inline: "center", block: "nearest" });
  }, [currentId.value]);
  const shown = encounter ? encounter.order.flatMap((id) => figureById(id) ?? []) : heroes.value;
  if (!encounter && (flat.value || shown.length === 0)) return null;
  return (
    <section class="strip on-night" aria-label={encounter ? "Turn order" : "The party"}>
      {encounter && (
        <p class="strip-round">
          Round <strong>{encounter.round}</strong>
        </p>
      )}
      <ol ref={strip}>
        {shown.map((figure) => (
          <Token key={figure.id} figure={figure} />
        ))}
      </ol>
    </section>
  );
}

function Token({ figure }: { figure: FigureView }) {
  const current = figure.id === currentId.value;
  const selected = figure.id === actorId.value;
  const [trouble] = troubles(figure);
  const player = playerOf(figure);
  const note = trouble ?? (player && `${player.name}${player.online ? "" : " (away)"}`);
  // In a fight the strip is a list of targets too, for the GM as for anyone.
  const picksUp = plays(figure) && !selected && (current || !view.value.encounter);
  return (
    <li aria-current={current || undefined}>
      <button
        type="button"
        class={`token ${figure.out ? "out" : ""}`}
        aria-pressed={selected}
        title={[figure.name, note].filter(Boolean).join(": ")}
        onClick={() => (picksUp ? select(figure.id) : aimAt(figure.id))}
      >
        <Portrait figure={figure} size="small" />
        <span class="token-words">
          <strong class="clip">
            {current && <Play size={11} fill="currentColor" aria-hidden="true" />}
            {figure.bot && <Bot size={13} aria-hidden="true" />}
            {figure.name}
          </strong>
          <HealthBar figure={figure} />
          {note && <span class="token-note clip">{note}</span>}
        </span>
      </button>
    </li>
  );
}
