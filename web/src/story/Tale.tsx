import { X } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { view } from "../state";
import { entries, isTale, latest } from "../state/log";
import { IconButton } from "../ui";

const SHOWN = 3;
const MS_TO_NOTICE = 6000;
const MS_A_LETTER = 90;

/** The story's newest words stay over the board for as long as a child takes to read them. */
export function Tale() {
  const [readUpTo, setReadUpTo] = useState(0);
  const told = latest.value.filter(({ key, line }) => key > readUpTo && isTale(line));
  const news = told.filter(({ line }) => line.text !== view.value.story.victory).slice(-SHOWN);
  const newest = told.at(-1)?.key;
  useEffect(() => {
    if (!newest) return;
    const letters = news.reduce((sum, { line }) => sum + line.text.length, 0);
    const timer = setTimeout(() => setReadUpTo(newest), MS_TO_NOTICE + MS_A_LETTER * letters);
    return () => clearTimeout(timer);
  }, [newest]);
  if (news.length === 0) return null;
  return (
    <section class="tale card" aria-label="Story so far">
      <div class="grow stack tight">
        {news.map(({ key, line }) => (
          <p key={key} data-kind={line.kind}>
            {line.text}
          </p>
        ))}
      </div>
      <IconButton
        kind="quiet"
        icon={X}
        label="Got it"
        onClick={() => setReadUpTo(entries.value.at(-1)?.key ?? 0)}
      />
    </section>
  );
}
