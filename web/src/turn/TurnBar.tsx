import {
  Crosshair,
  Ellipsis,
  Eye,
  Footprints,
  Hand,
  RotateCcw,
  RotateCw,
  SkipForward,
  Swords,
  Undo2,
  Zap,
} from "lucide-preact";
import { showTargets } from "../acting/TargetList";
import type { FigureView } from "../api/types";
import { turn } from "../board/pointing";
import { Health } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { pickHeroes } from "../join/HeroPicker";
import { actor, aimAt, canUndo, currentId, figureById, isGm, plays, select, send, view } from "../state";
import { Button, Chip } from "../ui";
import { showMore } from "./More";

export function TurnBar() {
  const figure = actor.value;
  if (!figure) return <Watching />;
  return (
    <section class="turn-bar card" aria-label="Your turn">
      <div class="turn-who">
        <Portrait figure={figure} />
        <div class="grow">
          <div class="turn-name">
            <h2 class="clip">{figure.name}</h2>
            <Health figure={figure} />
          </div>
          <Allowance figure={figure} />
        </div>
      </div>
      <div class="turn-buttons">
        {figure.pose && (
          <>
            <Button
              icon={RotateCcw}
              class="captioned"
              aria-label="Turn left"
              onClick={() => turn(figure, -1)}
            >
              Left
            </Button>
            <Button icon={RotateCw} class="captioned" aria-label="Turn right" onClick={() => turn(figure, 1)}>
              Right
            </Button>
          </>
        )}
        <Button icon={Hand} class="captioned" onClick={() => aimAt(figure.id)}>
          Actions
        </Button>
        <Button icon={Crosshair} class="captioned" onClick={showTargets}>
          Targets
        </Button>
        <Button
          icon={Undo2}
          class="captioned"
          disabled={!canUndo.value}
          onClick={() => send({ type: "Undo" })}
        >
          Undo
        </Button>
        <Button icon={Ellipsis} class="captioned" onClick={showMore}>
          More
        </Button>
      </div>
      <div class="turn-next">
        <Next figure={figure} />
      </div>
    </section>
  );
}

function Allowance({ figure: { id, standing, pose, device, out } }: { figure: FigureView }) {
  if (!standing || out) return null;
  const { move, move_left, actions_left, augment } = standing;
  const waiting = view.value.encounter && currentId.value !== (device?.operator ?? id);
  return (
    <div class="conditions">
      {waiting || move_left === null ? (
        <Chip icon={Footprints}>{waiting || !pose ? `Move ${move}` : "Tap to walk"}</Chip>
      ) : (
        <>
          <Chip tone={move_left ? "blue" : "grey"} icon={Footprints}>
            {move_left} Move
          </Chip>
          <Chip tone={actions_left ? "orange" : "grey"} icon={Hand}>
            {actions_left} {actions_left === 1 ? "action" : "actions"}
          </Chip>
        </>
      )}
      {augment > 0 && (
        <Chip tone="purple" icon={Zap}>
          Augment +{augment}
        </Chip>
      )}
    </div>
  );
}

/** The one thing that moves the game on. */
function Next({ figure }: { figure: FigureView }) {
  const current = figureById(currentId.value);
  if (!view.value.encounter) {
    return isGm.value ? (
      <Button
        // With goals to follow, a fight is not the next thing to do.
        kind={view.value.story.goals.length ? "plain" : "primary"}
        icon={Swords}
        title="Roll initiative, and take turns"
        onClick={() => send({ type: "StartEncounter" })}
      >
        Start fight
      </Button>
    ) : null;
  }
  if (current?.id === (figure.device?.operator ?? figure.id)) {
    return (
      <Button kind="primary" icon={SkipForward} onClick={() => send({ type: "EndTurn", figure: figure.id })}>
        End turn
      </Button>
    );
  }
  if (current && plays(current))
    return <Button onClick={() => select(current.id)}>{current.name}’s turn</Button>;
  return <p class="muted">{current ? `${current.name}’s turn` : "Someone else’s turn"}</p>;
}

function Watching() {
  if (isGm.value) return null;
  return (
    <section class="turn-bar watching card" aria-label="Your turn">
      <Eye aria-hidden="true" />
      <strong class="grow">You are watching.</strong>
      <Button kind="primary" onClick={pickHeroes}>
        Pick a hero
      </Button>
    </section>
  );
}
