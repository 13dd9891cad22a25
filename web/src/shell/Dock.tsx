import { X } from "lucide-preact";
import { openPanel, panel } from "../state";
import { IconButton } from "../ui";
import { Guarded } from "./Guarded";
import { available, plugged } from "./plugs";

/** The side panels and their tabs. Pressing the open one's tab gives its room to the board. */
export function Dock() {
  const panels = plugged("panels").filter(available);
  const open = panels.find(({ id }) => id === panel.value);
  return (
    <>
      <nav class="dock-tabs on-night" aria-label="Panels">
        {panels.map(({ id, label, icon: Icon }) => (
          <button
            key={id}
            type="button"
            aria-expanded={id === open?.id}
            onClick={() => openPanel(id === open?.id ? null : id)}
          >
            <Icon size={22} aria-hidden="true" />
            {label}
          </button>
        ))}
      </nav>
      {open && (
        <aside key={open.id} class="dock" aria-label={open.label}>
          <header class="row nowrap">
            <h2 class="grow">{open.label}</h2>
            <IconButton kind="quiet" icon={X} label={`Close ${open.label}`} onClick={() => openPanel(null)} />
          </header>
          <div class={open.bare ? "dock-bare" : "dock-body stack"}>
            <Guarded>
              <open.Body />
            </Guarded>
          </div>
        </aside>
      )}
    </>
  );
}
