import contextlib
import random

import numpy as np
import pytest

from studwise.errors import Malformed
from studwise.ldraw import read_model, read_upload, sources, write_model
from tests.ldraw.models import CASES, SCREEN, line, model, rotation, text, zipped


def nested(levels, copies, last):
    blocks = [[f"0 FILE {level}.ldr", *[line(f"{level + 1}.ldr")] * copies] for level in range(levels)]
    return [*(row for block in blocks for row in block), f"0 FILE {levels}.ldr", last]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ([], "empty"),
        (["0 Only a title"], "empty"),
        (nested(40, 10, "0 Nothing"), "empty"),
        (["0 FILE a.ldr", line("b.ldr"), "0 FILE b.ldr", line("a.ldr")], "loop: a.ldr uses b.ldr uses a.ldr"),
        ([line("test.ldr")], "loop"),
        (nested(40, 10, line("3001")), "more than 200,000 pieces"),
        (nested(500, 1, line("3001")), "nested more than 64"),
        (["0 Title", line("3001", "nan")], "line 2: 'nan' is not a finite number"),
        (
            ["0 FILE a.ldr", line("b.ldr"), "0 FILE b.ldr", "", line("3001", "1e999")],
            "line 5: .* not a finite",
        ),
        ([line("3001", "1,5")], "line 1: '1,5' is not a number"),
        ([line("3001", "1e30")], "far too large"),
        (["1 4 0 0 0 3001.dat"], "line 1: a piece needs"),
        ([line("3001").replace(" ", ",")], "spaces between"),
        ([line("3005"), line("3005", 20 * 1024)], "1,025 × 1 studs .* limit is 1,024"),
        ([line("3024"), line("3024", 0, -8 * 1200)], "1,201 plates high"),
        ([line("3001", turn=np.eye(3) * 1e6)], "limit is 1,024"),
        ([row.replace("1.000000", "9999999") for row in nested(60, 1, line("3001"))], "far beyond"),
        (
            ["0 FILE a.ldr", line("b.ldr"), "0 FILE b.ldr", SCREEN[1], *nested(30, 10, SCREEN[2])[1:]],
            "pieces|triangles",
        ),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(lines, cause):
    with pytest.raises(Malformed, match=f"^test.ldr.*({cause})"):
        model(*lines)


def test_a_model_at_the_limits_opens():
    assert model(line("3024"), line("3024", 20 * 1023, -8 * 1199, 20 * 1023)).board.size == (1024, 1024, 1200)


def test_huge_pieces_each_at_its_own_angle_are_refused():
    slabs = [line("3811", turn=rotation("y", step / 7) * 20) for step in range(600)]
    with pytest.raises(Malformed, match="too many large pieces"):
        model(*slabs)


def test_bad_studio_files():
    whole = zipped({"model.ldr": text(*(line("3001", 80 * x) for x in range(50)))})
    flags = whole.index(b"PK\x01\x02") + 8
    for data, cause in [
        (whole[:-30], "zip is broken"),
        (whole[:60] + bytes(20) + whole[80:], "zip is broken"),
        (zipped({"readme.txt": "hello"}), "no model.ldr"),
        (whole[:flags] + b"\x01" + whole[flags + 1 :], "encrypted; open it in Studio"),
    ]:
        with pytest.raises(Malformed, match=cause):
            read_upload(data, "castle.io")


def test_the_limit_on_bytes_is_on_all_files_unpacked(monkeypatch):
    monkeypatch.setattr(sources, "MAX_BYTES", 10_000)
    padded = text(line("screen"), "0 " + " " * 6_000), text(*SCREEN, "0 " + " " * 6_000)
    for files in ({"model.ldr": " " * 20_000}, {"model.ldr": padded[0], "CustomParts/screen.dat": padded[1]}):
        with pytest.raises(Malformed, match="larger than 100 MB unpacked"):
            read_upload(zipped(files), "castle.io")


def test_what_is_not_a_model_file(tmp_path):
    (tmp_path / "wide.ldr").write_text(line("3001"), encoding="utf-16")
    for name, cause in [("absent.ldr", "no such file"), (".", "not a file"), ("wide.ldr", "in UTF-8")]:
        with pytest.raises(Malformed, match=cause):
            read_model(tmp_path / name)


NUMBERS = ["0", "1", "3", "4", "16", "-1", "0.5", "1e4", "-1e7", "1e-30", "nan", "0x2FF0000"]
NAMES = [f"{name}.dat" for name in ("screen", "973", "3626b", "60623", "stud", "4-4edge", "box5", "979")]
NAMES += ["a.ldr", "../x.ldr"]
WORDS = [*NUMBERS, *NAMES, "FILE", "NOFILE", "BUFEXCHG A RETRIEVE", "\0", "é", "\n", "\r"]
RICH = text(
    "0 FILE main.ldr",
    *(
        line("a.ldr"),
        line("screen", 0, -24),
        line("3068b", 80, colour=43),
        line("3039", turn=rotation("z", 30)),
    ),
    *(line("973", 0, -72), line("3626b", 0, -96), line("3847", 24, -52, -18), line("60623", 100, -144)),
    *("0 FILE a.ldr", line("3031"), line("87087", 10, -24, 10), "0 FILE screen.dat", *SCREEN, line("box5")),
)


def mangled(chance):
    if chance.random() < 0.2:
        data = bytearray((CASES / "studio.io").read_bytes())
        data[chance.randrange(len(data))] = chance.randrange(256)
        return bytes(data)
    rows = [row.split(" ") for row in RICH.decode().split("\n")]
    for _ in range(chance.randint(1, 4)):
        row = chance.choice(rows)
        match chance.randrange(6):
            case 0:
                rows.remove(row)
            case 1:
                rows.insert(chance.randrange(len(rows)), list(row))
            case 2:
                row[-1] = chance.choice(NAMES)
            case _:
                row[chance.randrange(len(row))] = chance.choice(WORDS)
    return text(*map(" ".join, rows))


@pytest.mark.filterwarnings("error")
def test_a_mangled_file_gives_a_model_or_a_refusal():
    chance, opened = random.Random(5), 0
    for _ in range(400):
        with contextlib.suppress(Malformed):
            read = read_upload(mangled(chance), "fuzz.ldr")
            assert len(read.board.pieces) == len(read.pieces)
            assert all(read.doors) and all(liquid.cells for liquid in read.liquids)
            assert write_model(read.pieces, read.custom_parts, read.title)
            opened += 1
    assert 100 < opened < 400


def test_a_flood_of_lines_is_refused_unread():
    with pytest.raises(Malformed, match="more than 3,000,000 lines"):
        read_upload(b"\n" * 3_000_001, "flood.ldr")
