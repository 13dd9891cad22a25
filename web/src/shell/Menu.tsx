import { Button, Dialog } from "../ui";
import { available, type MenuEntry, plugged } from "./plugs";

const SECTIONS: MenuEntry["section"][] = ["Table", "Game", "Campaign", "Help"];

export function Menu({ onClose }: { onClose(): void }) {
  const entries = plugged("menu").filter(available);
  const used = SECTIONS.filter((name) => entries.some(({ section }) => section === name));
  return (
    <Dialog title="Menu" onClose={onClose}>
      {used.map((name) => (
        <section key={name} class="menu-section">
          <h3 class="field-label">{name}</h3>
          {entries
            .filter(({ section }) => section === name)
            .map(({ label, icon, run }) => (
              <Button
                key={label}
                icon={icon}
                onClick={() => {
                  onClose();
                  run();
                }}
              >
                {label}
              </Button>
            ))}
        </section>
      ))}
    </Dialog>
  );
}
