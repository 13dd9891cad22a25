import json

import pytest
from PIL import Image

from studwise.cli import run
from studwise.formats.map_picture import map_picture
from studwise.ldraw import place
from tests.ldraw.models import CASES, line, text


@pytest.fixture(autouse=True)
def no_library(monkeypatch):
    monkeypatch.delenv("LDRAWDIR", raising=False)


def test_json_and_a_picture(tmp_path, capsys):
    assert run(["map", str(CASES / "plain.ldr"), "--json", "--png", str(tmp_path / "yard.png")]) == 0
    assert (
        json.loads(capsys.readouterr().out).items()
        >= json.loads((CASES / "expected.json").read_text()).items()
    )
    with Image.open(tmp_path / "yard.png") as picture:
        assert picture.size == (18 * 32, 18 * 32)


def test_s5_thick_walls_and_m4_floor_out_of_reach(tmp_path, capsys):
    tower = [line("3003", 0, -24 * level) for level in range(1, 6)]
    (tmp_path / "tower.ldr").write_bytes(text(line("3867"), *tower, line("3010", 0, -24, 110)))
    assert run(["map", str(tmp_path / "tower.ldr"), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["thick_wall_pieces"], report["floor"], report["unreachable_by_height"]) == (
        5,
        256,
        {"16": 4},
    )


def test_a_models_text_stays_text(tmp_path, capsys):
    (tmp_path / "a.ldr").write_bytes(text("0 [bold]Keep\x1b[2J", line("3001"), line("[/red]x")))
    assert run(["map", str(tmp_path / "a.ldr")]) == 0
    printed = capsys.readouterr().out
    assert "[bold]Keep" in printed and "1 of [/red]x" in printed and "\x1b" not in printed


def test_a_mistake_is_one_line(tmp_path, capsys):
    (tmp_path / "a.ldr").write_bytes(text(line("3001", "inf")))
    assert run(["map", str(tmp_path / "a.ldr")]) == 2
    assert capsys.readouterr().err == "studwise: a.ldr, line 1: 'inf' is not a finite number\n"


def test_the_picture_has_north_up_and_can_cut_a_roof_away():
    pieces = [place("3024", 0, 0, 0, 1), place("3024", 0, 1, 0, 2), place("3024", 0, 1, 20, 4)]

    def strongest(picture, y):
        pixel = picture.getpixel((1, y))
        return "rgb"[pixel.index(max(pixel))]

    whole, cut = map_picture(pieces, scale=4), map_picture(pieces, scale=4, below=10)
    assert (strongest(whole, 1), strongest(whole, 6), strongest(cut, 1)) == ("r", "b", "g")
