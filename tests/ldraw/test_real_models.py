import csv
from functools import cache

import pytest

from studwise.board.boxes import boxes_of
from studwise.board.pieces import Kind
from studwise.errors import Malformed
from studwise.formats.map_report import floor_of
from studwise.ldraw import part_info, read_model, read_upload, write_model
from tests.ldraw.models import REAL, needs_real_data

pytestmark = needs_real_data


def table(path):
    if not path.exists():
        return []
    return list(
        csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    )


MODELS = [row for row in table(REAL / "models" / "SOURCES.tsv") if row["placements"] != "NA"]


@cache
def real(name):
    (path,) = (REAL / "models").glob(f"*{name}*")
    return read_model(path)


def reached(board, opened=()):
    """The studs that a figure can walk to from the table."""
    floor = floor_of(board.changed(board.pieces[leaf]._replace(solid=False) for leaf in opened))
    return floor.studs[floor.reached], floor


@pytest.mark.parametrize("row", MODELS, ids=lambda row: row["file"])
def test_it_opens_with_no_library_and_exports(row):
    read = real(row["file"])
    assert sum(read.unknown.values()) <= read.placements / 100
    if row["of_which_rope_or_primitives"] == row["of_which_embedded_parts"] == "0":
        assert read.placements == int(row["placements"])
    again = read_upload(write_model(read.pieces, read.custom_parts).encode(), "board.mpd")
    assert {each.id: boxes_of(each) for each in again.pieces} == {
        each.id: boxes_of(each) for each in read.pieces
    }


@pytest.mark.parametrize("name", ["6080", "10182", "21325"])
def test_a_library_changes_no_cell(name):
    (path,) = (REAL / "models").glob(f"*{name}*")
    assert read_model(path, REAL / "complete.zip").pieces == real(name).pieces


def test_the_encrypted_studio_file_is_refused():
    with pytest.raises(Malformed, match="encrypted"):
        real("encrypted")


def test_the_catalogue_has_every_part_that_real_models_use():
    assert [row["part"] for row in table(REAL / "part_frequency.tsv") if not part_info(row["part"])] == []


def test_m12_all_three_storeys_of_the_cafe_are_behind_its_doors():
    cafe = real("10182")
    shut, _ = reached(cafe.board)
    studs, floor = reached(cafe.board, [leaf for door in cafe.doors for leaf in door])
    assert shut[:, 2].max() < 30
    for low, high in ((0, 10), (30, 40), (55, 65)):
        assert ((low <= studs[:, 2]) & (studs[:, 2] < high)).sum() > 150
    assert floor.reached[floor.roofed].mean() > 0.85


def test_m5_the_forest_bridge_is_crossed_by_its_ladder():
    crossing = real("6071")
    (bridge,) = (each for each in crossing.pieces if each.shape.part == "2549")
    ladders = [each.id for each in crossing.pieces if each.shape.kind is Kind.LADDER]

    def aloft(board):
        return {x for x, _, h in reached(board)[0].tolist() if h > bridge.h}

    span = {x for box in boxes_of(bridge) for x in range(box.x, box.x + box.width)}
    assert aloft(crossing.board) >= span | {min(span) - 1}
    assert not aloft(crossing.board.changed(remove=ladders)) >= span


def test_m12_the_castle_wall_is_walked_once_the_portcullis_is_a_door():
    castle = real("6080")
    # The plates that stand on edge in the gatehouse.
    portcullis = [
        each.id
        for each in castle.pieces
        if part_info(each.shape.part, castle.custom_parts).title.startswith("Plate")
        and abs(each.shape.transform[1]) > 0.049
        and 25 < each.x < 36
    ]

    def on_the_wall(opened):
        return (reached(castle.board, opened)[0][:, 2] == 19).sum()

    assert on_the_wall([]) == 0
    assert on_the_wall(portcullis) > 100


def test_plumes_and_flags_leave_with_their_knights():
    titles = {part_info(each.shape.part, real("6080").custom_parts).title for each in real("6080").pieces}
    assert not [title for title in titles if "Plume" in title]
    assert not [each for each in real("6080").pieces if each.x > 45 and each.h > 20], (
        "a pennant hangs in the air"
    )
