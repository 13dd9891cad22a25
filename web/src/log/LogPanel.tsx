import { MessageSquareText, SendHorizontal } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send, showRefusal, view } from "../state";
import { entries, loadOlderLines, olderBefore } from "../state/log";
import { Button, Empty, IconButton } from "../ui";
import { LogLine } from "./LogLine";
import "./log.css";

/** Only so many lines are drawn at first, however long the evening. */
const PAGE = 150;
const NEAR_THE_END_PX = 80;

export function LogPanel() {
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  const [count, setCount] = useState(PAGE);
  const opening = view.value.scene.read_aloud;
  const shown = entries.value.slice(-count);
  const hasEarlier = entries.value.length > count || olderBefore.value > 0;
  const opensLog = opening && !hasEarlier && !shown.some(({ line }) => line.text === opening);

  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [shown.at(-1)]);

  async function showEarlier() {
    if (entries.value.length <= count) await loadOlderLines().catch(showRefusal);
    setCount(count + PAGE);
  }

  return (
    <>
      <section
        ref={scroller}
        class="log"
        aria-label="Game log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
        }}
      >
        {hasEarlier && (
          <Button kind="quiet" onClick={showEarlier}>
            Show earlier
          </Button>
        )}
        {opensLog && <p class="line-story">{opening}</p>}
        {shown.length === 0 ? (
          <Empty icon={MessageSquareText} title="Nothing has happened yet">
            Moves, rolls and chat appear here.
          </Empty>
        ) : (
          <ol>
            {shown.map(({ key, line }) => (
              <LogLine key={key} line={line} />
            ))}
          </ol>
        )}
      </section>
      <Chat onSend={() => (following.current = true)} />
    </>
  );
}

function Chat({ onSend }: { onSend(): void }) {
  const [text, setText] = useState("");

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    onSend();
    // What was refused comes back, to be mended rather than typed again.
    if (!(await send({ type: "Say", text }))) setText((typedSince) => typedSince || text);
  }

  return (
    <form class="chat row nowrap" onSubmit={submit}>
      <input
        class="input"
        type="text"
        aria-label="Chat"
        placeholder="Say something, or /roll 4D+2"
        autocomplete="off"
        maxLength={2000}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <IconButton type="submit" icon={SendHorizontal} label="Send" />
    </form>
  );
}
