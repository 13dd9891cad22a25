"""Shoving a heavy prop with Smash (A6, T3)."""

from collections.abc import Iterator

from studwise.board.board import Board
from studwise.board.boxes import boxes_of, studs_of
from studwise.board.gait import NOBODY, Crowd
from studwise.board.pieces import Piece
from studwise.board.places import room
from studwise.board.pose import AHEAD, Cell
from studwise.board.structure import collapse, facing_to
from studwise.errors import Refused
from studwise.model.commands.skills import Shove
from studwise.model.events.scenery import PiecesChanged
from studwise.model.figure import Figure
from studwise.model.offers import Offer
from studwise.model.scene import Fixture
from studwise.model.state import State
from studwise.rules.act import Act, rule
from studwise.rules.acting import take_action
from studwise.rules.fighting.aiming import near_and_far
from studwise.rules.movement.falling import settle
from studwise.rules.movement.routing import in_the_way, space
from studwise.rules.offering import offering
from studwise.rules.reaching import fixture_at, fixture_box
from studwise.rules.skills.tinkering import known_fixture, try_on


@rule(Shove)
def shove(act: Act, command: Shove) -> None:
    figure = take_action(act, command)
    prop = known_fixture(act, figure, command.fixture, "prop")
    if not prop.shovable:
        act.forbid(f"{prop.name} cannot be shoved", "A6")
    if not try_on(act, command, "smash", prop, "shove") or act.state.scene.board is None:
        return
    # What is behind it comes out only now, since the player may not know.
    if moved := _slide(act, figure, prop):
        act.emit(PiecesChanged(added=moved))
        settle(act)
    else:
        act.tell(f"Something is in the way of {prop.name}: try from another side.", figure, rule="A6")


@offering
def offer_shove(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    prop = fixture_at(state.scene, pointed, "prop")
    if prop and prop.shovable:
        note = "slides it away"
        offer = Offer("Shove", "shove", Shove(figure.id, prop.id), note=note, pieces=prop.pieces, rank=2)
        yield from near_and_far(state, figure, fixture_box(state.scene, prop), offer)


def _slide(act: Act, figure: Figure, prop: Fixture) -> tuple[Piece, ...]:
    """The prop and what it carries, pushed away from the figure until something stops it."""
    box = fixture_box(act.state.scene, prop)
    if box is None or figure.pose is None:
        raise Refused(f"{prop.name} is not on the board", "A6")
    dx, dy = AHEAD[facing_to(figure.pose, Cell(box.x + box.width // 2, box.y + box.depth // 2, box.h))]
    own = [act.board.pieces[id_] for id_ in prop.pieces if id_ in act.board.pieces]
    start = pieces = (*own, *collapse(act.board, prop.pieces))
    rest = act.board.changed(remove=[piece.id for piece in pieces])
    standing = [other for other in act.state.figures.values() if in_the_way(other)]
    crowd = Crowd(tuple(space(act.state, other, other.pose) for other in standing if other.pose))
    for _ in range(act.setting.fight.shove):
        further = _shifted(pieces, dx, dy, 0)
        while room(rest, further, crowd=NOBODY) and not _rests(rest, further):
            further = _shifted(further, 0, 0, -1)
        if not room(rest, further, crowd=crowd):
            break
        pieces = further
    return () if pieces is start else pieces


def _shifted(pieces: tuple[Piece, ...], dx: int, dy: int, dh: int) -> tuple[Piece, ...]:
    return tuple(piece._replace(x=piece.x + dx, y=piece.y + dy, h=piece.h + dh) for piece in pieces)


def _rests(board: Board, pieces: tuple[Piece, ...]) -> bool:
    boxes = [box for piece in pieces for box in boxes_of(piece)]
    return not boxes or any(
        box.h <= 0 or board.solid(Cell(x, y, box.h - 1)) for box in boxes for x, y in studs_of(box)
    )
