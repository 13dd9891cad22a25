"""Small models written as text, and the real ones that lie beside the checkout."""

import io
import math
import zipfile
from pathlib import Path

import numpy as np
import pytest

from studwise.board.boxes import boxes_of, cells_of
from studwise.ldraw import read_upload

CASES = Path(__file__).parents[1] / "cases" / "model-files"
REAL = Path(__file__).parents[3] / "shared" / "ldraw"
needs_real_data = pytest.mark.skipif(
    not REAL.is_dir(), reason="the real models and library in ../shared/ldraw are absent"
)

UPRIGHT = np.eye(3)


def line(part, x=0, y=0, z=0, colour=4, turn=UPRIGHT):
    name = part if "." in part else f"{part}.dat"
    return f"1 {colour} {x} {y} {z} {' '.join(f'{each:.6f}' for each in np.ravel(turn))} {name}"


def rotation(axis, degrees):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return np.roll([[1, 0, 0], [0, cos, -sin], [0, sin, cos]], "xyz".index(axis), axis=(0, 1))


def text(*lines):
    return "\n".join(lines).encode()


def model(*lines, **options):
    return read_upload(text(*lines), "test.ldr", **options)


def cells(pieces):
    return {cell for piece in pieces for box in boxes_of(piece) for cell in cells_of(box)}


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


# A wall 2 studs long and a brick high, drawn as one face through the middle of its cells.
SCREEN = ("0 Screen", "0 !LDRAW_ORG Unofficial_Part", "4 16 -20 0 10 20 0 10 20 24 10 -20 24 10")
TINY_LIBRARY = {
    "ldraw/parts/newpart.dat": text(
        *SCREEN[:2], line("s\\newparts01", colour=16), line("stud", 10, 0, 10, 16)
    ),
    "ldraw/parts/s/newparts01.dat": text("0 ~Screen", "0 !LDRAW_ORG Subpart", SCREEN[2]),
    "ldraw/parts/3001.dat": text("0 Not what the catalogue says", "3 16 0 0 0 1 0 0 0 1 0"),
    "ldraw/p/stud.dat": text("0 Stud", "3 16 -6 -4 0 6 -4 0 0 0 0"),
}
