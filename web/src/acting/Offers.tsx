import { Gavel } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Command, Offer } from "../api/types";
import { offeredPieces } from "../board/layers";
import { spellReach } from "../board/spells";
import { Reason } from "../rules/RuleLink";
import { plugged } from "../shell/plugs";
import { aim, effort, isGm, send, setting } from "../state";
import { Button, Notice, PictureButton, pictureFor } from "../ui";

/** Never 0% or 100% unless it is certain: the Wild Die can always surprise. */
export function percent(chance: number): string {
  const certain = chance === 0 || chance === 1;
  return `${certain ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

/** Two offers may share a label, as for two weapons, and keep their names when they change places. */
function nameOf({ label, command }: Offer): string {
  return JSON.stringify([label, { ...command, effort: null, approach: null }]);
}

async function carryOut(command: Command): Promise<void> {
  const [spent, target] = [effort.value, aim.value];
  aim.value = null;
  // The range and cover stated for a real table hold until they are changed.
  effort.value = { range: spent.range, cover: spent.cover };
  if (await send(command)) return;
  effort.value = spent;
  aim.value ??= target;
}

interface Props {
  offers: readonly Offer[];
  /** Newer ones are on their way, so these must not be pressed. */
  stale?: boolean;
  /** More picture buttons. */
  children?: ComponentChildren;
}

export function OfferButtons({ offers, stale, children }: Props) {
  const [lookedAt, lookAt] = useState("");
  const shown: Offer | undefined = offers.find((offer) => nameOf(offer) === lookedAt) ?? offers[0];

  useEffect(() => {
    const reach =
      shown?.command.type === "Teleport" ? setting.value.spells[shown.command.spell]?.distance : null;
    offeredPieces.value = shown?.pieces ?? [];
    if (reach) spellReach.value = reach;
    return () => {
      offeredPieces.value = [];
      if (reach) spellReach.value = null;
    };
  }, [shown]);

  function press(offer: Offer) {
    lookAt(nameOf(offer));
    if (offer.refusal || stale || plugged("offerHandlers").some((handles) => handles(offer))) return;
    carryOut(offer.command);
  }

  return (
    <>
      <div class="tiles offers" aria-busy={stale}>
        {offers.map((offer, index) => (
          <PictureButton
            key={index}
            {...pictureFor(offer.icon)}
            label={offer.label}
            note={offer.refusal ? "Why not?" : offer.note}
            refused={offer.refusal !== null}
            aria-description={offer.refusal?.reason ?? offer.detail}
            onPointerEnter={() => !offer.refusal && !shown?.refusal && lookAt(nameOf(offer))}
            onFocus={() => !offer.refusal && !shown?.refusal && lookAt(nameOf(offer))}
            onClick={() => press(offer)}
          >
            {offer.chance !== null && <span class="chance">{percent(offer.chance)}</span>}
          </PictureButton>
        ))}
        {children}
      </div>
      {shown?.refusal ? <Refused offer={shown} /> : <Sums offers={offers} shown={shown} />}
    </>
  );
}

/** All lie in one spot, so that the buttons stay put as the pointer crosses them. */
function Sums({ offers, shown }: { offers: readonly Offer[]; shown?: Offer }) {
  if (!offers.some(({ detail }) => detail)) return null;
  return (
    <div class="sums small muted">
      {offers.map((offer, index) => (
        <p key={index} data-shown={offer === shown}>
          <strong>{offer.label}:</strong> {offer.detail || offer.note}
        </p>
      ))}
    </div>
  );
}

function Refused({ offer: { label, refusal, command } }: { offer: Offer }) {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => void notice.current?.scrollIntoView({ block: "nearest" }), [label]);
  return (
    <div ref={notice} role="status">
      <Notice tone="orange">
        <div class="stack tight">
          <p>
            <strong>{label}:</strong> {refusal && <Reason refusal={refusal} />}
          </p>
          {isGm.value && refusal?.rule && (
            <Button icon={Gavel} onClick={() => carryOut({ type: "Overrule", command })}>
              Overrule
            </Button>
          )}
        </div>
      </Notice>
    </div>
  );
}
