"""From a model's file to its pieces."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from studwise.ldraw.figures import minifigures
from studwise.ldraw.grid import grid_corner, levelled
from studwise.ldraw.library import Library
from studwise.ldraw.limits import MAX_PLATES, MAX_STUDS, too_wide
from studwise.ldraw.model import Model
from studwise.ldraw.names import title_from
from studwise.ldraw.part import CELL, OVERHANG
from studwise.ldraw.placements import Inventory, Placements
from studwise.ldraw.shapes import as_piece, settle
from studwise.ldraw.sources import Source, main_of, on_disk, uploaded
from studwise.ldraw.syntax import Floats, Ints, shown
from studwise.ldraw.tree import Tree
from studwise.ldraw.writer import grid_mark

_LIMITS = np.array([MAX_STUDS, MAX_STUDS, MAX_PLATES])

AnyLibrary = Library | str | Path | None


def read_model(path: str | Path, library: AnyLibrary = None) -> Model:
    """Reads an `.ldr`, `.mpd` or Studio `.io` file. Only parts newer than the catalogue need a library."""
    return _read(on_disk(Path(path)), library)


def read_upload(
    data: bytes, name: str, library: AnyLibrary = None, beside: Mapping[str, bytes] | None = None
) -> Model:
    """Reads a model that can name no file but those `beside` it, and the library's.

    >>> read_upload(b"1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat", "brick.ldr").size
    (4, 2, 3)
    """
    return _read(uploaded(data, name, beside or {}), library)


def read_uploads(files: Mapping[str, bytes], library: AnyLibrary = None) -> Model:
    """Reads files that were dropped together. The model is the one that no other uses."""
    main = main_of(files)
    return read_upload(
        files[main], main, library, {name: data for name, data in files.items() if name != main}
    )


@contextmanager
def _without_collection() -> Iterator[None]:
    """Reading makes many small objects and no garbage, and the collector would walk them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collection()
def _read(source: Source, library: AnyLibrary) -> Model:
    tree = Tree(source, Library(library) if isinstance(library, str | Path) else library)
    inventory = Inventory(tree)
    # Numbers that overflow are refused by their size.
    with np.errstate(over="ignore", invalid="ignore"):
        placements = inventory.placements()
    notes = [f"Lines that are not LDraw were skipped, first at {tree.skipped[0]}."] if tree.skipped else []
    if absent := sorted(name for name in inventory.unknown if name.endswith((".ldr", ".mpd"))):
        notes.append(
            f"Part of the model is in a file that is missing: {shown(', '.join(absent), 200)}. Keep it in the"
            " model's folder, and choose them together when uploading; or save the whole as one .mpd file."
        )
    if inventory.missing:
        notes.append(
            f"Custom parts have holes, for want of {shown(', '.join(sorted(inventory.missing)), 200)}."
        )
    exported = grid_mark(tree.root.drawing.matrices) in source.main.text[:2000]
    if not exported and (level := levelled(placements)):
        placements = level
        notes.append("The model was tilted or turned as a whole, and has been set square.")
    _refuse_if_far_too_wide(placements, source.name)
    if not exported:
        placements = _shifted(placements, grid_corner(placements))
    settled = settle(placements, source.name)
    low = np.floor((settled.extents[:, 0].min(axis=0) + OVERHANG - 1e-6) / CELL).astype(int)
    high = np.ceil((settled.extents[:, 1].max(axis=0) - OVERHANG + 1e-6) / CELL).astype(int)
    origin = np.zeros(3, int) if exported else low
    size = np.maximum(high - origin, 1)
    if (np.maximum(size, high - low) > _LIMITS).any():
        raise too_wide(source.name, np.maximum(size, high - low).tolist())
    columns = map(_shared, (*(settled.cells - origin).T, placements.colours))
    pieces = list(map(as_piece, settled.shapes, *columns))
    undersides = settled.extents[:, 0, 2] - origin[2] * CELL[2]
    figures = minifigures(_shifted(placements, origin * CELL), pieces, undersides)
    scenery = {piece.id: piece for piece in pieces}
    for piece in (piece for figure in figures for piece in figure.pieces):
        scenery.pop(piece.id, None)
    return Model(
        title=_title(tree.root.drawing.title, source.name),
        pieces=tuple(scenery.values()),
        placements=inventory.count,
        unknown=dict(inventory.unknown.most_common()),
        size=(int(size[0]), int(size[1]), int(size[2])),
        custom_parts=inventory.custom_parts,
        figures=tuple(figures),
        notes=tuple(notes),
    )


def _shared(numbers: Ints) -> list[int]:
    """Equal numbers as one object, which makes a large board smaller and quicker to go through."""
    distinct, index = np.unique(numbers, return_inverse=True)
    return list(distinct.astype(object)[index])


def _shifted(placements: Placements, origin: Floats) -> Placements:
    matrices = placements.matrices.copy()
    matrices[:, :, 3] -= origin
    return replace(placements, matrices=matrices)


def _refuse_if_far_too_wide(placements: Placements, file: str) -> None:
    """By bounding boxes, which a tilt makes too large, before any work is spent on cells."""
    low, high = np.array([part.bounds for part in placements.parts])[placements.which].swapaxes(0, 1)
    linear = placements.matrices[:, :, :3]
    centres = np.einsum("nij,nj->ni", linear, (low + high) / 2) + placements.matrices[:, :, 3]
    reach = np.einsum("nij,nj->ni", np.abs(linear), (high - low) / 2)
    size = ((centres + reach).max(axis=0) - (centres - reach).min(axis=0)) / CELL
    if (size > 1.5 * _LIMITS).any():
        raise too_wide(file, size.tolist())


def _title(own: str, file_name: str) -> str:
    """Editors and official sets give titles that say less than the file's name does."""
    stand_ins = ("", "main", "main model", "model", "new model", "untitled", "untitled model")
    if own.lower() not in stand_ins:
        return own.removesuffix(" - Main")
    return title_from(file_name)
