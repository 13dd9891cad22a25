import { MousePointerClick, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stageTarget } from "../board/places";
import { Conditions, Health } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { Reason } from "../rules/RuleLink";
import { Each } from "../shell/Guarded";
import { plugged } from "../shell/plugs";
import { type Aim, actor, aim as aimed, figureById, plays, select, stage } from "../state";
import { Brick, Button, IconButton, Loading, Problem } from "../ui";
import { EffortControls } from "./EffortControls";
import { OfferButtons } from "./Offers";
import { PlacePickers } from "./PlacePickers";
import { describe } from "./targets";
import { useOffers } from "./useOffers";
import { Way } from "./Way";
import "./acting.css";

/** What the selected figure can do to what was tapped. */
export function TargetCard({ aim }: { aim: Aim }) {
  const card = useRef<HTMLElement>(null);
  const [side] = useState(() => sideAwayFrom(aim));
  const acting = actor.value;
  const { result: offers, refusal, stale } = useOffers(acting, aim);
  const onSelf = acting?.id === aim.target && stage.value !== null;
  // Whoever taps a wall that can be smashed has not asked why it cannot be climbed.
  const canAct = offers ? offers.some((offer) => !offer.refusal) : !refusal;
  const quiet = typeof aim.target === "string" || (!aim.ground && canAct);
  const way = acting && aim.surface && !aim.prefer && <Way figure={acting} to={aim.surface} quiet={quiet} />;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = card.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement)) requestAnimationFrame(() => handFocusBack(opener));
    };
  }, []);

  const shown = aim.walkOnly ? undefined : offers;
  const others = aim.walkOnly && offers?.filter((offer) => !offer.refusal);
  return (
    <section
      ref={card}
      class={`target-card card ${side}`}
      tabIndex={-1}
      aria-label={`Target: ${describe(aim).name}`}
    >
      <Heading aim={aim}>
        {others && others.length > 0 && (
          <Button onClick={() => (aimed.value = { ...aim, walkOnly: false })}>
            {others.length === 1 ? others[0].label : "Actions"}…
          </Button>
        )}
      </Heading>
      <div class="target-body stack">
        {way}
        {refusal && (
          <Problem>
            <Reason refusal={refusal} />
          </Problem>
        )}
        {acting && !offers && !refusal && (quiet || !way) && <Loading>Working out the odds…</Loading>}
        {acting && shown && (shown.length > 0 || onSelf) && (
          <OfferButtons offers={shown} stale={stale}>
            {onSelf && <PlacePickers figure={acting} />}
          </OfferButtons>
        )}
        {shown?.length === 0 && !onSelf && !way && <p class="muted">{acting?.name} can do nothing here.</p>}
        {!aim.walkOnly && <Each of={plugged("targetRows")} props={{ actor: acting, aim }} />}
      </div>
      {acting && shown?.some(({ command }) => "effort" in command) && (
        <EffortControls figure={acting} offers={shown} />
      )}
    </section>
  );
}

/** So that the card does not cover what it is about. */
function sideAwayFrom({ target }: Aim): "left" | "right" {
  const board = stage.value;
  return board && board.locate(stageTarget(target)).x > board.canvas.clientWidth / 2 ? "left" : "right";
}

/** Unless a question, or the next card, has taken it meanwhile. */
function handFocusBack(opener: HTMLElement | null): void {
  if (document.activeElement === document.body) opener?.focus({ preventScroll: true });
}

function Heading({ aim, children }: { aim: Aim; children: ComponentChildren }) {
  const figure = typeof aim.target === "string" ? figureById(aim.target) : undefined;
  const { name, icon, note } = describe(aim);
  return (
    <header class="row nowrap">
      {figure ? <Portrait figure={figure} /> : <Brick icon={icon} tone="grey" />}
      <div class="grow">
        <h2 class="clip">{name}</h2>
        {figure ? <Health figure={figure} /> : note && <p class="muted small">{note}</p>}
        {figure && <Conditions figure={figure} />}
      </div>
      {children}
      {figure && figure.id !== actor.value?.id && plays(figure) && (
        <Button icon={MousePointerClick} aria-label={`Play ${name}`} onClick={() => select(figure.id)}>
          Play
        </Button>
      )}
      <IconButton kind="quiet" icon={X} label="Close" onClick={() => (aimed.value = null)} />
    </header>
  );
}
