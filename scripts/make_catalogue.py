"""Measures every part of an LDraw library and writes the catalogue that Studwise ships.

python scripts/make_catalogue.py complete.zip [--uses part_frequency.tsv]
"""

import argparse
import csv
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np
from rich.progress import track

from studwise.ldraw import catalogue
from studwise.ldraw.kinds import bare_title, category_of, is_plain, kind_of
from studwise.ldraw.library import Library
from studwise.ldraw.measure import Surveyor
from studwise.ldraw.names import unprinted
from studwise.ldraw.part import bounds_of, seat_of
from studwise.ldraw.syntax import INHERITED, Drawing, parse, part_key, placement_line

SCHEMA = """
CREATE TABLE parts (name TEXT PRIMARY KEY, title, kind, category, listed, uses, scale, figures);
CREATE TABLE aliases (name TEXT PRIMARY KEY, part, matrix) WITHOUT ROWID;
CREATE TABLE colours (code INTEGER PRIMARY KEY, name, rgb, alpha);
"""
PRIMITIVE_SIZE = 32
"""Primitives are drawn about a unit wide and scaled in use, so they are measured enlarged to this."""
COLOUR = re.compile(
    r"^0 !COLOUR (\S+)\s+CODE\s+(\d+)\s+VALUE #(\w+)\s+EDGE \S+(?:\s+ALPHA (\d+))?", re.MULTILINE
)
BRICKLINK = re.compile(r"^0 !KEYWORDS.*\bBricklink (\w+)", re.MULTILINE | re.IGNORECASE)


def make(library: Library, uses: Counter[str], database: sqlite3.Connection) -> None:
    database.executescript(SCHEMA)
    primitives = set(library.names("p"))
    fallbacks: dict[str, str] = {}
    for name in track([*library.names("parts"), *sorted(primitives)], "Measuring"):
        text = library.text(name) or ""
        drawing = parse(text, name)
        if is_alias(drawing):
            same = np.allclose(drawing.matrices[0], catalogue.IDENTITY)
            matrix = None if same else json.dumps(drawing.matrices[0].tolist())
            database.execute(
                "INSERT OR IGNORE INTO aliases VALUES (?, ?, ?)", (name, part_key(drawing.names[0]), matrix)
            )
        else:
            row = measured(library, name, drawing, name in primitives, uses[name])
            database.execute("INSERT OR IGNORE INTO parts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
        # Some moulds exist only printed.
        for other in (unprinted(name), *BRICKLINK.findall(text)):
            fallbacks.setdefault(other.lower(), name)
    rows = [(other, name) for other, name in fallbacks.items() if other not in library]
    database.executemany("INSERT INTO aliases VALUES (?, ?, NULL)", rows)
    for name, code, rgb, alpha in COLOUR.findall(library.text("ldconfig.ldr") or ""):
        if int(code) not in (INHERITED, 24):
            colour = (int(code), name.replace("_", " "), int(rgb, 16), int(alpha or 255))
            database.execute("INSERT INTO colours VALUES (?, ?, ?, ?)", colour)
    database.commit()
    database.execute("VACUUM")


def is_alias(drawing: Drawing) -> bool:
    return (
        drawing.title.lower().startswith(("~moved to", "="))
        and len(drawing.names) == 1
        and not len(drawing.triangles)
    )


def measured(library: Library, name: str, drawing: Drawing, primitive: bool, uses: int) -> tuple[object, ...]:
    # Placed, not opened, so that a stud's own file counts as a stud.
    mesh = library.mesh_of(placement_line(INHERITED, catalogue.IDENTITY, name))
    triangles, studs = mesh.triangles.astype(np.float64), np.unique(mesh.studs.astype(np.float64), axis=0)
    bounds = bounds_of(triangles[~mesh.on_stud])
    longest = float(np.ptp(bounds, axis=0).max())
    scale = max(1, round(PRIMITIVE_SIZE / longest)) if primitive and longest else 1
    whole_part = not primitive and "/" not in name
    if whole_part and is_plain(drawing.title):
        space = bounds.round()[None]
    else:
        space = Surveyor(name).space(triangles * scale, seat_of(bounds, studs))
    category = category_of(drawing.title, drawing.category) if whole_part else "Primitive"
    kind = kind_of(drawing.title, category) if whole_part else kind_of("")
    listed = (
        whole_part and len(space) > 0 and drawing.title[:1] not in "~_|" and "Sticker" not in drawing.title
    )
    figures = catalogue.pack(bounds, studs, space)
    return name, bare_title(drawing.title), kind.value, category, listed, uses, scale, figures


def read_uses(table: Path | None) -> Counter[str]:
    """How often real models place each part. Without a table, the last catalogue's counts carry over."""
    if table is None:
        with closing(sqlite3.connect(catalogue.PATH)) as last:
            return Counter(dict(last.execute("SELECT name, uses FROM parts")))
    with table.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return Counter({part_key(row["part"]): int(row["placements"]) for row in rows})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", help="a folder or a zip")
    parser.add_argument("--uses", type=Path, help="tab-separated, with columns `part` and `placements`")
    arguments = parser.parse_args()
    unfinished = catalogue.PATH.with_suffix(".unfinished")
    unfinished.unlink(missing_ok=True)
    with closing(sqlite3.connect(unfinished)) as database:
        make(Library(arguments.library), read_uses(arguments.uses), database)
    unfinished.replace(catalogue.PATH)


if __name__ == "__main__":
    main()
