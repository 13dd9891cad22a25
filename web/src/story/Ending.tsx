import { RotateCcw, Trophy } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { LookPortrait } from "../figures/Portrait";
import { campaign, heroes, send, stage, view, you } from "../state";
import { Button, Dialog } from "../ui";

const CONFETTI = 36;
const TONES = ["red", "blue", "green", "purple", "orange"];

/** Victory or defeat, once for each time that it comes about. */
export function Ending() {
  const { victory, defeat } = view.value.story;
  if (victory !== null) return <Victory key={campaign.value} words={victory} />;
  return defeat ? <Defeat /> : null;
}

function Victory({ words }: { words: string }) {
  const seenKey = `studwise:won:${campaign.value}`;
  const [open, setOpen] = useState(sessionStorage.getItem(seenKey) !== words);
  useEffect(() => {
    if (open) stage.peek()?.sound("fanfare");
  }, []);
  if (!open) return null;
  const close = () => {
    sessionStorage.setItem(seenKey, words);
    setOpen(false);
  };
  const done = view.value.story.goals.filter((goal) => goal.done).length;
  const footer = (
    <Button kind="primary" big autofocus onClick={close}>
      Keep playing
    </Button>
  );
  return (
    <Dialog title="Victory!" onClose={close} footer={footer}>
      <div class="victory">
        {Array.from({ length: CONFETTI }, (_, n) => (
          <span
            key={n}
            class="confetti"
            data-tone={TONES[n % TONES.length]}
            style={{
              left: `${(n * n * 37 + 11) % 97}%`,
              top: `${(n * 53 + 7) % 89}%`,
              rotate: `${(n * 71) % 360}deg`,
              animationDelay: `${-((n * 0.37) % 3)}s`,
            }}
          />
        ))}
        <Trophy class="victory-cup" size={64} aria-hidden="true" />
        <h3>You beat {view.value.title}!</h3>
        <ul>
          {heroes.value.map((hero, n) => (
            <li key={hero.id} style={{ animationDelay: `${n * 0.15}s` }}>
              <LookPortrait look={hero.look} size="full" />
              <strong class="clip">{hero.name}</strong>
            </li>
          ))}
        </ul>
      </div>
      {words && <p class="victory-words">{words}</p>}
      {done > 1 && <p class="muted victory-words">{done} goals done.</p>}
    </Dialog>
  );
}

function Defeat() {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  const footer = you.value.role !== "spectator" && (
    <Button kind="primary" big autofocus icon={RotateCcw} onClick={() => send({ type: "Regroup" })}>
      Try again
    </Button>
  );
  return (
    <Dialog title="In pieces!" onClose={() => setOpen(false)} footer={footer}>
      <p>
        The heroes are all down, but bricks snap back together. Try again at full strength: the foes that you
        beat stay beaten.
      </p>
    </Dialog>
  );
}
