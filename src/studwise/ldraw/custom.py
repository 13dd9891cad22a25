"""Parts that a model brings with it."""

import re
from collections.abc import Container
from functools import lru_cache

import numpy as np

from studwise.errors import Malformed
from studwise.ldraw.catalogue import find
from studwise.ldraw.kinds import bare_title, category_of, kind_of
from studwise.ldraw.limits import MAX_STUDS, too_many_triangles
from studwise.ldraw.measure import Surveyor
from studwise.ldraw.mesh import compose, inherited, points_up, transformed
from studwise.ldraw.part import PartInfo, bounds_of, corners_of, seat_of
from studwise.ldraw.syntax import (
    Drawing,
    Floats,
    parse,
    part_key,
    placement_line,
    shown,
    title_line,
    triangle_lines,
)
from studwise.ldraw.tree import Node, expand

# A box's sides, as triangles of the corners that `corners_of` gives.
_SIDES = np.array([(0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5)])
_BOX_TRIANGLES = np.concatenate([_SIDES[:, :3], _SIDES[:, [0, 2, 3]]])
_MAX_BOXES = 200_000


def custom_name(name: str, taken: Container[str]) -> str:
    """Safe in any file or address, and never mistaken for a part of the catalogue."""
    stem = re.sub(r"[^a-z0-9]+", "-", re.sub(r"\.(dat|ldr|mpd)$", "", name))[:60].strip("-") or "part"
    name = f"{stem}-custom" if find(stem) else stem
    number = 1
    while name in taken:
        number += 1
        name = f"{stem}-custom-{number}"
    return name


def self_contained(node: Node, name: str, *, faces_only: bool) -> str:
    """The part as one file that names nothing but the library's files."""
    lines = [title_line(node.drawing.title or name), f"0 Name: {name}.dat", "0 !LDRAW_ORG Unofficial_Part"]
    if node.drawing.category:
        lines.append(f"0 !CATEGORY {shown(node.drawing.category)}")
    for thing, copies in expand(node, lambda _: not faces_only):
        if isinstance(thing, str):
            file = shown(thing).replace("/", "\\") + ".dat"
            lines += [
                placement_line(*copy, file) for copy in zip(copies.colours, copies.matrices, strict=True)
            ]
        elif len(thing.drawing.triangles):
            triangles = transformed(thing.drawing.triangles, copies.matrices)
            lines += triangle_lines(
                inherited(thing.drawing.triangle_colours, copies.colours[:, None]), triangles
            )
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=256)
def custom_info(name: str, text: str) -> PartInfo:
    return measured(name, parse(text, f"{name}.dat"), Surveyor(f"{name}.dat"))


def measured(name: str, drawing: Drawing, surveyor: Surveyor) -> PartInfo:
    """What it takes from the library comes from the catalogue, so a library changes no cell."""
    skin, studs = [drawing.triangles], [np.zeros((0, 3))]
    boxes = 0
    for file, rows in drawing.rows_by_name().items():
        if (found := find(part_key(file))) is None:
            continue
        info, matrices = found.info, compose(drawing.matrices[rows], found.matrix)
        boxes += len(rows) * (len(info.space) + len(info.studs) // 10)
        if boxes > _MAX_BOXES:
            raise too_many_triangles(surveyor.file)
        studs.append(transformed(info.studs, matrices[points_up(matrices)]).reshape(-1, 3))
        skin.append(transformed(_sides(info.space, info.bounds), matrices).reshape(-1, 3, 3))
    triangles, tops = np.concatenate(skin), np.concatenate(studs)
    bounds = bounds_of(triangles)
    if np.abs(bounds).max() > MAX_STUDS * 20:
        raise Malformed(f"{surveyor.file}: the custom part {name} reaches past {MAX_STUDS:,} studs")
    space = surveyor.space(triangles, seat_of(bounds, tops))
    category = category_of(drawing.title, drawing.category)
    return PartInfo(
        name, bare_title(drawing.title), kind_of(drawing.title, category), category, bounds, tops, space
    )


def _sides(space: Floats, bounds: Floats) -> Floats:
    return corners_of(np.clip(space, *bounds))[:, _BOX_TRIANGLES]
