import { useEffect, useState } from "preact/hooks";
import { panel } from "../state";
import { isTale, latest } from "../state/log";
import { Words } from "./LogLine";

const SHOWN = 2;
const SHOWN_FOR_MS = 6000;

/** The newest lines: always read aloud, and shown over the board while the log is closed. */
export function Ticker() {
  const [seenUpTo, setSeenUpTo] = useState(0);
  const newest = latest.value.at(-1)?.key ?? 0;
  useEffect(() => {
    const timer = setTimeout(() => setSeenUpTo(newest), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const news = latest.value
    .filter(({ key, line }) => key > seenUpTo && !line.throw && !isTale(line))
    .slice(-SHOWN);
  return (
    <>
      <div class="unseen" role="log" aria-label="What just happened">
        {latest.value.map(({ key, line }) => (
          <p key={key}>
            <Words line={line} />
          </p>
        ))}
      </div>
      {panel.value !== "log" && (
        <div class="ticker" aria-hidden="true">
          {news.map(({ key, line }) => (
            <p key={key}>
              <Words line={line} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}
