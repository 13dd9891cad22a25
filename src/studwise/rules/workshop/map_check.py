"""Checking a map: where the heroes can get to, what stops them, and what they have to build with."""

from collections import Counter

import numpy as np

from studwise.board.board import Board
from studwise.board.boxes import grown
from studwise.board.codes import Ints
from studwise.board.costs import Costs
from studwise.board.gait import body, poses_of
from studwise.board.movement import costs
from studwise.board.pieces import Box, Piece
from studwise.board.places import ledges, surface_at
from studwise.board.pose import AHEAD, BRICK, PLATE, TALL, Cell, Facing, Pose
from studwise.board.sight import distance
from studwise.board.structure import thick, worth
from studwise.board.teleports import arrivals, covered, why_no_teleport
from studwise.errors import Refused
from studwise.model.figure import HEROES
from studwise.model.state import State
from studwise.model.workshop import MapCheck
from studwise.rules.smash.breakables import unsmashable
from studwise.rules.workshop.editing import outline
from studwise.rules.workshop.layouts import starts_before

OBSTRUCTION = 5 * BRICK
"""M4."""


def check_map(state: State) -> MapCheck:
    """Walking is from where the heroes stand or, in a scene that they are not in, from its starting spots."""
    scene = state.scene
    if scene.board is None:
        raise Refused("This scene has no board")
    board = scene.board
    reached = walkable(state)
    surfaces = reached.surfaces()[:, :3]
    in_fixtures = {id_ for fixture in scene.fixtures.values() for id_ in fixture.pieces}
    stays = unsmashable(scene)
    walls = [piece for piece in board.pieces.values() if piece.id not in in_fixtures and not stays(piece)]
    machine_only = {piece.id for piece in walls if thick(board, piece)}
    foes = [figure for figure in state.figures.values() if figure.side != HEROES]
    bricks = {
        "In stock": state.stock.get(HEROES, 0),
        "Props and doors": sum(fixture.yields for fixture in scene.fixtures.values() if fixture.smashable),
        "Foes": sum(foe.sheet.yields for foe in foes),
        "Scenery, by hand": sum(worth(piece) for piece in walls if piece.id not in machine_only),
        "Scenery, by machine": sum(worth(piece) for piece in walls if piece.id in machine_only),
    }
    return MapCheck(
        tuple(map(Cell, *surfaces.T.tolist())),
        tuple(ledges(board)),
        _obstructions(board, surfaces),
        tuple(sorted(machine_only)),
        bricks,
        tuple(_warnings(state, board, reached)),
    )


def walkable(state: State) -> Costs:
    """Every pose that a hero can get to without a roll or a fall, with all doors open and tiles working."""
    scene = state.scene
    assert scene.board is not None
    leaves = (id_ for door in scene.fixtures.values() if door.kind == "door" for id_ in door.pieces)
    board = scene.board.changed(remove=leaves)
    heroes = [figure.pose for figure in state.figures.values() if figure.side == HEROES and figure.pose]
    sources = heroes or list(scene.starts or starts_before(board))
    ends = [(board.pieces.get(link.tile), board.pieces.get(link.to)) for link in scene.links.values()]
    links = [(_on(board, tile), _on(board, to)) for tile, to in ends if state.setting.teleports]
    while True:
        reached = costs(board, sources)
        onward = [far for near, far in links if _any_in(near, reached) and far and not _any_in(far, reached)]
        if not onward:
            return reached
        sources += (pose for poses in onward for pose in poses)


def _on(board: Board, tile: Piece | None) -> list[Pose]:
    works = tile and not why_no_teleport(board, tile) and not covered(board, tile)
    return arrivals(board, tile, Facing.N) if tile and works else []


def _any_in(poses: list[Pose], reached: Costs) -> bool:
    return any(pose in reached for pose in poses)


def _obstructions(board: Board, surfaces: Ints) -> tuple[Cell, ...]:
    steps = np.array([(dx, dy, 0) for dx, dy in AHEAD.values()])
    as_number = np.array([1 << 32, 1 << 16, 1])
    walked = np.isin(surfaces @ as_number + (steps @ as_number)[:, None], surfaces @ as_number)
    beside = set(map(Cell, *(surfaces + steps[:, None])[~walked].T.tolist()))
    tops = ((cell, surface_at(board, cell)) for cell in beside if board.solid(cell))
    return tuple(sorted({top for foot, top in tops if top.h - foot.h >= OBSTRUCTION}))


def _warnings(state: State, board: Board, reached: Costs) -> list[str]:
    scene = state.scene
    warnings = [] if scene.starts else ["There are no starting spots, so heroes arrive at the south edge."]
    foes = (figure for figure in state.figures.values() if figure.side != HEROES and not figure.out)
    targets: list[tuple[str, Pose | Box]] = [(foe.name, foe.pose) for foe in foes if foe.pose]
    for fixture in scene.fixtures.values():
        if pieces := [board.pieces[id_] for id_ in fixture.pieces if id_ in board.pieces]:
            targets.append((fixture.name, outline(pieces)))
    touch = state.setting.fight.ranges[0].studs or 0
    out_of_reach = Counter(name for name, place in targets if not _comes_within(reached, place, touch))
    if out_of_reach:
        names = (f"{name} × {count}" if count > 1 else name for name, count in out_of_reach.items())
        warnings.append(f"Walking alone does not get the heroes to: {', '.join(names)}.")
    for id_ in sorted({end for link in scene.links.values() for end in (link.tile, link.to)}):
        tile = board.pieces.get(id_)
        if tile and (refusal := why_no_teleport(board, tile)):
            warnings.append(f"The linked tile at {tile.x}, {tile.y} does not work. {refusal}.")
    idle = (thing for thing in scene.fixtures.values() if thing.kind == "switch" and not thing.works)
    return warnings + [f"{switch.name} works no door or trap." for switch in idle]


def _comes_within(reached: Costs, place: Pose | Box, studs: int) -> bool:
    box = body(place) if isinstance(place, Pose) else place
    x, y, h, width, depth, height = grown(box, studs + 1, int(studs / PLATE) + TALL)
    spots = reached.poses[:, :3]
    near = ((spots >= (x, y, h)) & (spots < (x + width, y + depth, h + height))).all(axis=1)
    return any(distance(pose, place) <= studs for pose in poses_of(reached.poses[near]))
