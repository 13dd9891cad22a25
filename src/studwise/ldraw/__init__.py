"""Brick models and parts, read into pieces and written back. Each name is imported when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from studwise.ldraw.catalogue import part_info as part_info
    from studwise.ldraw.catalogue import search as search
    from studwise.ldraw.editing import moved as moved
    from studwise.ldraw.editing import place as place
    from studwise.ldraw.editing import turned as turned
    from studwise.ldraw.features import Liquid as Liquid
    from studwise.ldraw.figures import Minifigure as Minifigure
    from studwise.ldraw.library import Library as Library
    from studwise.ldraw.library import find_library as find_library
    from studwise.ldraw.limits import MAX_BYTES as MAX_BYTES
    from studwise.ldraw.model import Model as Model
    from studwise.ldraw.palette import Colour as Colour
    from studwise.ldraw.palette import colour as colour
    from studwise.ldraw.palette import colours as colours
    from studwise.ldraw.part import PartInfo as PartInfo
    from studwise.ldraw.reader import read_model as read_model
    from studwise.ldraw.reader import read_upload as read_upload
    from studwise.ldraw.reader import read_uploads as read_uploads
    from studwise.ldraw.sources import MODEL_SUFFIXES as MODEL_SUFFIXES
    from studwise.ldraw.writer import write_model as write_model

_NAMES = {
    "catalogue": ("part_info", "search"),
    "editing": ("moved", "place", "turned"),
    "features": ("Liquid",),
    "figures": ("Minifigure",),
    "library": ("Library", "find_library"),
    "limits": ("MAX_BYTES",),
    "model": ("Model",),
    "palette": ("Colour", "colour", "colours"),
    "part": ("PartInfo",),
    "reader": ("read_model", "read_upload", "read_uploads"),
    "sources": ("MODEL_SUFFIXES",),
    "writer": ("write_model",),
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
