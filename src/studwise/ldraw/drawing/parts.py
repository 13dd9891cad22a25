"""Chooses how each part is drawn."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TypedDict

import numpy as np

from studwise.ldraw.catalogue import part_info
from studwise.ldraw.drawing.forms import own_shape, own_studs, unknown_shape
from studwise.ldraw.drawing.packing import PartData, pack
from studwise.ldraw.library import Library
from studwise.ldraw.mesh import Mesh, mesh_of
from studwise.ldraw.palette import colours

# The tubes under these are never seen. Under others, such as a cone, a tube is the foot.
_SKIRTED = re.compile(r"(Technic )?(Brick|Plate|Tile|Slope|Wing|Wedge|Arch) (?!1 x 1 )")
_PLACES_A_FILE = re.compile(r"^[ \t]*1[ \t]", re.MULTILINE)


class Meshes(TypedDict):
    parts: dict[str, PartData]
    colours: dict[str, tuple[str, float]]
    """By LDraw code: a CSS colour, and an opacity from 0 to 1."""


def meshes(
    part_names: Iterable[str], custom_parts: Mapping[str, str] | None = None, library: Library | None = None
) -> Meshes:
    """Ready for JSON. Every name gets a shape: an unknown part is a chequered cube.

    >>> len(meshes(["3001"])["parts"]["3001"]["studs"]) // 3
    8
    """
    custom = custom_parts or {}
    return {
        "parts": {name: _part(name, custom.get(name), library) for name in part_names},
        "colours": _colours(),
    }


@cache
def _colours() -> dict[str, tuple[str, float]]:
    return {str(code): (each.hex, 0.5 if each.clear else 1) for code, each in colours().items()}


@lru_cache(maxsize=4096)
def _part(name: str, custom_text: str | None, library: Library | None) -> PartData:
    info = part_info(name, None if custom_text is None else {name: custom_text})
    mesh = _true_mesh(name, custom_text, library)
    if mesh is None or not len(mesh.triangles):
        return pack(own_shape(info), own_studs(info)) if info else pack(unknown_shape(), np.zeros((0, 3)))
    seen = ~mesh.inner if info and _SKIRTED.match(info.title) else np.ones_like(mesh.inner)
    by_colour = {int(code): mesh.triangles[seen & (mesh.colours == code)] for code in np.unique(mesh.colours)}
    text = custom_text or (library and library.text(name)) or ""
    if custom_text or "BFC CERTIFY" not in text:
        # Nothing vouches for which side is out, so both are drawn.
        by_colour = {code: np.concatenate([each, each[:, ::-1]]) for code, each in by_colour.items()}
    return pack(by_colour, mesh.studs)


def _true_mesh(name: str, custom_text: str | None, library: Library | None) -> Mesh | None:
    if library:
        return library.mesh(name) if custom_text is None else library.mesh_of(custom_text)
    return mesh_of(custom_text) if custom_text and not _PLACES_A_FILE.search(custom_text) else None
