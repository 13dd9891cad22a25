from studwise.board.board import Board
from studwise.board.pieces import Box, Kind
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.structure import collapse, facing_to, section, thick, worth
from studwise.board.teleports import arrivals, covered, stands_on, teleport_tiles, top, why_no_teleport
from tests.scenes import block, scene


def test_s3_a_piece_is_worth_a_brick_for_four_studs():
    assert [worth(block(0, 0, 0, *size)) for size in ((1, 1), (2, 2), (1, 6), (2, 4))] == [1, 1, 2, 2]


def test_s5_two_thin_walls_back_to_back_are_thick():
    board = scene("11..1\n11111").board
    assert [thick(board, board.piece_at(Cell(x, 0, 1))) for x in range(5)] == [
        True,
        True,
        False,
        False,
        False,
    ]


def test_s6_a_section_is_a_doorway_and_the_lintel_stays_if_bonded():
    drawn = scene("4444\n.a..")
    board = drawn.board.changed([block(0, 1, 13, 4)])
    aimed = Cell(1, 1, 8)
    cut = section(board, aimed, facing_to(drawn.pose("a", "S"), aimed))
    assert (cut.box, len(cut.pieces), cut.thick) == (Box(1, 1, 1, 2, 2, 12), 8, frozenset())
    assert collapse(board, [piece.id for piece in cut.pieces]) == []
    assert section(board, Cell(3, 1, 8), Facing.N).box == Box(2, 1, 1, 2, 2, 12)


def test_s6_a_thick_section_names_its_thick_pieces():
    cut = section(scene("11\n11\n..").board, Cell(0, 1, 2), Facing.N)
    assert len(cut.thick) == len(cut.pieces) == 4


def test_s6_what_is_cut_off_collapses_and_what_hung_before_stays():
    post, beam, beside, cloud = block(0, 0, 0), block(0, 0, 3, 3), block(0, 1, 0, height=9), block(3, 0, 3)
    sign = block(-1, 0, 3, kind=Kind.GLASS)
    assert collapse(Board.of([post, beam, beside, cloud, sign]), [post.id]) == sorted([beam, sign])


def test_s6_a_ladder_holds_nothing_up():
    post, floor, ladder = block(0, 0, 0), block(0, 0, 3, 3), block(2, 0, 0, kind=Kind.LADDER)
    assert collapse(Board.of([post, floor, ladder]), [post.id]) == [floor]


def test_t1_a_teleport_tile_has_no_such_neighbour():
    board = scene("""
        . . T T . . . . .
        . . T T . . . . .
        T T . . . T T T T
        T T . . . T T T T""").board  # fmt: skip
    assert [top(tile) for tile in teleport_tiles(board)] == [(0, 0, 1), (2, 2, 1)]
    paired = next(piece for piece in board.pieces.values() if piece.x == 5)
    assert "next to it" in why_no_teleport(board, paired).reason
    assert why_no_teleport(board, block(0, 0, 0, 2, 2, 1)).rule == "T1"


def test_t2_t3_standing_on_a_tile_and_covering_it():
    board = scene("TT.\nTT.").board
    (tile,) = teleport_tiles(board)
    assert [stands_on(Pose(x, 0, 1, Facing.N), tile) for x in (0, 1)] == [True, False]
    assert [pose.facing for pose in arrivals(board, tile, Facing.W)][:2] == ["W", "W"]
    assert not covered(board, tile)
    assert covered(board.changed([block(1, 1, 1)]), tile)
