import { Crosshair } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { FigureView } from "../api/types";
import { stageTarget } from "../board/places";
import { troubles } from "../figures/Health";
import { Portrait } from "../figures/Portrait";
import { PLATE } from "../stage/space";
import { actor, aimAt, figureById, figures, pieces, stage, view } from "../state";
import { Brick, Dialog, Empty, openDialog } from "../ui";
import { namedTargets } from "./targets";

export function showTargets(): void {
  openDialog((close) => <TargetList onClose={close} />);
}

/** Roughly, to put the nearest first. The range that counts is the server's. */
function studsAway({ id }: { id: string }): number {
  const [from, to] = [actor.value?.pose, placeOf(id)];
  if (!from || !to) return 0;
  return Math.round(Math.hypot(to[0] - from[0], to[1] - from[1], (to[2] - from[2]) * PLATE));
}

function placeOf(id: string) {
  const piece = pieces.value.get(view.value.fixtures[id]?.pieces[0]);
  return piece ? ([piece.x, piece.y, piece.h] as const) : figureById(id)?.pose;
}

function nearestFirst<Target extends { id: string }>(targets: Target[]): Target[] {
  return targets.sort((one, other) => studsAway(one) - studsAway(other));
}

function noteOn(id: string, notes: (string | undefined)[]): string {
  const studs = studsAway({ id });
  return [studs > 0 && `about ${studs} studs away`, ...notes].filter(Boolean).join(", ");
}

/** Everything that a tap on the board could pick, for keyboards and screen readers. */
function TargetList({ onClose }: { onClose(): void }) {
  const others = nearestFirst(figures.value.filter(({ id }) => id !== actor.value?.id));
  const foes = others.filter(({ side }) => side !== actor.value?.side);
  const standingFirst = [...foes.filter(({ out }) => !out), ...foes.filter(({ out }) => out)];
  const ofFigure = (figure: FigureView) =>
    row(
      figure.id,
      figure.name,
      noteOn(figure.id, troubles(figure)),
      <Portrait figure={figure} size="small" />,
    );

  function pick(id: string) {
    onClose();
    stage.value?.focus(stageTarget(id), { onlyIfOffScreen: true });
    // Once the dialog has handed the focus back, the card can take it.
    setTimeout(() => aimAt(id));
  }

  function row(id: string, name: string, note: string | undefined, picture: ComponentChildren) {
    return (
      <button key={id} type="button" class="button target-row" onClick={() => pick(id)}>
        {picture}
        <span class="grow">{name}</span>
        <span class="muted small">{note}</span>
      </button>
    );
  }

  const groups = Object.entries({
    Foes: standingFirst.map(ofFigure),
    Allies: others.filter(({ side }) => side === actor.value?.side).map(ofFigure),
    Things: nearestFirst(namedTargets()).map(({ id, name, note, icon }) =>
      row(id, name, noteOn(id, [note]), <Brick icon={icon} tone="grey" />),
    ),
  }).filter(([, rows]) => rows.length > 0);

  return (
    <Dialog title="Pick a target" onClose={onClose}>
      {groups.map(([title, rows]) => (
        <section key={title} class="target-group">
          <h3>{title}</h3>
          {rows}
        </section>
      ))}
      {groups.length === 0 && <Empty icon={Crosshair} title="Nothing to aim at yet" />}
    </Dialog>
  );
}
