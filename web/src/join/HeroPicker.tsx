import { Check, Users } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { FigureView } from "../api/types";
import { Portrait } from "../figures/Portrait";
import { Each } from "../shell/Guarded";
import { plugged } from "../shell/plugs";
import { ask, campaign, heroes, playerOf, showRefusal, titleOf, you } from "../state";
import { Button, Chip, Dialog, Empty, openDialog } from "../ui";

const SKILLS_SHOWN = 2;

export function pickHeroes(): void {
  openDialog((close) => <HeroPicker onClose={close} />);
}

/** A player who arrives without a hero is asked to pick. */
export function FirstPick() {
  useEffect(() => {
    if (you.value.role === "player" && you.value.figures.length === 0) pickHeroes();
  }, [campaign.value]);
  return null;
}

function HeroPicker({ onClose }: { onClose(): void }) {
  const picked = you.value.figures.length > 0;
  const footer = (
    <Button kind={picked ? "primary" : "plain"} big={picked} onClick={onClose}>
      {picked ? "Play" : "Just watch"}
    </Button>
  );
  return (
    <Dialog title="Pick your heroes" wide onClose={onClose} footer={footer}>
      <p class="muted">Take one, or several if you share this screen.</p>
      <div class="hero-choices">
        {heroes.value.map((hero) => (
          <HeroChoice key={hero.id} hero={hero} />
        ))}
        <Each of={plugged("heroChoices")} />
      </div>
      {heroes.value.length === 0 && <Empty icon={Users} title="This game has no heroes yet" />}
    </Dialog>
  );
}

function HeroChoice({ hero }: { hero: FigureView }) {
  const player = playerOf(hero);
  const mine = player?.id === you.value.id;
  const sheet = hero.standing?.sheet;
  const best = Object.entries(sheet?.skills ?? {})
    .sort(([, one], [, other]) => other.localeCompare(one, "en", { numeric: true }))
    .slice(0, SKILLS_SHOWN);
  return (
    <button
      type="button"
      class="picture-button hero-choice"
      aria-pressed={mine}
      disabled={player && !mine}
      onClick={() => ask({ type: mine ? "Release" : "Pick", figure: hero.id }).catch(showRefusal)}
    >
      <Portrait figure={hero} size="full" />
      <strong>{hero.name}</strong>
      <span class="picture-note grow">{sheet?.about}</span>
      <span class="conditions">
        {best.map(([skill, code]) => (
          <Chip key={skill}>
            {titleOf(skill)} {code}
          </Chip>
        ))}
      </span>
      {player && (
        <span class="picture-badge">
          <Chip tone={mine ? "green" : "grey"} icon={mine ? Check : undefined}>
            {mine ? "Yours" : player.name}
          </Chip>
        </span>
      )}
    </button>
  );
}
