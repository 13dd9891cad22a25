import pytest

from studwise.board.board import Board
from studwise.board.pieces import Box
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.sight import cover, distance, exposed, seen, sees
from tests.scenes import block, scene


def across(wall):
    drawn = scene("\n".join([".b..", wall * 4, *["...."] * 9, ".a.."]))
    return drawn.board, drawn.pose("a"), drawn.pose("b")


def test_a2_range_is_between_centres():
    assert distance(Pose(0, 0, 1, Facing.N), Pose(3, 0, 11, Facing.N)) == 5
    assert distance(Pose(0, 0, 1, Facing.N), Pose(1, 0, 1, Facing.S)) == 0
    assert distance(Pose(0, 0, 1, Facing.N), block(-4, 3, 1, 10, 4, 12)) == 3


@pytest.mark.parametrize("bricks", range(5))
def test_a2_each_brick_of_wall_hides_a_quarter(bricks):
    board, shooter, target = across(str(bricks))
    assert (cover(board, shooter, target), sees(board, shooter, target)) == (bricks, bricks < 4)


def test_a2_a_low_wall_is_shot_over_from_behind_it():
    board, shooter, target = across("2")
    assert cover(board, target, shooter) == 0


def test_a2_clear_pieces_block_shots_but_not_sight():
    board, shooter, target = across("G")
    assert (cover(board, shooter, target), sees(board, shooter, target)) == (4, True)
    assert (cover(board, shooter, Cell(1, 11, 5)), sees(board, shooter, Cell(1, 11, 5))) == (4, True)
    assert cover(board, shooter, board.piece_at(Cell(1, 10, 5))) == 0


def test_a2_a_diagonal_wall_has_no_chinks():
    drawn = scene("#....\n.#.b.\n..#..\na..#.\n....#")
    assert not any(sees(drawn.board, drawn.pose("a"), drawn.pose("b", facing)) for facing in "NE")


def test_v1_a_buried_piece_is_not_exposed():
    board = scene("222\n222\n222").board
    core, lid = board.piece_at(Cell(1, 1, 1)), board.piece_at(Cell(1, 1, 4))
    assert board.pieces.keys() - exposed(board) == {core.id}
    assert core.id in exposed(board.changed(remove=[lid.id]), Box(1, 1, 4, 1, 1, 3))
    assert core.id in exposed(board.changed([lid._replace(clear=True)]))


def test_v2_scenery_is_seen_within_48_studs_and_not_through_walls():
    near, far, wall, hidden = block(0, 47, 0), block(3, 50, 0), block(5, 0, 0, 1, 9, 18), block(8, 2, 0)
    board, hero = Board.of([near, far, wall, hidden]), Pose(0, 1, 0, Facing.S)
    assert seen(board, hero) == {near.id, wall.id}
    assert seen(board, hero, known={wall.id}) == {near.id}
