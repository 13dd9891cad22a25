/** The minifigures and liquids of an imported model, for the GM to take or leave. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LookPortrait } from "../../figures/Portrait";
import { toggled } from "../../sheets/codes";
import { send, view } from "../../state";
import { Button } from "../../ui";
import { Sketch } from "../pictures/Sketch";
import { SKETCHES } from "../pictures/sketches";
import { FoeKind, foeInHand } from "../tools/Controls";
import { counted } from "./counted";

const MOST_SHOWN = 40;

export function Suggestions() {
  const { suggested_figures: figures, suggested_hazards: hazards } = view.value.scene;
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const ids = Object.keys(figures);
  const wanted = ids.filter((id) => !leftOut.includes(id));
  return (
    <>
      {ids.length > 0 && (
        <Offer
          title={`The model has ${counted(ids.length, "minifigure")}`}
          all={ids}
          wanted={wanted}
          yes={`Add ${counted(wanted.length, "foe")}`}
        >
          <div class="cast">
            {ids.slice(0, MOST_SHOWN).map((id, index) => (
              <button
                key={id}
                type="button"
                aria-label={`Minifigure ${index + 1}`}
                aria-pressed={wanted.includes(id)}
                onClick={() => setLeftOut(toggled(leftOut, id))}
              >
                <LookPortrait look={figures[id].look} />
              </button>
            ))}
          </div>
          <FoeKind label="They fight as" />
        </Offer>
      )}
      {(["water", "lava"] as const).map((kind) => {
        const pools = Object.entries(hazards).filter(([, hazard]) => hazard.kind === kind);
        const studs = pools.reduce((sum, [, { cells }]) => sum + cells.length, 0);
        const keys = pools.map(([id]) => id);
        const title = (
          <>
            <Sketch blocks={SKETCHES[kind]} />
            Is this {kind}? {counted(studs, "stud")} of clear {kind === "water" ? "blue" : "orange"}
          </>
        );
        return (
          studs > 0 && <Offer key={kind} title={title} all={keys} wanted={keys} yes={`Make it ${kind}`} />
        );
      })}
    </>
  );
}

interface OfferProps {
  title: ComponentChildren;
  all: string[];
  wanted: string[];
  yes: string;
  children?: ComponentChildren;
}

function Offer({ title, all, wanted, yes, children }: OfferProps) {
  return (
    <div class="offered well stack">
      <strong class="row nowrap">{title}</strong>
      {children}
      <div class="row end">
        <Button onClick={() => send({ type: "DismissSuggestions", ids: all })}>No thanks</Button>
        <Button
          kind="primary"
          disabled={!wanted.length}
          onClick={() => send({ type: "AcceptSuggestions", ids: wanted, like: foeInHand() })}
        >
          {yes}
        </Button>
      </div>
    </div>
  );
}
