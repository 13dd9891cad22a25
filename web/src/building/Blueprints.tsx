import { Blocks, Lightbulb } from "lucide-preact";
import { useState } from "preact/hooks";
import type { BlueprintCard, FigureView } from "../api/types";
import { Reason } from "../rules/RuleLink";
import { isGm, setting, showRefusal, useAsk } from "../state";
import { Loading, PictureButton, Problem } from "../ui";
import { invent } from "./InventForm";
import { unpacked, usePicture } from "./ModelPicture";
import { matesOf, Partners } from "./Partners";
import { type Layout, layOut, place } from "./placing";
import { bricks } from "./things";

export function Blueprints({ builder }: { builder: FigureView }) {
  const [chosen, setChosen] = useState<string[]>([]);
  const partners = chosen.filter((partner) => matesOf(builder).some(({ id }) => id === partner));
  const { result: cards, refusal } = useAsk({ type: "Blueprints", figure: builder.id, partners });
  return (
    <section class="stack tight">
      <h3>
        What will {builder.name} build? <span class="muted small">{builder.standing?.codes.build}</span>
      </h3>
      {refusal && (
        <Problem>
          <Reason refusal={refusal} />
        </Problem>
      )}
      {!cards && !refusal && <Loading />}
      <div class="tiles blueprints">
        {cards?.map((card) => (
          <Card key={card.key} card={card} builder={builder.id} partners={partners} />
        ))}
        {cards && (
          <PictureButton
            icon={Lightbulb}
            tone="purple"
            label="Invent"
            note={isGm.value ? "Anything at all" : "Anything, if the GM agrees"}
            onClick={() => invent(builder)}
          />
        )}
      </div>
      <Partners builder={builder} partners={partners} onChange={setChosen} />
    </section>
  );
}

function Card({
  card: { key, quote },
  builder,
  partners,
}: {
  card: BlueprintCard;
  builder: string;
  partners: string[];
}) {
  const picture = usePicture(unpacked(quote.model));
  const blueprint = setting.value.blueprints[key];
  if (!blueprint) return null;
  const { name, about, structure, design } = blueprint;
  const command: Layout = {
    type: "StartSite",
    figure: builder,
    blueprint: key,
    partners: design && !design.hand_gear ? partners : [],
  };
  function choose() {
    if (quote.refusal) showRefusal(quote.refusal, command);
    else if (design?.hand_gear) layOut(command);
    else place(command, name);
  }
  return (
    <PictureButton
      label={name}
      picture={picture}
      icon={Blocks}
      tone="orange"
      title={about}
      note={quote.refusal ? "Why not?" : quote.time}
      refused={quote.refusal !== null}
      aria-description={quote.refusal?.reason ?? about}
      onClick={choose}
    >
      <span class="blueprint-cost">
        {structure && quote.cost ? `~${bricks(quote.cost)}` : quote.cost > 0 && bricks(quote.cost)}
      </span>
    </PictureButton>
  );
}
