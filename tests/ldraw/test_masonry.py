from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studwise.board.board import Board
from studwise.board.boxes import boxes_of, cells_of
from studwise.board.movement import reach
from studwise.board.pieces import Box, Kind
from studwise.board.pose import AHEAD, Cell, Facing, Pose
from studwise.board.structure import thick
from studwise.ldraw import masonry
from studwise.ldraw.bond import bonded


def filled(pieces):
    return Counter(cell for piece in pieces for box in boxes_of(piece) for cell in cells_of(box))


def owners(pieces):
    return {cell: piece.id for piece in pieces for cell in filled([piece])}


def on_ground(*pieces):
    return Board.of([*masonry.ground(32, 32, 2), *pieces])


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sets(st.tuples(st.integers(0, 9), st.integers(0, 9)), max_size=90),
    st.integers(1, 11),
    st.builds(Box, *[st.integers(0, 6)] * 3, *[st.integers(1, 4)] * 3),
)
def test_any_plan_is_filled_exactly_once_around_its_gaps(plan, height, gap):
    wanted = {Cell(x, y, h) for x, y in plan for h in range(2, 2 + height)} - set(cells_of(gap))
    assert filled(bonded(plan, 2, height, 4, gaps=[gap])) == Counter(wanted)


@pytest.mark.parametrize("length", range(5, 20))
@pytest.mark.parametrize("depth", [1, 2])
def test_no_joint_lies_over_another(length, depth):
    owner = owners(masonry.block(0, 0, 0, length, depth, 18, 4))
    joints = [{x for x in range(1, length) if owner[x - 1, 0, h] != owner[x, 0, h]} for h in range(0, 18, 3)]
    assert all(lower.isdisjoint(upper) for lower, upper in pairwise(joints))


def test_the_walls_of_a_room_take_its_corners_in_turn():
    owner = owners(masonry.room(0, 0, 0, 10, 9, 12, 4, doorways=()))
    for x, y, inward in (0, 0, 1), (9, 0, -1), (0, 8, 1), (9, 8, -1):
        runs_east = [owner[x, y, h] == owner[x + inward, y, h] for h in range(0, 12, 3)]
        assert runs_east == [True, False, True, False]


@pytest.mark.parametrize("side", Facing)
@pytest.mark.parametrize(("height", "thickness"), [(15, 1), (18, 1), (21, 2)])
def test_a_room_is_entered_by_its_doorway_alone(side, height, thickness):
    outside, inside = Pose(1, 1, 1, Facing.N), Pose(10, 10, 1, Facing.N)
    walls = (5, 5, 1, 12, 11, height, 71)
    pieces = masonry.room(*walls, thick=thickness, doorways=[side])
    assert max(filled(pieces).values()) == 1
    assert inside in reach(on_ground(*pieces), outside, None)
    assert inside not in reach(on_ground(*masonry.room(*walls, doorways=())), outside, None)


@pytest.mark.parametrize("thickness", [1, 2])
def test_s5_only_a_thick_wall_is_thick(thickness):
    pieces = masonry.wall((3, 12), (4, 2), 1, 15, 4, thick=thickness)
    assert {thick(on_ground(*pieces), piece) for piece in pieces} == {thickness == 2}


@pytest.mark.parametrize("facing", Facing)
def test_stairs_rise_a_brick_a_step_the_way_they_face(facing):
    board = on_ground(*masonry.stairs(15, 15, 1, facing, 17, 71))
    dx, dy = AHEAD[facing]
    for step, top in enumerate([4, 7, 10, 13, 16, 18, 1]):
        feet = Pose(15 + step * dx, 15 + step * dy, top, facing).feet
        assert [board.surfaces(*foot) for foot in feet] == [[top], [top]]


@pytest.mark.parametrize("facing", Facing)
@pytest.mark.parametrize("rise", [15, 16, 23, 40])
def test_m5_a_ladder_reaches_the_top_of_its_wall(facing, rise):
    dx, dy = AHEAD[facing]
    foot, top = Pose(15, 15, 1, facing), Pose(15 + dx, 15 + dy, 1 + rise, facing)
    plan = masonry.strip(top.x, top.y, facing, 3, 2)
    tower = masonry.block(plan.x, plan.y, 1, plan.width, plan.depth, rise, 71)
    ladder = masonry.ladder(*foot, rise, 0)
    assert max(filled([*tower, *ladder]).values()) == 1
    assert top not in reach(on_ground(*tower), foot, 30)
    assert top in reach(on_ground(*tower, *ladder), foot, 30)


def test_a_bridge_is_listed_from_its_near_end():
    deck = masonry.bridge(25, 5, 7, Facing.W, 20, 70)
    assert set(filled(deck)) == set(cells_of(Box(6, 5, 7, 20, 2, 1)))
    assert [piece.x for piece in deck] == sorted((piece.x for piece in deck), reverse=True)


def test_t1_a_smooth_floor_has_no_teleport_tiles():
    assert {piece.shape.kind for piece in masonry.floor(0, 0, 1, 6, 6, 4, smooth=True)} == {Kind.TILE}


def test_ground_is_whole_baseplates_and_a_crate_is_solid():
    assert filled(masonry.ground(40, 70, 2)) == Counter(cells_of(Box(0, 0, 0, 48, 80, 1)))
    assert filled(masonry.crate(1, 2, 3, 70)) == Counter(cells_of(Box(1, 2, 3, 2, 2, 7)))


def test_mixed_colours_are_the_same_every_time():
    first, second = (masonry.block(0, 0, 0, 20, 1, 15, (1, 4, 14)) for _ in range(2))
    assert first == second
    assert {piece.colour for piece in first} == {1, 4, 14}
