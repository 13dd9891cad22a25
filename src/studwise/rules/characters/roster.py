"""Figures joining the game, being changed by the GM, and leaving it (C3)."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from studwise.board.places import nearest_free
from studwise.board.pose import Facing, Pose
from studwise.board.sight import distance
from studwise.errors import Refused
from studwise.model.commands import Command
from studwise.model.commands.characters import AddFigure, AddHero, Describe, EditFigure, RemoveFigure
from studwise.model.events.characters import FigureRemoved, SheetSet
from studwise.model.events.figures import FigureSet
from studwise.model.figure import HEROES, Figure, Orders, Who
from studwise.model.sheet import Sheet
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.characters.budget import budget, strangers
from studwise.rules.fighting.harm import crew_of
from studwise.rules.movement.falling import settle
from studwise.rules.movement.hazards import set_down
from studwise.rules.movement.routing import crowd_of, gait_of
from studwise.rules.naming import new_id
from studwise.rules.turns import join, leave

MOST_HEROES = 24
MOST_FIGURES = 500
NEAR_THE_START = 12
"""In studs."""
HERO_ORDERS = Orders(offer_points=True)


@rule(AddHero)
def add_hero(act: Act, command: AddHero) -> None:
    made = budget(act.setting, command.sheet)
    if made.problems:
        act.forbid(made.problems[0], "C3")
    heroes = named_or_heroes(act, ())
    if len(heroes) >= MOST_HEROES:
        raise Refused(f"The table has room for {MOST_HEROES} heroes")
    if any(hero.name.casefold() == command.sheet.name.casefold() for hero in heroes):
        raise Refused(f"There is already a hero called {command.sheet.name}: pick another name")
    _enter(act, _checked(act, made.hero), HEROES, _with_the_party(act.state, heroes))


def _with_the_party(state: State, heroes: Sequence[Figure]) -> Pose | None:
    """Once half of the heroes have left the start behind, a latecomer joins them where they are."""
    poses = [hero.pose for hero in heroes if hero.pose and not hero.out and not hero.aboard]
    if not poses or not state.scene.starts:
        return None

    def from_start(pose: Pose) -> float:
        return min(distance(pose, start) for start in state.scene.starts)

    middle = sorted(poses, key=from_start)[len(poses) // 2]
    return middle if from_start(middle) > NEAR_THE_START else None


@rule(AddFigure)
def add_figure(act: Act, command: AddFigure) -> None:
    sheet = command.sheet
    if isinstance(sheet, str):
        if sheet not in act.setting.foes:
            raise Refused(
                f"{act.setting.name} has no foe called {sheet}; it has {', '.join(act.setting.foes)}"
            )
        sheet = act.setting.foes[sheet]
    for _ in range(command.count):
        named = replace(sheet, name=free_name(act.state, sheet.name, command.count > 1, command.hidden))
        _enter(act, _checked(act, named), command.side, command.near, command.hidden)


@rule(EditFigure)
def edit_figure(act: Act, command: EditFigure) -> None:
    was = act.figure(command.figure)
    changes = _given(command)
    if changes.pop("based_on", None) and command.sheet and command.based_on:
        changes["sheet"] = _merged(was.sheet, command.based_on, command.sheet)
    figure = replace(was, **changes)
    _checked(act, figure.sheet)
    figure = replace(figure, damage=min(figure.damage, figure.sheet.body_points))
    if command.hidden is not None:
        figure = replace(figure, watchers=None)
    if figure.side != was.side:
        figure = replace(figure, formation=None)
    if figure.body_left == 0 and not figure.out:
        figure = replace(figure, out="wrecked" if figure.device else "knocked_apart")
    elif figure.body_left and figure.out in ("knocked_apart", "wrecked"):
        figure = replace(figure, out=None, pose=free_pose(act.state, figure, figure.pose))
    act.emit(FigureSet(figure))
    if was.out and not figure.out:
        join(act, figure)
    if command.sheet and act.state.scene.board:
        settle(act)
    shows = figure.side == HEROES and replace(figure, note=was.note) != was
    act.tell(f"The GM changes {figure.name}'s sheet.", figure, kind="gm", secret=not shows)


@rule(RemoveFigure)
def remove_figure(act: Act, command: RemoveFigure) -> None:
    figure = act.figure(command.figure)
    crew = crew_of(act.state, figure)
    act.tell(f"{figure.name} leaves the game.", figure, kind="gm")
    leave(act, figure.id)
    act.emit(FigureRemoved(figure.id))
    for member in crew:
        act.emit(FigureSet(replace(member, aboard=None)))
        if figure.pose:
            set_down(act, act.figure(member), figure.pose)


@rule(Describe)
def describe(act: Act, command: Describe) -> None:
    figure = act.figure(command.figure)
    act.emit(SheetSet(figure.id, _checked(act, replace(figure.sheet, **_given(command)))))
    if command.name not in (None, figure.name):
        act.tell(f"{figure.name} is now called {command.name}.", figure)


def named_or_heroes(act: Act, named: Sequence[Who]) -> list[Figure]:
    if named:
        return list({figure.id: figure for figure in map(act.figure, named)}.values())
    return [figure for figure in act.state.figures.values() if figure.side == HEROES and not figure.device]


def free_pose(state: State, figure: Figure, near: Pose | None = None) -> Pose | None:
    """Room to stand: near a place, else at a free start or beside the figure's own side."""
    board = state.scene.board
    if board is None:
        return None
    others = [other for other in state.figures.values() if other.id != figure.id]
    starts = state.scene.starts if figure.side == HEROES else ()
    fellows = [other.pose for other in others if other.pose and other.side == figure.side and not other.out]
    x, y = board.extent.x + board.extent.width // 2, board.extent.y + board.extent.depth // 2
    middle = Pose(x, y, board.surfaces(x, y)[0], Facing.S)
    gait, crowd = gait_of(state, replace(figure, pose=None)), crowd_of(state, figure)
    tries = [(near, 12)] if near else [(start, 0) for start in starts]
    for place, within in (*tries, *((place, 24) for place in (*starts, *fellows, middle))):
        if pose := nearest_free(board, place, gait=gait, crowd=crowd, within=within):
            return pose
    raise Refused(f"There is no room for {figure.name} on this board", "M1")


