/** An edit sends the whole thing back, so each waits for the one before and starts from its result. */

import type { Command, Fixture, Hazard } from "../../api/types";
import { send, view } from "../../state";

let lastEdit = Promise.resolve(true);

function inTurn(command: () => Command): Promise<boolean> {
  lastEdit = lastEdit.then(() => send(command()));
  return lastEdit;
}

export function editFixture(was: Fixture, changes: Partial<Fixture>): Promise<boolean> {
  return inTurn(() => ({
    type: "EditFixture",
    fixture: { ...was, ...view.value.fixtures[was.id], ...changes },
  }));
}

export function editHazard(was: Hazard, changes: Partial<Hazard>): Promise<boolean> {
  return inTurn(() => ({
    type: "EditHazard",
    hazard: { ...was, ...view.value.hazards[was.id], ...changes },
  }));
}
