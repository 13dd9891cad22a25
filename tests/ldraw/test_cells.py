"""G5, against a slow and literal reading of it."""

import itertools
import random

import numpy as np
import pytest

from studwise.board.board import Board
from studwise.board.boxes import around, boxes_of
from studwise.board.movement import costs
from studwise.board.pose import Facing, Pose
from studwise.ldraw import Library, part_info, place
from studwise.ldraw.catalogue import query
from studwise.ldraw.kinds import is_plain
from studwise.ldraw.part import CELL, SLACK
from tests.ldraw.models import REAL, cells, line, model, needs_real_data, rotation

CORE = CELL / 2 - (2, 2, 1)


def crossed(triangles, piece, margin=-1.5 * SLACK):
    """The cells whose cores, grown by a margin, one of the triangles crosses."""
    matrix = np.reshape(piece.shape.transform, (3, 4)) * 20
    corners = triangles @ matrix[:, :3].T + matrix[:, 3] + (piece.x, piece.y, piece.h) * CELL
    edges = np.roll(corners, 1, axis=1) - corners
    normals = np.cross(edges[:, :1], edges[:, 1:2])
    across = np.cross(edges[:, :, None], np.eye(3)).reshape(-1, 9, 3)
    axes = np.concatenate([np.broadcast_to(np.eye(3), corners.shape), normals, across], axis=1)
    shadows = axes @ corners.swapaxes(1, 2)
    radii = np.abs(axes) @ (CORE + margin) + 1e-9
    low, high = shadows.min(axis=2) - radii, shadows.max(axis=2) + radii
    ranges = map(
        range, (low[:, :3].min(axis=0) // CELL).astype(int), (high[:, :3].max(axis=0) // CELL + 1).astype(int)
    )
    found = set()
    for cell in itertools.product(*ranges):
        centre = axes @ ((np.array(cell) + 0.5) * CELL)
        if cell[2] >= 0 and ((low < centre) & (centre < high)).all(axis=1).any():
            found.add(cell)
    return found


@pytest.fixture(scope="module")
def library():
    return Library(REAL / "complete.zip")


def common_parts(count):
    rows = query("SELECT name, title FROM parts WHERE listed ORDER BY uses DESC LIMIT ?", count)
    return [
        name
        for name, title in rows
        if not is_plain(title) and np.ptp(part_info(name).bounds, axis=0).max() < 170
    ]


@needs_real_data
def test_g5_is_exact_for_upright_parts_on_the_grid(library):
    for index, name in enumerate([*common_parts(300), "60596", "6182", "30134", "4444"]):
        piece = place(name, 0, 0, 0, 4, turns=index)
        triangles = library.mesh(name).triangles
        assert crossed(triangles, piece, -0.06) <= cells([piece]) <= crossed(triangles, piece, -0.01), name


@needs_real_data
def test_g5_a_tilted_part_misses_no_cell_and_adds_only_near_ones(library):
    chance = random.Random(1)
    for name in common_parts(120):
        turn = rotation("x", chance.uniform(0, 360)) @ rotation("y", chance.uniform(0, 360))
        (piece,) = model(line(name, *(chance.uniform(0, 20) for _ in "xyz"), turn=turn)).pieces
        triangles = library.mesh(name).triangles
        assert crossed(triangles, piece, -0.1) <= cells([piece]) <= crossed(triangles, piece, 6), name


def test_g5_a_tilted_plain_brick_is_exact():
    chance = random.Random(2)
    low, high = part_info("3005").bounds
    sides = []
    for axis, end in itertools.product(range(3), (low, high)):
        quad = np.array([[(low, high)[index >> each & 1][each] for each in range(3)] for index in range(8)])
        quad = quad[quad[:, axis] == end[axis]]
        sides += [quad[:3], quad[1:]]
    for _ in range(60):
        turn = rotation("z", chance.choice([0, 45, 90, 17.3])) @ rotation("y", chance.uniform(0, 360))
        (piece,) = model(line("3005", *(chance.uniform(0, 20) for _ in "xyz"), turn=turn)).pieces
        skin = np.array(sides)
        assert crossed(skin, piece, -0.05) <= cells([piece]) <= crossed(skin, piece, 0) | inside(piece)


def inside(piece):
    """The cell at the middle of a 1 × 1 brick, whose core its skin may pass around."""
    middle = np.reshape(piece.shape.transform, (3, 4)) @ (0, 12, 0, 1) * 20 / CELL + (
        piece.x,
        piece.y,
        piece.h,
    )
    return {(*map(int, middle[:2] // 1), int(middle[2] // 1) + step) for step in (-1, 0, 1)}


def test_g5_a_plain_brick_is_solid_throughout():
    assert len(cells([place("3007", 0, 0, 0, 4)])) == 8 * 2 * 3


def can_walk_through(*parts):
    """Whether a figure's cheapest way from south to north is straight through these."""
    pieces = [place(name, 0, 0, h, 4) for name, h in parts]
    box = around(each for piece in pieces for each in boxes_of(piece))
    board = Board.of(pieces)
    start, goal = (Pose(box.width // 2 - 1, y, 0, Facing.N) for y in (-2, box.depth + 1))
    found = costs(board, [start])
    return all(0 <= pose.x < box.width - 1 and pose.facing is Facing.N for pose in found.route(goal).poses)


@pytest.mark.parametrize("part", ["60596", "30179", "4071", "60599"])
def test_g5_a_figure_passes_door_frames(part):
    assert can_walk_through((part, 0))


@pytest.mark.parametrize("part", ["6182", "3307", "3308"])
def test_g5_a_figure_passes_arches_on_three_bricks(part):
    assert can_walk_through((part, 9))


@pytest.mark.parametrize("part", ["4444", "30140", "59349", "2494", "57895", "4611"])
def test_g5_panels_glass_and_bars_block(part):
    assert not can_walk_through((part, 0))