def _enter(act: Act, sheet: Sheet, side: str, near: Pose | None = None, hidden: bool = False) -> None:
    state = act.state
    if len(state.figures) >= MOST_FIGURES:
        raise Refused(f"A scene has room for {MOST_FIGURES} figures")
    taken = {*state.figures, *state.scene.fixtures, *state.scene.hazards}
    taken.update(id_ for shelved in state.shelf.values() for id_ in shelved.figures)
    figure = Figure("new", sheet, side, hidden=hidden, orders=HERO_ORDERS if side == HEROES else Orders())
    pose = free_pose(state, replace(figure, id=""), near)
    figure = replace(figure, id=new_id(sheet.name, taken, None if side == HEROES else pose), pose=pose)
    act.emit(FigureSet(figure))
    if not hidden:
        join(act, figure)
    act.tell(f"{figure.name} arrives.", figure)


def free_name(state: State, name: str, one_of_many: bool, hidden: bool = False) -> str:
    """A figure in view takes no note of hidden ones, or a gap in the numbers would betray them (V1)."""
    names = {figure.name for figure in state.figures.values() if hidden or not figure.hidden}
    if not one_of_many and name not in names and f"{name} 1" not in names:
        return name
    numbers = count(2 if name in names else 1)
    return next(free for number in numbers if (free := f"{name[:75]} {number}") not in names)


def _checked(act: Act, sheet: Sheet) -> Sheet:
    if not sheet.name.strip():
        raise Refused("A character needs a name")
    if problem := next(strangers(act.setting, sheet), None):
        raise Refused(problem, "C1")
    return sheet


def _merged(now: Sheet, based_on: Sheet, edited: Sheet) -> Sheet:
    changes = {name: new for name, new in vars(edited).items() if new != getattr(based_on, name)}
    for name, new in changes.items():
        if getattr(now, name) not in (getattr(based_on, name), new):
            raise Refused(f"{now.name}'s {name.replace('_', ' ')} changed just now: look, and edit it again")
    return replace(now, **changes)


def _given(command: Command) -> dict[str, Any]:
    fields = vars(command).items()
    return {name: given for name, given in fields if given is not None and name not in ("figure", "type")}
