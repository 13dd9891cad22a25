"""Commands written in Python get the checks that those from a browser have had on arrival."""

from dataclasses import fields
from functools import cache
from os import PathLike, fspath
from typing import Any, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter, ValidationError

from studwise.board.pose import Cell, Pose
from studwise.errors import Malformed, Refused
from studwise.model.commands import Command, Effort, Target
from studwise.model.figure import Figure, Who
from studwise.model.offers import Offer, Plan
from studwise.model.state import State
from studwise.model.value import replace

T = TypeVar("T", Command, Effort)

_WANTED: dict[Any, str] = {
    Who: "a figure, its name or its id",
    Target: "a figure, an id or a Cell(x, y, h)",
    Cell: "a Cell(x, y, h) of whole numbers",
    Pose: "a Pose(x, y, h, facing) of whole numbers and N, E, S or W",
}
_adapter = cache(TypeAdapter)


def understood(state: State, command: Command) -> Command:
    """With figures and their names as ids, and tuples and letters as Poses, Cells and Facings."""
    if not isinstance(command, Command):
        if isinstance(command, Offer | Plan):
            raise Malformed(f"This {type(command).__name__} is not a command; play its .command")
        raise Malformed(f"{repr(command)[:80]} is not a command, such as EndTurn(figure)")
    return _with_fields_fitted(state, command)


def refuse_a_name(given: object, taker: str) -> None:
    """A scenario's name or file, where a game or its state is wanted."""
    if isinstance(given, str | PathLike):
        raise Malformed(f"{taker} does not open scenarios: start with studwise.load({fspath(given)!r})")


def fitted(state: State, given: Any, kind: Any, label: str) -> Any:
    """`given` as a value of `kind`. `label` is what a message calls it."""
    if isinstance(given, Command) and kind is Command:
        return understood(state, given)
    if isinstance(given, Effort) and kind is Effort:
        return _with_fields_fitted(state, given)
    try:
        return _adapter(kind).validate_python(_with_ids(state, given, _takes_figures(kind)))
    except ValidationError as failure:
        wanted = _WANTED.get(kind)
        cause = f"should be {wanted}" if wanted else failure.errors()[0]["msg"].removeprefix("Input ")
        raise Malformed(f"{label}: {cause}, not {repr(given)[:60]}") from None


def _with_fields_fitted(state: State, whole: T) -> T:
    owner: type = type(whole)
    changes = {
        name: fitted(state, given, kind, f"{owner.__name__}.{name}")
        for name, kind, default in _fields(owner)
        if (given := getattr(whole, name)) is not default
    }
    return replace(whole, **changes)  # type: ignore[type-var]


@cache
def _fields(kind: Any) -> list[tuple[str, Any, Any]]:
    hints = get_type_hints(kind, include_extras=True)
    return [(field.name, hints[field.name], field.default) for field in fields(kind)]


@cache
def _takes_figures(kind: Any) -> bool:
    return kind == Who or any(map(_takes_figures, get_args(kind)))


def _with_ids(state: State, given: Any, by_name: bool) -> Any:
    if isinstance(given, Figure):
        return given.id
    if type(given) in (tuple, list):
        return tuple(_with_ids(state, item, by_name) for item in given)
    if not (by_name and isinstance(given, str)) or is_id(state, given):
        return given
    named = [figure.id for figure in state.figures.values() if figure.name.casefold() == given.casefold()]
    if len(named) > 1:
        raise Refused(f"{len(named)} figures are called {given}; their ids are {', '.join(named)}")
    return named[0] if named else given


def is_id(state: State, text: str) -> bool:
    scene = state.scene
    return any(
        text in kept for kept in (state.figures, scene.fixtures, scene.hazards, scene.piles, scene.sites)
    )
