import { computed, effect, signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { plugged } from "../shell/plugs";
import { Stage } from "../stage";
import { hasBoard, loadParts, showRefusal, stage, tool } from "../state";
import { toast } from "../ui";
import { onHover, onTap } from "./pointing";
import "./board.css";

const noWebGl = signal(false);

/** The figures are shown as cards: the scene has no board, or this browser cannot draw one. */
export const flat = computed(() => !hasBoard.value || noWebGl.value);

function makeStage(host: HTMLElement): Stage | null {
  try {
    return new Stage(host, {
      loadParts,
      onHover: (hit, pointing) => (tool.value ? tool.value.onHover?.(hit, pointing) : onHover(hit)),
      onTap: (hit, pointing) => (tool.value ? tool.value.onTap?.(hit, pointing) : onTap(hit, pointing)),
      onDrag: (drag, pointing) => tool.value?.onDrag?.(drag, pointing),
      onError: (error) => showRefusal(error),
    });
  } catch {
    toast("This browser cannot draw the board: it needs WebGL 2. You can still act from the cards.", {
      problem: true,
    });
    noWebGl.value = true;
    return null;
  }
}

export function Board() {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const made = host.current && makeStage(host.current);
    if (!made) return;
    made.canvas.setAttribute("role", "application");
    made.canvas.setAttribute("aria-label", "The board. Arrow keys point at a place, and Enter goes there.");
    // Scripts, the browser tests among them, find a place on the screen through this.
    Object.assign(host.current as HTMLElement, { stage: made });
    stage.value = made;
    const stops = plugged("layers").map((layer) => effect(() => draw(layer, made)));
    return () => {
      for (const stop of stops) stop();
      if (stage.peek() === made) stage.value = null;
      made.dispose();
    };
  }, []);
  return <div ref={host} class="board" />;
}

/** One layer's fault must not stop the others. A function that it returns runs before its next turn. */
function draw(layer: (stage: Stage) => unknown, on: Stage): (() => void) | undefined {
  try {
    const cleanUp = layer(on);
    return typeof cleanUp === "function" ? () => cleanUp() : undefined;
  } catch (error) {
    reportError(error);
  }
}
