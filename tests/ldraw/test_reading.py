import json
import pickle

import numpy as np
import pytest

from studwise.board.pieces import Kind
from studwise.errors import Malformed
from studwise.formats.map_report import map_report
from studwise.ldraw import colour, part_info, read_model, read_upload, read_uploads
from tests.ldraw.models import CASES, SCREEN, TINY_LIBRARY, cells, line, model, rotation, text, zipped


@pytest.mark.parametrize(
    "path", sorted(set(CASES.iterdir()) - {CASES / "expected.json"}), ids=lambda path: path.name
)
def test_one_yard_however_it_was_saved(path):
    expected = json.loads((CASES / "expected.json").read_text())
    for read in (read_model(path), read_upload(path.read_bytes(), path.name)):
        report = json.loads(json.dumps(map_report(read).as_json()))
        assert {key: report[key] for key in expected} == expected


def test_g1_axes_and_a_baseplate_fills_the_lowest_cells():
    base, brick = sorted(model(line("3867"), line("3005", 150, -24, -150)).pieces, key=lambda each: each.h)
    assert cells([base]) == {(x, y, 0) for x in range(16) for y in range(16)}
    assert cells([brick]) == {(15, 0, 1), (15, 0, 2), (15, 0, 3)}


@pytest.mark.parametrize("shift", [(10, 0, 10), (3.7, -2.3, 1001.1), (-19.95, 7.96, 0.04)])
def test_g1_the_grid_follows_the_studs(shift):
    def house(x, y, z):
        return model(line("3031", x, y, z), line("3005", x + 10, y - 24, z + 10), line("3005", x, y - 48, z))

    assert house(*shift).pieces == house(0, 0, 0).pieces


def test_g1_the_most_studs_win_not_the_most_pieces():
    read = model(line("3031"), *(line("3005", 0, -24 * level, 0) for level in range(1, 6)))
    assert read.size == (4, 4, 16)


def test_g1_with_no_studs_the_grid_is_ldraws():
    assert model(line("3070b")).size == (2, 2, 1)
    assert model(line("3070b", 10, 0, 10)).size == (1, 1, 1)


def test_g1_an_overhang_under_half_a_unit_is_left_out():
    assert model(line("3022"), line("3068b", 0.4, -8)).size == (2, 2, 2)
    assert model(line("3022"), line("3068b", 0.6, -8)).size == (3, 2, 2)


@pytest.mark.parametrize("turn", [rotation("y", 30), rotation("x", 20) @ rotation("y", -35)])
def test_g1_a_model_tilted_as_a_whole_is_set_square(turn):
    tower = ["0 FILE tower.ldr", line("3031"), *(line("3004", 0, -24 * level, 10) for level in range(1, 8))]
    tilted = model("0 FILE main.ldr", line("tower.ldr", 7, 3, 1, turn=turn), *tower)
    assert tilted.pieces == model(*tower).pieces
    assert "set square" in tilted.notes[0]


def test_g1_a_piece_or_two_at_an_angle_stay_so():
    assert model(line("3008", turn=rotation("y", 45))).size == (8, 8, 3)


def test_a_mirrored_part_is_mirrored():
    corner, mirrored = (cells(model(line("2420", turn=np.diag([side, 1, 1]))).pieces) for side in (1, -1))
    assert mirrored == {(1 - x, y, h) for x, y, h in corner} != corner


def test_a_side_stud_that_points_into_the_table_is_cut_off():
    read = model(line("87087", turn=rotation("x", 90)), line("3024", 100, 2))
    assert min(cell.h for cell in cells(read.pieces)) == 0
    assert len(read.board.pieces) == 2


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("3068", "3068b"),
        ("3023", "3023b"),
        ("63327", "3068b"),
        ("3068bpzz", "3068b"),
        ("3068bpb0123", "3068b"),
        ("3068pb0123", "3068b"),
        ("bl_3069bpb0851", "3069b"),
        ("10182 - 3004pz9", "3004"),
        ("3626cpb1234", "3626c"),
        ("2653b", "2653"),
        ("PARTS\\3001.DAT", "3001"),
    ],
)
def test_other_names_for_a_part(name, plain):
    assert model(line(name)).pieces[0].shape.part == plain


