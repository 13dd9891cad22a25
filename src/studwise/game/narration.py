"""Events become the lines that the GM and the players read."""

from collections.abc import Iterable, Sequence

from studwise.model.events import Event
from studwise.model.events.table import Rolled, Told
from studwise.model.figure import HEROES, Figure
from studwise.model.log import Line
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.contests import signed
from studwise.rules.knowledge import in_sight, known_figures, watchers
from studwise.rules.pools import penalties


def gm_lines(events: Iterable[Event]) -> tuple[Line, ...]:
    return tuple(
        event.line if isinstance(event, Told) else _roll_line(event)
        for event in events
        if isinstance(event, Told | Rolled)
    )


def player_lines(events: Sequence[Event], before: State, after: State) -> tuple[Line, ...]:
    met = known_figures(before, HEROES) | known_figures(after, HEROES)
    lines = []
    for event in events:
        if isinstance(event, Told) and not event.line.secret and all(id_ in met for id_ in event.about):
            lines.append(_as_seen(event.line, met, after))
        elif isinstance(event, Rolled) and not event.roll.secret:
            roll = event.roll
            roller = met.get(roll.figure or "")
            if roller and roller.mysterious:
                lines.append(Line(f"rolls {roll.skill}: {roll.total}", "roll", roll.name))
            elif roller or roll.figure is None:
                lines.append(_roll_line(event))
    return tuple(line for line in lines if line.text or line.cue)


def _roll_line(event: Rolled) -> Line:
    roll = event.roll
    notes = [
        f"{roll.code}{penalties(roll.penalties)}{signed(roll.bonuses)}",
        "a Fate Point" * roll.fate,
        f"{roll.points} Character Point{'s' * (roll.points > 1)}" * bool(roll.points),
        "real dice" * roll.throw.typed,
        "a complication!" * roll.throw.complication,
    ]
    verb = "spends a Character Point on" if event.boosted else "rolls"
    text = f"{verb} {roll.skill}: {roll.total}"
    return Line(text, "roll", roll.name, ", ".join(filter(None, notes)), throw=roll.throw, secret=roll.secret)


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
