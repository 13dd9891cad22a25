import { useEffect } from "preact/hooks";
import { canRedo, send } from "../state";
import { eraseSelection, selection } from "./selection";
import { editing, selected, toolInHand } from "./state";
import { isTyping } from "./tools/Controls";
import { pickUp, selectTool, turnSelection } from "./tools/changing";

const ON_SELECTION: Record<string, () => void> = {
  delete: eraseSelection,
  backspace: eraseSelection,
  escape: () => (selected.value = null),
  r: turnSelection,
  "control c": () => pickUp(false),
  "control x": () => pickUp(true),
};

function onKey(event: KeyboardEvent): void {
  if (!editing.value || isTyping(event)) return;
  const key = `${event.ctrlKey || event.metaKey ? "control " : ""}${event.key.toLowerCase()}`;
  let action = selection.value && toolInHand.value === selectTool.label ? ON_SELECTION[key] : undefined;
  if (key === "control y" && canRedo.value) action = () => send({ type: "Redo" });
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** They are heard before the board's and the table's own keys. */
export function EditorKeys() {
  useEffect(() => {
    addEventListener("keydown", onKey, true);
    return () => removeEventListener("keydown", onKey, true);
  }, []);
  return null;
}