def test_colours_are_inherited_direct_or_unknown():
    wall = [
        "0 FILE wall.ldr",
        *(line("3005", 20 * x, colour=c) for x, c in enumerate([16, 47, "0x2FF8000", 99999])),
    ]
    pieces = model("0 FILE main.ldr", line("wall.ldr", colour=14), *wall).pieces
    assert [(each.colour, each.clear) for each in pieces] == [
        (14, False),
        (47, True),
        (0x2FF8000, False),
        (99999, False),
    ]
    assert colour(99999).alpha == 255


def test_an_unknown_part_is_counted_listed_and_shown():
    read = model(line("3001"), line("nosuch", 0, -24), line("nosuch", 20, -24), line("lost.ldr", 0, -8))
    assert (read.placements, read.unknown) == (4, {"nosuch": 2, "lost.ldr": 1})
    assert [each.solid for each in read.pieces if each.shape.kind is Kind.UNKNOWN] == [False] * 3


def test_a_custom_part_of_unknown_things_is_unknown():
    read = model("0 FILE a.ldr", line("odd"), "0 FILE odd.dat", *SCREEN[:2], line("s\\nosuch"))
    assert read.unknown == {"odd": 1}


def test_hidden_ghost_and_buffered_pieces_are_not_there():
    read = model(
        line("3001"),
        "0 MLCAD HIDE " + line("3002", 0, -24),
        "0 GHOST " + line("3003", 0, -48),
        "0 BUFEXCHG A STORE",
        line("3004", 0, -200),
        "0 BUFEXCHG A RETRIEVE",
        line("3004", 0, -24, 10),
    )
    assert (read.placements, read.size) == (2, (4, 2, 6))


def test_a_block_counts_only_when_used_and_stray_text_is_noted():
    read = model("0 FILE a.ldr", line("3001"), "oops", "0 FILE b.ldr", "1 broken")
    assert read.placements == 1
    assert "line 3" in read.notes[0]


def test_a_remark_about_unofficial_parts_is_not_a_header():
    read = model(
        "0 FILE a.ldr",
        line("b.ldr"),
        "0 FILE b.ldr",
        "0 Unofficial parts used",
        line("3001"),
        line("3001", 80),
    )
    assert read.placements == 2


def test_a_rope_of_primitives_is_known():
    rope = [line("4-4cyli", 10, -8 * step, 10, turn=np.diag([1.5, 8, 1.5])) for step in range(1, 11)]
    read = model(line("3022"), *rope, line("4-4edge"))
    assert (read.placements, read.unknown, read.size) == (12, {}, (2, 2, 11))


def test_an_embedded_part_is_measured_and_kept():
    read = model("0 FILE a.ldr", line("3022"), line("my screen", 0, -24), "0 FILE My Screen.dat", *SCREEN)
    screen = [each for each in read.pieces if each.shape.part == "my-screen"]
    assert cells(screen) == {(x, 1, h) for x in (0, 1) for h in (1, 2, 3)}
    assert part_info("my-screen", read.custom_parts).title == "Screen"
    assert pickle.loads(pickle.dumps(read)) == read


def test_an_embedded_part_never_takes_a_catalogue_name():
    read = model("0 FILE a.ldr", line("3001"), "0 FILE 3001.dat", *SCREEN)
    assert list(read.custom_parts) == ["3001-custom"]


def test_faces_drawn_in_a_model_are_scenery_beside_its_parts():
    read = model(line("3022", 0, 24), SCREEN[2])
    assert (read.placements, len(read.pieces), read.size) == (1, 2, (2, 2, 4))


def test_studio_custom_parts():
    files = {"model.ldr": line("screen"), "model2.ldr": "junk", "CustomParts/screen.dat": text(*SCREEN)}
    read = read_upload(zipped(files), "castle.io")
    assert (read.unknown, list(read.custom_parts)) == ({}, ["screen"])


