import { Footprints, Gavel, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Cell, Command, FigureView } from "../api/types";
import { cardPlan } from "../board/pointing";
import { Reason } from "../rules/RuleLink";
import { aim, send, useAsk } from "../state";
import { Button, Notice } from "../ui";

interface Props {
  figure: FigureView;
  to: Cell;
  /** The place is the top of a thing, so not getting there needs no explaining. */
  quiet?: boolean;
}

function go(command: Command): void {
  aim.value = null;
  send(command);
}

/** The walk to a place: its cost, the fall that it ends in, or why there is none. */
export function Way({ figure, to, quiet }: Props) {
  const { result: plan } = useAsk({ type: "PlanWay", figure: figure.id, to });
  useEffect(() => {
    cardPlan.value = quiet ? null : (plan ?? null);
    return () => {
      cardPlan.value = null;
    };
  }, [plan, quiet]);
  if (!plan) return null;
  const { command, cost, warning, refusal, anyway } = plan;
  if (command && !warning) {
    return (
      <Button kind={quiet ? "plain" : "primary"} icon={Footprints} onClick={() => go(command)}>
        {quiet ? "Get on it" : plan.partway ? "Go part of the way" : "Go here"} · {cost} Move
      </Button>
    );
  }
  if (quiet) return null;
  return (
    <div class="stack" role="status">
      <Notice tone={warning ? "red" : "orange"} icon={warning ? TriangleAlert : Footprints}>
        <Reason refusal={refusal ?? { reason: warning, rule: "M7" }} />
      </Notice>
      {command && (
        <Button kind="danger" onClick={() => go(command)}>
          Jump anyway
        </Button>
      )}
      {anyway && (
        <Button icon={Gavel} onClick={() => go(anyway)}>
          Put it here anyway
        </Button>
      )}
    </div>
  );
}
