"""A bare model as a place to play."""

from typing import cast, get_args

from studwise import ldraw
from studwise.board.board import Board
from studwise.board.pose import Cell
from studwise.model.scene import Fixture, Hazard, Scene, Suggested
from studwise.model.sheet import Headgear, Held, Look
from studwise.rules.naming import new_id
from studwise.rules.workshop.layouts import starts_before

_HELD = {"axe": "sword", "tool": "wrench"}


def scene_from_model(model: "ldraw.Model") -> Scene:
    """Its doors are marked (M12). Its minifigures and liquids wait for the GM's word."""
    name = model.title.strip()[:80] or "Untitled model"
    board = model.board
    figures: dict[str, Suggested] = {}
    for figure in model.figures:
        figures[new_id("figure", figures, figure.pose)] = Suggested(figure.pose, _look(figure))
    liquids: dict[str, Hazard] = {}
    for liquid in model.liquids:
        id_ = new_id(liquid.kind, liquids, min(liquid.cells))
        liquids[id_] = Hazard.usual(id_, liquid.kind, frozenset(Cell(*cell) for cell in liquid.cells))
    return Scene(
        new_id(name, ()),
        name,
        board,
        custom_parts=dict(model.custom_parts),
        fixtures=door_fixtures(model, board, {}),
        starts=starts_before(board),
        suggested_figures=figures,
        suggested_hazards=liquids,
        note="\n".join(model.notes)[:10_000],
    )


def door_fixtures(model: "ldraw.Model", board: Board, others: dict[str, Fixture]) -> dict[str, Fixture]:
    """The model's doors, but for those that are already part of something else."""
    claimed = {piece for fixture in others.values() for piece in fixture.pieces}
    doors: dict[str, Fixture] = {}
    for pieces in model.doors:
        if claimed.isdisjoint(pieces) and all(piece in board.pieces for piece in pieces):
            id_ = new_id("door", doors | others, min(pieces))
            doors[id_] = Fixture(id_, "door", "Door", pieces, yields=len(pieces))
    return doors


def _look(figure: "ldraw.Minifigure") -> Look:
    held = _HELD.get(figure.held, figure.held)
    return Look(
        skin=figure.head,
        torso=figure.torso,
        legs=figure.legs,
        headgear=cast(Headgear, figure.headgear if figure.headgear in get_args(Headgear) else "none"),
        headgear_colour=figure.headgear_colour,
        held=cast(Held, held if held in get_args(Held) else "none"),
    )
