import { Play, Users } from "lucide-preact";
import { namedTargets } from "../acting/targets";
import type { FigureView } from "../api/types";
import { tapFigure } from "../board/pointing";
import { Conditions, Health } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { GmButtons } from "../sheets/gm";
import { actorId, aimAt, currentId, figures, HEROES, isGm, playerOf, view } from "../state";
import { Chip, Empty, PictureButton } from "../ui";
import "./cards.css";

/** With more cards than this they are drawn small, so that a fight fits on the screen. */
const FEW = 4;

/** A scene without a board: everyone as a card, tapped just as on a board. */
export function FigureCards() {
  const sides = [...new Set([HEROES, ...figures.value.map(({ side }) => side)])];
  const things = namedTargets();
  return (
    <div class={`figure-cards on-night ${figures.value.length + things.length > FEW ? "many" : ""}`}>
      {figures.value.length === 0 && (
        <div class="card">
          <Empty icon={Users} title="Nobody is here yet">
            Heroes and foes appear as cards, to go with the bricks on your real table.
          </Empty>
        </div>
      )}
      {sides.map((side) => (
        <Side key={side} name={side} members={figures.value.filter((figure) => figure.side === side)} />
      ))}
      {things.length > 0 && (
        <section>
          <h2>Things</h2>
          <div class="figure-grid">
            {things.map(({ id, name, icon, note }) => (
              <PictureButton
                key={id}
                label={name}
                icon={icon}
                tone="orange"
                note={note}
                onClick={() => aimAt(id)}
              />
            ))}
          </div>
        </section>
      )}
      {isGm.value && !view.value.encounter && (
        <div class="row gm-deeds">
          <GmButtons />
        </div>
      )}
    </div>
  );
}

function Side({ name, members }: { name: string; members: FigureView[] }) {
  if (members.length === 0) return null;
  return (
    <section>
      <h2>{name}</h2>
      <div class="figure-grid">
        {members.map((figure) => (
          <FigureCard key={figure.id} figure={figure} />
        ))}
      </div>
    </section>
  );
}

function FigureCard({ figure }: { figure: FigureView }) {
  const player = playerOf(figure);
  return (
    <button
      type="button"
      class={`picture-button figure-card ${figure.out ? "out" : ""}`}
      aria-pressed={figure.id === actorId.value}
      onClick={() => tapFigure(figure)}
    >
      <Portrait figure={figure} size="full" />
      <strong>{figure.name}</strong>
      {player && <span class="picture-note">{player.name}</span>}
      <Health figure={figure} />
      <Conditions figure={figure} />
      {figure.id === currentId.value && (
        <span class="picture-badge">
          <Chip tone="orange" icon={Play}>
            Turn
          </Chip>
        </span>
      )}
    </button>
  );
}
