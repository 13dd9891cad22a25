import { Flag, Redo2, UserMinus, Users } from "lucide-preact";
import type { FigureView, Orders } from "../api/types";
import { RuleLink } from "../rules/RuleLink";
import { Each } from "../shell/Guarded";
import { plugged } from "../shell/plugs";
import { actor, canRedo, figures, isGm, send, view } from "../state";
import { Button, Dialog, openDialog, Switch } from "../ui";

const ORDERS: [keyof Orders, label: string, hint: string][] = [
  ["offer_points", "Offer a point after a near miss", "When a Character Point could save the roll."],
  ["always_offer_points", "Offer a point after every roll", "Damage, defences and Search too, hit or miss."],
  [
    "ask_defence",
    "Ask me before I defend",
    "To spend points or Augment. Otherwise defences roll themselves.",
  ],
  ["real_dice", "I roll real dice", "Type in each total."],
];

export function showMore(): void {
  openDialog((close) => <More onClose={close} />);
}

function More({ onClose }: { onClose(): void }) {
  const figure = actor.value;
  if (!figure) return null;
  const { id, orders } = figure;
  return (
    <Dialog title={figure.name} onClose={onClose}>
      {/* biome-ignore lint/a11y: it only hears the clicks, by key too, of the buttons inside */}
      <div class="row" onClick={(event) => (event.target as Element).closest("button") && onClose()}>
        <Each of={plugged("turnButtons")} props={{ actor: figure }} />
        {isGm.value && view.value.encounter && (
          <Button icon={Flag} onClick={() => send({ type: "EndEncounter" })}>
            End fight
          </Button>
        )}
        {canRedo.value && (
          <Button icon={Redo2} onClick={() => send({ type: "Redo" })}>
            Redo
          </Button>
        )}
      </div>
      <Formation figure={figure} />
      {orders && (
        <section class="stack tight">
          <h3>Standing orders</h3>
          {ORDERS.map(([key, label, hint]) => (
            <Switch
              key={key}
              label={label}
              hint={hint}
              value={orders[key]}
              onChange={(on) => send({ type: "SetOrders", figure: id, orders: { ...orders, [key]: on } })}
            />
          ))}
        </section>
      )}
    </Dialog>
  );
}

function Formation({ figure }: { figure: FigureView }) {
  const allies = figures.value.filter(
    (other) => other.side === figure.side && other.id !== figure.id && !other.out && !other.device,
  );
  if (!figure.pose || figure.device || (allies.length === 0 && !figure.formation)) return null;
  const formUp = (ally: string | null) => send({ type: "FormUp", figure: figure.id, ally });
  const buddies = allies.filter((ally) => figure.formation && ally.formation === figure.formation);
  return (
    <section class="stack tight">
      <h3>Formation</h3>
      <p class="muted small">
        One tap moves everyone in it, at the pace of the slowest. <RuleLink rule="M9" />
      </p>
      {buddies.length > 0 && <p>With {buddies.map(({ name }) => name).join(", ")}</p>}
      <div class="row">
        {figure.formation ? (
          <Button icon={UserMinus} onClick={() => formUp(null)}>
            Leave formation
          </Button>
        ) : (
          allies.map((ally) => (
            <Button key={ally.id} icon={Users} onClick={() => formUp(ally.id)}>
              Join {ally.name}
            </Button>
          ))
        )}
      </div>
    </section>
  );
}
