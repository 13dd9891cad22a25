/** Giving commands, and saying why when they are refused. */

import { play } from "../api/connection";
import { asRefusal } from "../api/refused";
import type { Command } from "../api/types";
import { Reason } from "../rules/RuleLink";
import { dismissToast, toast } from "../ui";
import { isGm, told } from "./table";
import { caughtUp } from "./updates";

/** Resolves once the view shows the result: true if it was done. A refusal is shown for you. */
export async function send(command: Command): Promise<boolean> {
  dismissToast();
  try {
    await play(command);
  } catch (error) {
    showRefusal(error, command);
    return false;
  }
  await caughtUp();
  return true;
}

/** Show any error. Given the command that a rule refused, the GM may overrule it. */
export function showRefusal(error: unknown, command?: Command): void {
  const refusal = asRefusal(error);
  const mayOverrule = command && command.type !== "Overrule" && refusal.rule && told.value && isGm.value;
  toast(<Reason refusal={refusal} />, {
    problem: true,
    action: mayOverrule ? { label: "Overrule", run: () => send({ type: "Overrule", command }) } : undefined,
  });
}
