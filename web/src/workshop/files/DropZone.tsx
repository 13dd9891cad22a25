import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { isGm } from "../../state";
import { Sketch } from "../pictures/Sketch";
import { SKETCHES } from "../pictures/sketches";
import { offer } from "./importing";

/** A screen that has its own use for dropped files, such as the home screen, puts it here. */
export const dropTaker = signal<((files: File[]) => void) | null>(null);

/** A browser says that a drag goes on, but not reliably that it has left. */
const GONE_AFTER_MS = 400;

/** The GM can drop files anywhere on the page. */
export function DropZone() {
  const veil = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let timer = 0;
    const hide = () => veil.current?.togglePopover(false);
    const carriesFiles = (event: DragEvent) =>
      isGm.value && !event.defaultPrevented && event.dataTransfer?.types.includes("Files");

    function onOver(event: DragEvent) {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      veil.current?.togglePopover(true);
      clearTimeout(timer);
      timer = setTimeout(hide, GONE_AFTER_MS);
    }

    function onDrop(event: DragEvent) {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      hide();
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length) (dropTaker.value ?? offer)(files);
    }

    addEventListener("dragover", onOver);
    addEventListener("drop", onDrop);
    return () => {
      removeEventListener("dragover", onOver);
      removeEventListener("drop", onDrop);
    };
  }, []);
  return (
    <div ref={veil} popover="manual" class="drop-veil">
      <Sketch blocks={SKETCHES.model} />
      <strong>Drop it anywhere</strong>A brick model or a scenario
    </div>
  );
}
