"""The fast engine gives what a slow, literal reading of the rules gives."""

from itertools import pairwise, product

import pytest
from hypothesis import given, settings

from studwise.board.board import Board
from studwise.board.gait import WALK, Gait, poses_of, rows_of
from studwise.board.movement import costs, costs_to, footing, moves, reach
from studwise.board.pieces import Box, Kind
from studwise.board.places import poses_in
from studwise.board.pose import Facing, Pose
from studwise.board.routes import route
from studwise.board.sight import cover, cover_each, exposed, seen, sees, sees_each
from studwise.board.structure import collapse, thick
from tests.board.literal import Literal, cells, chances, feet, jumble
from tests.scenes import block

quick = settings(derandomize=True, deadline=None, max_examples=25)
MIDDLE = Box(11, 11, 0, 11, 11, 200)
SIDES = (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)


def standing(board, gait=WALK):
    return poses_of(poses_in(board, MIDDLE, gait=gait))


@quick
@given(chances)
def test_m1_to_m6_every_single_move(chance):
    board = jumble(chance)
    rules = Literal(board)
    for x, y, facing in product(range(11, 21), range(11, 21), Facing):
        for h in {*board.surfaces(x, y), *board.surfaces(*feet(Pose(x, y, 0, facing))[1])}:
            pose = Pose(x, y, h, facing)
            assert footing(board, pose) == rules.footing(pose)
            if rules.footing(pose):
                assert sorted(stride[:2] for stride in moves(board, pose)) == sorted(rules.moves(pose))


@quick
@given(chances)
def test_m10_reach_and_routes_are_cheapest_with_fewest_turns(chance):
    board = jumble(chance)
    start = chance.choice(standing(board))
    best = Literal(board).reach(start, 9)
    assert reach(board, start, 9) == {pose: cost for pose, (cost, _) in best.items()}
    for goal in chance.choices(sorted(best), k=20):
        for way in route(board, start, goal), costs(board, [start], 9).route(goal):
            turns = sum(stride.cost for stride in way.strides if stride.kind == "turn")
            assert (way.start, way.end, way.cost, turns) == (start, goal, *best[goal])


@pytest.mark.parametrize(
    "gait", [WALK, Gait(flies=True), Gait(swims=True), Gait(2, 3, 6, True), Gait(3, 3, 6, True)]
)
@settings(quick, max_examples=8)
@given(chance=chances)
def test_costs_to_a_goal_are_those_of_going_there(gait, chance):
    board = jumble(chance)
    board = board.with_hazards((), water=board.hazards)
    goal = chance.choice(standing(board, gait))
    field = costs_to(board, [goal], 8, gait=gait)
    for row in chance.choices(range(len(field)), k=15):
        start = field.pose(row)
        way = field.route(start)
        assert (way.start, way.end) == (start, goal)
        assert way.cost == field.get(start) == route(board, start, goal, gait=gait).cost
        assert all(
            stride in moves(board, pose, gait=gait)
            for pose, stride in zip(way.poses, way.strides, strict=False)
        )


def crossed(start, end):
    """The cells on a line, found by cutting it at every plane of the grid; None if it grazes an edge."""
    cuts = [0, 1]
    for one, other in zip(start, end, strict=True):
        planes = range(int(min(one, other)) - 1, int(max(one, other)) + 2)
        cuts += [
            (plane - one) / (other - one) for plane in planes if min(one, other) < plane < max(one, other)
        ]
    spans = list(pairwise(sorted(cuts)))
    if any(late - early < 1e-9 for early, late in spans):
        return None
    middles = [(early + late) / 2 for early, late in spans]
    return {tuple(int((a + (b - a) * t) // 1) for a, b in zip(start, end, strict=True)) for t in middles}


@quick
@given(chances)
def test_a2_sight_and_cover_follow_eight_rays(chance):
    board = jumble(chance)
    solid = Literal(board).cells
    opaque = Literal(board.changed(remove=[id for id, piece in board.pieces.items() if piece.clear])).cells
    watcher, *targets = chance.choices(standing(board), k=40)
    eye = (*watcher.centre[:2], watcher.h + 10.5)
    for target in targets:
        rays = [
            crossed(eye, (x + 0.5, y + 0.5, target.h + up + 1.5))
            for x, y in feet(target)
            for up in (0, 3, 6, 9)
        ]
        sure, grazing = [ray for ray in rays if ray], rays.count(None)
        stopped = sum(not ray.isdisjoint(solid) for ray in sure)
        assert stopped // 2 <= cover(board, watcher, target) <= (stopped + grazing) // 2
        open_rays = sum(ray.isdisjoint(opaque) for ray in sure)
        assert bool(open_rays) <= sees(board, watcher, target) <= bool(open_rays + grazing)
    rows = rows_of(targets)
    assert cover_each(board, watcher, rows).tolist() == [cover(board, watcher, to) for to in targets]
    assert sees_each(board, watcher, rows, reverse=True).tolist() == [
        sees(board, to, watcher) for to in targets
    ]


def heap(chance, count=60):
    return Board.of(
        block(
            *(14 + chance.randrange(5) for _ in "xy"),
            3 * chance.randrange(4),
            chance.randint(1, 3),
            chance.randint(1, 2),
        )
        for _ in range(count)
    )


@quick
@given(chances)
def test_v1_and_s5_cell_by_cell(chance):
    board = heap(chance, 150)
    rules = Literal(board)
    open_to_air = set()
    for piece in board.pieces.values():
        own = cells(piece)
        if any(not rules.solid((x + dx, y + dy), h + dh) for x, y, h in own for dx, dy, dh in SIDES):
            open_to_air.add(piece.id)
        squared = all(
            any(
                {(x + dx, y, h), (x, y + dy, h), (x + dx, y + dy, h)} <= rules.cells
                for dx in (-1, 1)
                for dy in (-1, 1)
            )
            for x, y, h in own
        )
        assert thick(board, piece) == squared
    assert exposed(board) == exposed(board, MIDDLE) == open_to_air
    assert seen(board, Pose(10, 10, 0, Facing.N)) < open_to_air


def grounded(pieces):
    held = {piece.id for piece in pieces if piece.h == 0}
    while True:
        gripped = {
            (x, y, h + dh)
            for piece in pieces
            if piece.id in held
            for x, y, h in cells(piece)
            for dh in (-1, 0, 1)
        }
        more = {piece.id for piece in pieces if cells(piece) & gripped} - held
        if not more:
            return held
        held |= more


@quick
@given(chances)
def test_s6_collapse_is_what_was_grounded_and_is_no_longer(chance):
    board = heap(chance, 25)
    pieces = sorted(board.pieces.values())
    assert all(piece.shape.kind is Kind.BRICK for piece in pieces)
    lost = {piece.id for piece in chance.sample(pieces, 6)}
    left = [piece for piece in pieces if piece.id not in lost]
    assert {piece.id for piece in collapse(board, lost)} == grounded(pieces) - grounded(left) - lost
