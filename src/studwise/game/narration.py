"""Events become the lines that the GM and the players read."""

from collections.abc import Iterable, Sequence

from studwise.model.events import Event
from studwise.model.events.table import Rolled, Told
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Line
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.knowledge import in_sight, known_figures, known_scene, open_to_the_air, watchers
from studwise.rules.rolls.contests import signed
from studwise.rules.rolls.pools import penalties


def gm_lines(events: Iterable[Event]) -> tuple[Line, ...]:
    return tuple(
        event.line if isinstance(event, Told) else _roll_line(event)
        for event in events
        if isinstance(event, Told | Rolled)
    )


def player_lines(events: Sequence[Event], before: State, after: State) -> tuple[Line, ...]:
    met = known_figures(before, HEROES) | known_figures(after, HEROES)
    lines = []
    witnessed = True  # Scenery rolls in answer to whoever rolled last.
    for event in events:
        if isinstance(event, Told) and not event.line.secret and all(id_ in met for id_ in event.about):
            lines.append(_as_seen(_of_known_scenery(event.line, before, after), met, after))
        elif isinstance(event, Rolled):
            roll = event.roll
            roller = met.get(roll.figure or "")
            if roll.figure:
                witnessed = roller is not None
            if roll.secret or not witnessed:
                continue
            if roller and roller.mysterious:
                lines.append(Line(f"rolls {roll.skill}: {roll.total}", "roll", roll.name))
            else:
                lines.append(_roll_line(event))
    return tuple(line for line in lines if line.text or line.cue)


def _roll_line(event: Rolled) -> Line:
    roll = event.roll
    complication = roll.throw.complication and roll.figure is not None  # Nothing goes wrong for a crate.
    notes = [
        f"{roll.code}{penalties(roll.penalties)}{signed(roll.bonuses)}",
        "a Fate Point" * roll.fate,
        f"{roll.points} Character Point{'s' * (roll.points > 1)}" * bool(roll.points),
        "real dice" * roll.throw.typed,
        "a 1 on the Wild Die: a complication!" * complication,
    ]
    verb = "spends a Character Point on" if event.boosted else "rolls"
    text = f"{verb} {roll.skill}{' for initiative' * (roll.purpose == 'initiative')}: {roll.total}"
    detail = ", ".join(filter(None, notes))
    return Line(
        text, "roll", roll.name, detail, "D2" if complication else None, roll.throw, secret=roll.secret
    )


def _of_known_scenery(line: Line, before: State, after: State) -> Line:
    """A cue names no buried piece, and what falls down out of sight is not told."""
    cue = line.cue
    if cue is None or not cue.pieces:
        return line
    was, now = (known_scene(state.scene, HEROES).board for state in (before, after))
    pieces = open_to_the_air(was, cue.pieces)
    if now and after.scene.seen and cue.kind in ("burst", "collapse"):
        pieces = tuple(id_ for id_ in pieces if id_ not in now.pieces)
        if not pieces:
            return Line("")
    return replace(line, cue=replace(cue, pieces=pieces))


def _as_seen(line: Line, met: dict[str, Figure], state: State) -> Line:
    """A foe's way shows only where the heroes can see it, and so does what it cost."""
    cue = line.cue
    if cue is None:
        return line
    if any(id_ in state.figures and id_ not in met for id_ in (cue.figure, cue.target)):
        return replace(line, cue=None)
    mover = met.get(cue.figure or "")
    if not cue.path or mover is None or mover.side == HEROES or state.scene.board is None:
        return line
    eyes = watchers(state, HEROES)
    seen = tuple(pose for pose in cue.path if in_sight(state, eyes, pose))
    if len(seen) == len(cue.path):
        return line
    return Line(line.text and f"{mover.name} moves.", cue=replace(cue, path=seen) if seen else None)
