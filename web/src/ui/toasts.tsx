import { signal } from "@preact/signals";
import { CircleCheck, TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, IconButton } from "./Button";

interface Options {
  problem?: boolean;
  action?: { label: string; run(): void };
}

const SHOWN_FOR_MS = { news: 4000, problem: 12_000 };
const current = signal<(Options & { content: ComponentChildren }) | null>(null);
let timer = 0;

/** A passing message. Each replaces the last, so that they never bury the board. */
export function toast(content: ComponentChildren, options: Options = {}): void {
  current.value = { content, ...options };
  clearTimeout(timer);
  timer = setTimeout(dismissToast, options.problem ? SHOWN_FOR_MS.problem : SHOWN_FOR_MS.news);
}

export function dismissToast(): void {
  current.value = null;
}

// A modal dialog makes the page behind it inert, so each holds an outlet and the newest is used.
const outlets = signal<symbol[]>([]);

export function Toasts() {
  const [outlet] = useState(() => Symbol());
  useLayoutEffect(() => {
    outlets.value = [...outlets.value, outlet];
    return () => {
      outlets.value = outlets.value.filter((other) => other !== outlet);
    };
  }, [outlet]);
  const shown = outlets.value.at(-1) === outlet && current.value;
  const action = shown ? shown.action : undefined;
  return (
    <div class="toasts" aria-live="assertive">
      {shown && (
        <div class="toast card row nowrap" data-tone={shown.problem ? "red" : "green"}>
          {shown.problem ? <TriangleAlert aria-hidden="true" /> : <CircleCheck aria-hidden="true" />}
          <div class="row grow toast-body">
            <p>{shown.content}</p>
            {action && (
              <Button
                onClick={() => {
                  dismissToast();
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
          </div>
          <IconButton kind="quiet" icon={X} label="Dismiss" onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
