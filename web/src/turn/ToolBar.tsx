import type { Tool } from "../shell/plugs";
import { endTool } from "../state";
import { Button } from "../ui";

export function ToolBar({ tool: { name, hint, Controls } }: { tool: Tool }) {
  return (
    <section class="turn-bar tool-bar card" aria-label={name}>
      <div class="tool-words" role="status">
        <h2>{name}</h2>
        <p class="muted small">{hint}</p>
      </div>
      {Controls && <Controls />}
      <Button onClick={endTool}>Done</Button>
    </section>
  );
}
