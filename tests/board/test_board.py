import json
import pickle

import pytest
from hypothesis import given, settings

from studwise.board.board import Board
from studwise.board.movement import footing, reach
from studwise.board.packing import pack, unpack
from studwise.board.pieces import Box, Kind
from studwise.board.pose import Cell, Facing, Pose
from studwise.errors import Malformed, Refused
from tests.board.literal import chances, jumble
from tests.scenes import block, scene


def test_g1_a_baseplate_fills_h_0_and_is_walked_on_at_1():
    board = scene("....\n.2..").board
    assert board.size == (4, 2, 7)
    assert (board.surfaces(0, 0), board.surfaces(1, 0), board.surfaces(-1, 0)) == ([1], [7], [0])
    assert board.piece_at(Cell(0, 0, 0)).shape.kind is Kind.BASEPLATE
    assert board.piece_at(Cell(1, 0, 5)).h == 4
    assert board.piece_at(Cell(1, 0, 7)) is None


def test_g2_the_table_reaches_six_studs_and_nothing_leaves_it():
    board = scene("..\n..").board
    studs = {stud for pose in reach(board, Pose(0, 0, 1, Facing.N), None) for stud in pose.feet}
    assert studs == {(x, y) for x in range(-6, 8) for y in range(-6, 8)}
    assert board.solid(Cell(-3, -3, -1))


def test_g2_the_table_grows_and_never_shrinks():
    outside = block(-20, 3, 0)
    grown = scene("..\n..").board.changed([outside])
    assert grown.bounds == grown.changed(remove=[outside.id]).bounds == Box(-26, -6, 0, 34, 16, 3)
    assert grown.solid(Cell(-20, 3, 2))
    assert footing(grown, Pose(0, 0, 1, Facing.N))


def test_g5_pieces_marked_not_solid_or_no_footing():
    slab, on_top = block(0, 0, 0, 2, 2), Pose(0, 0, 3, Facing.N)
    board = Board.of([slab])
    assert footing(board, on_top)
    assert not footing(board.changed([slab._replace(footing=False)]), on_top)
    ghost = board.changed([slab._replace(solid=False)])
    assert footing(ghost, on_top._replace(h=0))
    assert ghost.piece_at(Cell(0, 0, 0)).id == slab.id
    assert not Board.of([block(0, 0, 0, kind=Kind.FIGURE)]).solid(Cell(0, 0, 0))


def test_a_change_shares_what_it_does_not_touch():
    board = Board.of(block(x, y, 0, 16, 16, 1) for x in range(0, 64, 16) for y in range(0, 64, 16))
    after = board.changed([block(15, 3, 1, 2)])
    assert [key for key in sorted(after.chunks) if after.chunks[key] is not board.chunks[key]] == [
        (0, 0),
        (1, 0),
    ]
    assert not board.solid(Cell(16, 3, 1))
    assert after.solid(Cell(16, 3, 1))


@settings(derandomize=True, deadline=None, max_examples=20)
@given(chances)
def test_changes_give_the_board_that_their_pieces_give(chance):
    board, other = jumble(chance), jumble(chance)
    after = board.changed(*board.difference(other))
    assert after.pieces == other.pieces
    rebuilt = Board.of(other.pieces.values(), after.extent).with_hazards(board.hazards)
    assert (after, hash(after)) == (rebuilt, hash(rebuilt))
    columns = [(x, y, layer) for x in range(10, 24) for y in range(10, 24) for layer in range(5)]
    assert [after.column(*column) for column in columns] == [rebuilt.column(*column) for column in columns]


def test_a_board_survives_as_text_which_is_pickled_with_it():
    board = scene(".1H2\n.~w.").board
    assert Board.from_text(board.text) == board
    assert vars(pickle.loads(pickle.dumps(board)))["text"] == board.text
    for damaged in board.text[:40], "no text", "é":
        with pytest.raises(Malformed, match="The map is damaged"):
            Board.from_text(damaged)


def test_a_pickled_board_is_read_by_the_kernels_in_its_own_memory():
    board = scene(".1H2\n.~w.").board
    copy = pickle.loads(pickle.dumps(board))
    addresses = {chunk.address for chunk in copy.chunks.values()}
    assert addresses.isdisjoint(chunk.address for chunk in board.chunks.values())
    assert addresses <= set(copy.directory.tolist())


def test_boards_and_pieces_survive_json_and_pickle():
    board = scene("G1H~w").board
    board = board.changed([block(0, 1, 0)._replace(solid=False, footing=False)])
    assert (
        Board.from_data(json.loads(json.dumps(board.to_data()))) == board == pickle.loads(pickle.dumps(board))
    )
    assert unpack(pack(board.pieces.values())) == list(board.pieces.values())
    assert board != board.with_hazards(())


def test_a_piece_placed_twice_is_one_piece():
    assert len(Board.of([block(0, 0, 0), block(0, 0, 0)]).pieces) == 1


@pytest.mark.parametrize("place", [(1024, 0, 0), (0, -1024, 0), (0, 0, 1198), (0, 0, -1), (10**30, 0, 0)])
def test_a_board_past_the_limits_is_refused(place):
    with pytest.raises(Refused, match=r"at most|below the table"):
        Board.of([block(0, 0, 0), block(*place)])


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": [[1, 9, 0, 0, 0, 4, 0]]},
        {"rows": [[1.5]]},
        {"shapes": None},
        {"extent": [0]},
        {"water": [[99, 0, 0]]},
    ],
)
def test_damaged_data_is_malformed(damage):
    with pytest.raises(Malformed):
        Board.from_data(scene(".1").board.to_data() | damage)
