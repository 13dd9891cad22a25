/** Working on one scene while the players are in another. */

import { effect, signal } from "@preact/signals";
import { EyeOff } from "lucide-preact";
import { ask, send, showRefusal, told, view } from "../../state";
import { caughtUp } from "../../state/updates";
import { Button, confirm } from "../../ui";
import { backstage } from "../state";

/** Backstage, the view does not say where the heroes are, so it is remembered. */
export const playedScene = signal<string | null>(null);

effect(() => {
  if (told.value && !backstage.value) playedScene.value = view.value.scene.id;
});

/** Null goes back to the players. */
export async function prepare(scene: string | null): Promise<void> {
  await ask({ type: "Prepare", scene }).catch(showRefusal);
  await caughtUp();
}

/** Goes backstage in the scene that `add` adds. False if it added none. */
export async function prepareNew(add: () => Promise<unknown>): Promise<boolean> {
  const before = view.value.scenes;
  await add();
  const added = Object.keys(view.value.scenes).find((id) => !(id in before));
  if (added) await prepare(added);
  return added !== undefined;
}

export async function goTo(scene: string): Promise<void> {
  const leaving = {
    title: "Leave the fight?",
    text: "Initiative ends, and the foes stay behind.",
    yes: "Go there",
  };
  if (view.value.encounter && !(await confirm(leaving))) return;
  if (backstage.value) await prepare(null);
  await send({ type: "GoToScene", scene });
}

export function BackstageNote() {
  const scene = backstage.value;
  if (!scene) return null;
  return (
    <section class="backstage card stack tight" aria-label="Backstage">
      <p class="row nowrap small">
        <EyeOff size={18} aria-hidden="true" />
        <span>
          <strong>Backstage.</strong> Players see none of this.
        </span>
      </p>
      <div class="row nowrap">
        <Button onClick={() => prepare(null)}>Back</Button>
        <Button kind="primary" onClick={() => goTo(scene)}>
          Bring the heroes
        </Button>
      </div>
    </section>
  );
}
