"""What each seat is told as the game goes on. Events stay here; only differences between views leave."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from studwise.errors import Refused
from studwise.game.game import Game
from studwise.game.journal import Entry
from studwise.game.permissions import check_permission
from studwise.game.shown import ShownPieces
from studwise.game.view import view
from studwise.model.commands.table import Redo, Undo
from studwise.model.figure import HEROES
from studwise.model.news import News, PieceChanges
from studwise.model.scene import Scene
from studwise.model.seat import Seat
from studwise.model.state import State, backstage
from studwise.model.view import View
from studwise.rules.knowledge import known_scene

Patch = tuple[dict[str, Any], dict[str, dict[str, Any]]]
Audience = tuple[str, frozenset[str], str | None]
Onlookers = tuple[bool, str | None]
"""Those who are shown the same pieces: whether they are the GM, and the scene that they are backstage in."""

_FIELDS = [field.name for field in fields(View)]


@dataclass(eq=False)
class Follower:
    """One page, and what it was last told."""

    seat: Seat
    backstage: str | None
    """The shelved scene that the GM is preparing."""
    view: View
    can_undo: bool
    can_redo: bool


class Feed:
    """Call `advance` after every command, with every follower."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._views: dict[Audience, View] = {}
        self._pieces: dict[Onlookers, ShownPieces] = {}

    def follow(self, seat: Seat, backstage: str | None = None) -> tuple[Follower, PieceChanges]:
        """A new follower, with its view, and all the pieces that it is shown."""
        gm = seat.role == "gm"
        if (gm, backstage) not in self._pieces:
            self._pieces[gm, backstage] = ShownPieces(self._scene(gm, backstage), buried_too=gm)
        follower = Follower(seat, backstage, self._view(seat, backstage), *self._may_travel(seat))
        return follower, self._pieces[gm, backstage].whole()

    def advance(self, entry: Entry | None, followers: Collection[Follower]) -> list[tuple[Follower, News]]:
        """The news of an entry, or with None of changed seats, for each follower that has any."""
        self._views = {}
        watched = {None, *(follower.backstage for follower in followers)}
        self._pieces = {key: shown for key, shown in self._pieces.items() if key[1] in watched}
        changes = {key: shown.update(self._scene(*key)) for key, shown in self._pieces.items()}
        patches: dict[tuple[int, int], tuple[View, Patch]] = {}
        told = []
        for follower in followers:
            seat, before = follower.seat, follower.view
            gm = seat.role == "gm"
            after = follower.view = self._view(seat, follower.backstage)
            if (id(before), id(after)) not in patches:
                patches[id(before), id(after)] = before, difference(before, after)
            whole, items = patches[id(before), id(after)][1]
            pieces = changes[gm, follower.backstage]
            lines = () if entry is None else entry.gm_lines if gm else entry.player_lines
            changed = bool(whole or items or pieces)
            could = can = follower.can_undo, follower.can_redo
            # An undo button that went grey by itself would tell a player that something secret had happened.
            if gm or changed or (entry and entry.seat == seat.id and entry.head != entry.parent):
                can = follower.can_undo, follower.can_redo = self._may_travel(seat)
            if changed or lines or can != could:
                told.append((follower, News(whole, items, pieces, lines, *can)))
        return told

    def _view(self, seat: Seat, backstage: str | None) -> View:
        audience = seat.role, seat.figures, backstage
        if audience not in self._views:
            self._views[audience] = view(staged(self.game.state, backstage), seat)
        return self._views[audience]

    def _scene(self, gm: bool, backstage: str | None) -> Scene:
        scene = staged(self.game.state, backstage).scene
        return scene if gm else known_scene(scene, HEROES)

    def _may_travel(self, seat: Seat) -> tuple[bool, bool]:
        return self._can(Undo(), seat), self._can(Redo(), seat)

    def _can(self, command: Undo | Redo, seat: Seat) -> bool:
        try:
            check_permission(self.game.state, command, seat)
            self.game.history.travel(command, seat)
        except Refused:
            return False
        return True


def staged(state: State, scene: str | None) -> State:
    """The game as it looks from a shelved scene, if that is one."""
    return backstage(state, scene) if scene and scene in state.shelf else state


def difference(before: View, after: View) -> Patch:
    """As JSON: the fields that are replaced whole, and for each dictionary its items, None where gone."""
    whole: list[str] = []
    changed: dict[str, set[Any]] = {}
    gone: dict[str, list[Any]] = {}
    for name in _FIELDS:
        old, new = getattr(before, name), getattr(after, name)
        if old is new or old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            changed[name] = {key for key, item in new.items() if key not in old or old[key] != item}
            gone[name] = [key for key in old if key not in new]
        else:
            whole.append(name)
    if not whole and not changed:
        return {}, {}
    wanted: Any = dict.fromkeys(whole, True) | {name: keys for name, keys in changed.items() if keys}
    written = _view_adapter().dump_python(after, mode="json", include=wanted) if wanted else {}
    items = {name: written.get(name, {}) | dict.fromkeys(map(str, gone[name])) for name in changed}
    return {name: written[name] for name in whole}, items


@cache
def _view_adapter() -> TypeAdapter[View]:
    return TypeAdapter(View)
