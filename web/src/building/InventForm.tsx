import { Check } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Design, FigureView } from "../api/types";
import { flat } from "../board/Board";
import { Reason } from "../rules/RuleLink";
import { ask, figureById, showRefusal, useAsk } from "../state";
import { Button, Choices, Dialog, openDialog, Problem, TextField } from "../ui";
import { blankDesign, DesignFields } from "./DesignFields";
import { ModelPicture, unpacked } from "./ModelPicture";
import { Partners } from "./Partners";
import { type Layout, layOut, place } from "./placing";
import { difficultyName } from "./SiteDetails";
import { bricks } from "./things";

export function invent(builder: FigureView): void {
  openDialog((close) => <InventForm builder={builder} onClose={close} />);
}

function InventForm({ builder, onClose }: { builder: FigureView; onClose(): void }) {
  const [name, setName] = useState("");
  const [parts, setParts] = useState([{ design: blankDesign(false), builder: builder.id }]);
  const [open, setOpen] = useState(0);
  const handGear = parts[0].design.hand_gear;
  const command: Layout = { type: "Invent", figure: builder.id, name: name.trim() || "Invention", parts };
  // The name changes nothing in the price, so typing it asks nothing.
  const { result: quote } = useAsk({
    type: "QuoteSite",
    command: { ...command, name: "Invention" },
    placed: false,
  });
  const part = quote?.parts[open];

  function become(gear: boolean) {
    setOpen(0);
    setParts([{ design: blankDesign(gear, parts[0].design.colour), builder: builder.id }]);
  }

  async function shareWith(partners: string[]) {
    const builders = [builder.id, ...partners];
    const query = { figure: builder.id, parts: parts.map(({ design }) => design), builders };
    const designs = await ask({ type: "ShareOut", ...query }).catch(showRefusal);
    if (!designs) return;
    setOpen(0);
    setParts(designs.map((design, at) => ({ design, builder: builders[at] })));
  }

  function edit(design: Design) {
    setParts(parts.map((share, at) => (at === open ? { ...share, design } : share)));
  }

  async function submit() {
    if (handGear || flat.value) return (await layOut(command)) && onClose();
    onClose();
    place(command, name.trim());
  }

  const footer = (
    <>
      <p class="grow invent-total" role="status">
        <strong>{bricks(quote?.cost ?? 0)}</strong>
        <span class="muted small">{quote?.time}</span>
      </p>
      <Button kind="primary" icon={Check} disabled={!name.trim() || !quote?.site} onClick={submit}>
        Ask the GM
      </Button>
    </>
  );
  return (
    <Dialog title="Invent something" onClose={onClose} footer={footer} wide>
      <div class="row nowrap">
        <ModelPicture model={quote ? unpacked(quote.model) : []} />
        <div class="grow stack tight">
          <TextField
            label="What is it called?"
            value={name}
            onChange={setName}
            maxLength={60}
            required
            autofocus
          />
          <Choices
            label="It is"
            value={handGear}
            options={[
              [false, "A device"],
              [true, "Hand gear"],
            ]}
            onChange={become}
          />
        </div>
      </div>
      {parts.length > 1 && (
        <Choices
          label="Part"
          value={open}
          options={parts.map((share, at) => [
            at,
            `${figureById(share.builder)?.name}'s ${share.design.name}`,
          ])}
          onChange={setOpen}
        />
      )}
      <DesignFields design={parts[open].design} onChange={edit} />
      {part && (
        <p class="muted small">
          {part.bill.map(([what, pips]) => `${what} ${pips}`).join(" + ") || "Nothing"} = {part.cost} pips, a
          brick each. Likely {difficultyName(part.difficulty)}, {part.time}.
        </p>
      )}
      {quote?.refusal && (
        <Problem>
          <Reason refusal={quote.refusal} />
        </Problem>
      )}
      {!handGear && (
        <Partners
          builder={builder}
          partners={parts.slice(1).map((share) => share.builder)}
          onChange={shareWith}
        />
      )}
    </Dialog>
  );
}
