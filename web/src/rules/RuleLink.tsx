import type { Refusal } from "../api/types";
import { openDialog } from "../ui";
import { Rulebook } from "./Rulebook";

export function showRules(rule?: string): void {
  openDialog((close) => <Rulebook rule={rule} onClose={close} />);
}

export function RuleLink({ rule }: { rule: string }) {
  return (
    <button type="button" class="link" onClick={() => showRules(rule)}>
      Rule {rule}
    </button>
  );
}

/** Why something cannot be done, with a link to its rule. */
export function Reason({ refusal: { reason, rule } }: { refusal: Refusal }) {
  return (
    <>
      {/[.!?]$/.test(reason) ? reason : `${reason}.`} {rule && <RuleLink rule={rule} />}
    </>
  );
}
