"""From a real model's file to a board that can be played on, beside ldraw2mesh loading it."""

from functools import partial

import ldraw2mesh

from benchmarks.report import faster
from benchmarks.timing import side_by_side
from studwise.ldraw import catalogue, read_model

LARGEST = {"datsville_002": "Datsville town hall", "omr_10214": "set 10214", "omr_10179": "set 10179"}


def run(bench):
    for name, title in LARGEST.items():
        path = bench.real_model(name)
        theirs = partial(ldraw2mesh.load_scene, path, ldraw_library=bench.library_folder)
        we, they = side_by_side([partial(ours, path), theirs], bench.repeats(9))
        yield faster(f"File to board, {title} ({len(ours(path).pieces):,} pieces)", we, "ldraw2mesh", they, 2)


def ours(path):
    catalogue.find_exactly.cache_clear()  # The peer keeps no parts between loads either.
    return read_model(path).board
