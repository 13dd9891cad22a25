import { MapPin, MousePointerClick, WandSparkles, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FigureView } from "../api/types";
import { pickPlace } from "../board/spells";
import { Conditions, Health } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { Reason } from "../rules/RuleLink";
import { Each } from "../shell/Guarded";
import { plugged } from "../shell/plugs";
import { type Aim, actor, aim as aimed, figureById, plays, select, setting, stage } from "../state";
import { Brick, Button, IconButton, Loading, PictureButton, Problem } from "../ui";
import { EffortControls } from "./EffortControls";
import { OfferButtons } from "./Offers";
import { describe } from "./targets";
import { useOffers } from "./useOffers";
import { Way } from "./Way";
import "./acting.css";

/** What the selected figure can do to what was tapped. */
export function TargetCard({ aim }: { aim: Aim }) {
  const card = useRef<HTMLElement>(null);
  const acting = actor.value;
  const figure = typeof aim.target === "string" ? figureById(aim.target) : undefined;
  const { name, icon, note } = describe(aim);
  const other = acting && acting.id !== figure?.id;

  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = card.current;
    element?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement))
        requestAnimationFrame(() => opener?.focus({ preventScroll: true }));
    };
  }, []);

  return (
    <section ref={card} class="target-card card" tabIndex={-1} aria-label={`Target: ${name}`}>
      <header class="row nowrap">
        {figure ? <Portrait figure={figure} /> : <Brick icon={icon} tone="grey" />}
        <div class="grow">
          <h2 class="clip">{name}</h2>
          {figure ? <Health figure={figure} /> : note && <p class="muted small">{note}</p>}
        </div>
        {figure && other && plays(figure) && (
          <Button icon={MousePointerClick} aria-label={`Play ${name}`} onClick={() => select(figure.id)}>
            Play
          </Button>
        )}
        <IconButton kind="quiet" icon={X} label="Close" onClick={() => (aimed.value = null)} />
      </header>
      <div class="target-body stack">
        {figure && <Conditions figure={figure} />}
        {acting && <Actions acting={acting} aim={aim} />}
        <Each of={plugged("targetRows")} props={{ actor: acting, aim }} />
      </div>
    </section>
  );
}

function Actions({ acting, aim }: { acting: FigureView; aim: Aim }) {
  const { result: offers, refusal, stale } = useOffers(acting, aim);
  const onBoard = aim.target === acting.id && acting.pose && stage.value;
  const way = aim.surface && !aim.prefer && (
    <Way figure={acting} to={aim.surface} quiet={aim.name === undefined || typeof aim.target === "string"} />
  );
  return (
    <>
      {way}
      {refusal && (
        <Problem>
          <Reason refusal={refusal} />
        </Problem>
      )}
      {!offers && !refusal && !way && <Loading>Working out the odds…</Loading>}
      {offers && (offers.length > 0 || onBoard) && (
        <OfferButtons offers={offers} stale={stale}>
          {onBoard && <PlacePickers figure={acting} />}
        </OfferButtons>
      )}
      {offers?.length === 0 && !onBoard && !way && <p class="muted">{acting.name} can do nothing here.</p>}
      {offers?.some(({ command }) => "effort" in command) && (
        <EffortControls figure={acting} offers={offers} />
      )}
    </>
  );
}

/** Actions that need a place, which the next tap on the board gives. */
function PlacePickers({ figure }: { figure: FigureView }) {
  const { spells, teleports } = setting.value;
  const known = teleports ? (figure.standing?.sheet.spells ?? []).flatMap((key) => spells[key] ?? []) : [];
  return (
    <>
      {known.map((spell) => (
        <PictureButton
          key={spell.name}
          icon={WandSparkles}
          tone="purple"
          label={spell.name}
          note={`${spell.party ? "the party, " : ""}up to ${spell.distance} studs`}
          onClick={() => pickPlace(spell)}
        />
      ))}
      <PictureButton
        icon={MapPin}
        tone="green"
        label="Pick a place"
        note="leap, grapple, smash…"
        onClick={() => pickPlace()}
      />
    </>
  );
}