def test_files_beside_the_model_whatever_their_case(tmp_path):
    (tmp_path / "Walls").mkdir()
    (tmp_path / "Walls" / "North Wall.LDR").write_bytes(text(line("3001"), line("3001", 80)))
    (tmp_path / "main.ldr").write_bytes(text(line("walls\\north wall.ldr")))
    assert read_model(tmp_path / "main.ldr").size == (8, 2, 3)


def test_no_file_outside_the_models_folder_is_read(tmp_path):
    outside, folder = tmp_path / "outside.ldr", tmp_path / "models"
    outside.write_bytes(text(line("3001")))
    folder.mkdir()
    names = ["../outside.ldr", "..\\outside.ldr", str(outside)]
    (folder / "main.ldr").write_bytes(text(*map(line, names)))
    assert sum(read_model(folder / "main.ldr").unknown.values()) == 3


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    (tmp_path / "outside.ldr").write_bytes(text(line("3001")))
    (folder := tmp_path / "models").mkdir()
    try:
        (folder / "link.ldr").symlink_to(tmp_path / "outside.ldr")
    except OSError:
        pytest.skip("this account cannot make links")
    (folder / "main.ldr").write_bytes(text(line("link.ldr")))
    assert read_model(folder / "main.ldr").unknown == {"link.ldr": 1}


def test_an_upload_cannot_name_a_file_on_disk(tmp_path, monkeypatch):
    (tmp_path / "wall.ldr").write_bytes(text(line("3001")))
    monkeypatch.chdir(tmp_path)
    read = read_upload(text(line("wall.ldr"), line(str(tmp_path / "wall.ldr"))), str(tmp_path / "main.ldr"))
    assert sum(read.unknown.values()) == 2


def test_files_dropped_together():
    files = {"Wall.ldr": text(line("3001")), "main.ldr": text(line("s\\wall.ldr"), line("wall.ldr", 80))}
    assert read_uploads(files).size == (8, 2, 3)
    with pytest.raises(Malformed, match="separate models"):
        read_uploads(files | {"other.ldr": text(line("3003"))})


def test_a_library_adds_newer_parts_and_changes_no_others(tmp_path):
    (library := tmp_path / "library.zip").write_bytes(zipped(TINY_LIBRARY))
    assert model(line("newpart")).unknown == {"newpart": 1}
    read = model(line("newpart"), library=library)
    assert (read.unknown, read.size, list(read.custom_parts)) == ({}, (2, 1, 3), ["newpart"])
    assert model(line("3001"), library=library) == model(line("3001"))


@pytest.mark.parametrize(
    ("own", "title"), [("main", "Castle"), ("Untitled Model", "Castle"), ("The Keep - Main", "The Keep")]
)
def test_a_title_that_says_nothing_gives_way_to_the_files_name(own, title):
    text = f"0 {own}\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat\n"
    assert read_upload(text.encode(), "castle.ldr").title == title


def test_a_missing_submodel_is_called_a_missing_file():
    (note,) = model(line("3001"), "1 4 0 -24 0 1 0 0 0 1 0 0 0 1 Tower.ldr", line("no-such-part")).notes
    assert "a file that is missing: tower.ldr. Keep it in the model's folder" in note


@pytest.mark.parametrize("start", ["11 4 1207 False 0", "10 4 False 0"])
@pytest.mark.parametrize("name", ["3001.dat", "tower"])
def test_studios_own_lines_are_refused_by_name(start, name):
    with pytest.raises(Malformed, match=r"Studio's own kind of line.*Export As"):
        model(line("3001"), f"{start} 0 -24 0 1 0 0 0 1 0 0 0 1 {name}")


def test_a_model_with_no_title_takes_the_words_of_its_file_name():
    assert read_upload(line("3001").encode(), "old_kings-castle.ldr").title == "Old kings castle"
