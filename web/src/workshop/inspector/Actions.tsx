import { Copy, type LucideIcon, Move, RotateCw, Trash2 } from "lucide-preact";
import { Button } from "../../ui";
import { eraseSelection, selectedPieces, selection } from "../selection";
import { pickUp, turnSelection } from "../tools/changing";

function Action({ icon, label, keys, run }: { icon: LucideIcon; label: string; keys: string; run(): void }) {
  return (
    <Button icon={icon} title={keys} onClick={run}>
      {label}
    </Button>
  );
}

export function Actions() {
  const hasPieces = selectedPieces.value.length > 0;
  return (
    <div class="actions">
      {hasPieces && <Action icon={Move} label="Move" keys="Ctrl+X" run={() => pickUp(true)} />}
      {hasPieces && <Action icon={Copy} label="Copy" keys="Ctrl+C" run={() => pickUp(false)} />}
      {(hasPieces || selection.value?.kind === "figure") && (
        <Action icon={RotateCw} label="Turn" keys="R" run={turnSelection} />
      )}
      <Action icon={Trash2} label="Remove" keys="Delete" run={eraseSelection} />
    </div>
  );
}
