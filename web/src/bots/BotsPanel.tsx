import { Bot, FastForward, Hand, Play } from "lucide-preact";
import type { Figure, FigureView } from "../api/types";
import { Portrait } from "../figures/Portrait";
import { canRedo, currentId, figureById, figures, HEROES, isGm, send, view } from "../state";
import { Button, type Option, Select, Switch } from "../ui";
import { FightTest } from "./FightTest";
import { TEMPERAMENTS } from "./temperaments";

const MOST_AT_ONCE = 100;
type Manner = Figure["temperament"] | "peaceful";
const MANNERS: Option<Manner>[] = [...TEMPERAMENTS, ["peaceful", "Peaceful until attacked"]];

function runTurns(group: FigureView[]): void {
  send({ type: "RunTurns", figures: group.slice(0, MOST_AT_ONCE).map(({ id }) => id) });
}

export function BotsPanel() {
  const characters = figures.value.filter((figure) => !figure.device && !figure.out);
  const sides = [...new Set(characters.map(({ side }) => side))];
  sides.sort((one, other) => Number(one === HEROES) - Number(other === HEROES));
  return (
    <>
      <ThisTurn />
      <FightTest />
      {sides.map((side) => (
        <Side key={side} side={side} members={characters.filter((figure) => figure.side === side)} />
      ))}
    </>
  );
}

export function PlayForMe({ actor }: { actor: FigureView }) {
  if (!isGm.value || actor.bot || currentId.value !== actor.id) return null;
  return (
    <Button icon={Bot} onClick={() => runTurns([actor])}>
      Let a bot play this turn
    </Button>
  );
}

/** After an undo or a rewind the bots wait, so that the GM can go further back. */
export function BotsWaiting() {
  const current = figureById(currentId.value);
  if (!isGm.value || !current?.bot || !canRedo.value) return null;
  return (
    <section class="card stack tight" aria-label="The bots are waiting">
      <strong>The bots are waiting</strong>
      <Button kind="primary" icon={Play} onClick={() => runTurns([current])}>
        Play on from here
      </Button>
    </section>
  );
}

function ThisTurn() {
  const current = figureById(currentId.value);
  if (!current) return null;
  const order = view.value.encounter?.order ?? [];
  const toCome = order.slice(order.indexOf(current.id)).map(figureById);
  const minions = figures.value.filter(
    (figure) =>
      toCome.includes(figure) &&
      figure.side !== HEROES &&
      !figure.bot &&
      !figure.out &&
      figure.standing?.sheet.one_action,
  );
  return (
    <section class="stack tight" aria-label="This turn">
      <h3>{current.name}’s turn</h3>
      {current.bot ? (
        <Button icon={Hand} onClick={() => send({ type: "HandOver", figures: [current.id], bot: false })}>
          Take back control
        </Button>
      ) : (
        <Button kind="primary" icon={Play} onClick={() => runTurns([current])}>
          Let a bot play this turn
        </Button>
      )}
      {minions.length > 1 && (
        <Button icon={FastForward} onClick={() => runTurns(minions)}>
          Run all {minions.length} minions this round
        </Button>
      )}
    </section>
  );
}

function Side({ side, members }: { side: string; members: FigureView[] }) {
  const bots = members.filter(({ bot }) => bot).length;
  return (
    <section class="stack tight" aria-label={`The ${side}`}>
      <Switch
        label={`Bots play the ${side}`}
        hint={`${bots} of ${members.length}. You can take them back at any time.`}
        value={bots === members.length}
        onChange={(bot) => send({ type: "HandOver", side, bot })}
      />
      {members.map((figure) => (
        <div key={figure.id} class="bot-row row nowrap">
          <Portrait figure={figure} />
          <div class="grow">
            <Select<Manner>
              label={figure.name}
              options={MANNERS}
              value={figure.truth?.peaceful ? "peaceful" : (figure.truth?.temperament ?? "brute")}
              onChange={(manner) =>
                send({
                  type: "HandOver",
                  figures: [figure.id],
                  bot: null,
                  peaceful: manner === "peaceful",
                  temperament: manner === "peaceful" ? null : manner,
                })
              }
            />
          </div>
          <Button
            icon={Bot}
            class="icon-only"
            aria-label={`A bot plays ${figure.name}`}
            title={`A bot plays ${figure.name}`}
            aria-pressed={figure.bot}
            onClick={() => send({ type: "HandOver", figures: [figure.id], bot: !figure.bot })}
          />
        </div>
      ))}
    </section>
  );
}
