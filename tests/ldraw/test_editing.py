import pytest

from studwise.errors import Malformed
from studwise.ldraw import moved, place, read_upload, turned, write_model
from tests.ldraw.models import SCREEN, cells, line, model, rotation


def read_back(pieces, custom_parts=None, title=""):
    return read_upload(write_model(pieces, custom_parts, title).encode(), "board.ldr")


@pytest.mark.parametrize(
    ("part", "size"),
    [
        ("3001", (4, 2, 3)),
        ("3794b", (2, 1, 1)),
        ("3070b", (1, 1, 1)),
        ("54200", (1, 1, 2)),
        ("3811", (32, 32, 1)),
    ],
)
def test_a_part_is_placed_by_its_lowest_south_west_cell(part, size):
    width, depth, height = size
    block = {(5 + x, 6 + y, 7 + h) for x in range(width) for y in range(depth) for h in range(height)}
    assert cells([place(part, 5, 6, 7, 4)]) == block


def test_an_unknown_part_cannot_be_placed():
    with pytest.raises(Malformed, match="no part called 'nosuch'"):
        place("nosuch", 0, 0, 0, 4)


def test_a_group_turns_clockwise_in_its_corner():
    group = [place("3010", 10, 10, 0, 4), place("3005", 10, 11, 0, 47)._replace(footing=False)]
    long, small = turned(group, 1)
    assert {(x, y) for x, y, _ in cells([long])} == {(10, y) for y in range(10, 14)}
    assert (small.x, small.y, small.clear, small.footing) == (11, 13, True, False)
    assert [each.id for each in turned(turned(group, 3), 1)] == [each.id for each in group]


def test_a_moved_piece_is_the_piece_placed_there():
    assert moved([place("3039", 0, 0, 0, 4, 1)], 3, 4, 5) == [place("3039", 3, 4, 5, 4, 1)]


@pytest.mark.parametrize("turns", range(4))
def test_an_export_reads_back_to_the_same_pieces(turns):
    parts = (
        line("3031"),
        line("3039", 3, -30, turn=rotation("z", 33)),
        line("screen", 0, -24, colour="0x2123456"),
    )
    read = model("0 FILE a.ldr", *parts, "0 FILE screen.dat", *SCREEN)
    pieces = [*moved(turned(read.pieces, turns), 7, -3, 2), place("2420", 20, 20, 0, 47, turns)]
    again = read_back(pieces, read.custom_parts)
    assert set(again.pieces) == set(pieces)
    assert again.custom_parts == read.custom_parts


def test_g1_an_export_that_was_edited_is_set_on_the_grid_afresh():
    exported = write_model([place("3001", 5, 5, 0, 4)])
    assert model(exported).size == (9, 7, 3)
    assert model(exported, line("3005", 110, -48, 110)).size == (4, 2, 6)


@pytest.mark.parametrize(
    "title", ["Keep\n" + line("3001"), "FILE other.ldr", "!LDRAW_ORG Part", "Keep\r0 NOFILE"]
)
def test_a_title_stays_a_title(title):
    again = read_back([place("3001", 0, 0, 0, 4)], title=title)
    assert (again.placements, again.custom_parts) == (1, {})
    assert title.split()[0] in again.title
