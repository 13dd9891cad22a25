import { useEffect } from "preact/hooks";
import { aim, canRedo, canUndo, endTool, send } from "../state";

function onKey(event: KeyboardEvent): void {
  const busyElsewhere = (event.target as Element).closest(
    "dialog, textarea, select, input[type=text], input[type=number]",
  );
  if (busyElsewhere || event.defaultPrevented) return;
  if (event.key === "Escape") {
    if (aim.value) aim.value = null;
    else endTool();
  } else if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z") {
    event.preventDefault();
    if (event.shiftKey ? canRedo.value : canUndo.value) send({ type: event.shiftKey ? "Redo" : "Undo" });
  }
}

export function useShortcuts(): void {
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
