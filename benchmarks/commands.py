"""Whole commands, from the start of the process to its end."""

from functools import partial

from benchmarks.bench import SIZES, studwise
from benchmarks.report import features
from benchmarks.timing import median, seconds

PLAIN = [
    "--help",
    "odds 5D --smash 2D --body 12",
    "odds 5D --build 15 --pips 30",
    "parts search 2x4 brick",
    "sheet pia",
]


def run(bench):
    folder = bench.folder()
    works = {f"`studwise {words}`": words.split() for words in PLAIN}
    for what in ("sheets", "rules", "map"):
        works[f"`studwise print {what}`"] = ["print", what, "--pdf", folder / f"{what}.pdf"]
    times = {title: median(partial(studwise, *words), 1) for title, words in works.items()}
    yield from features("Command line", {"Time": times})
    _on_town(bench, bench.town(SIZES[0]))  # Leaves the bytecode and the compiled kernels cached.
    towns = {f"{pieces:,} pieces": _on_town(bench, bench.town(pieces)) for pieces in SIZES}
    yield from features("Command line: random towns", towns)


def _on_town(bench, town):
    model, folder = bench.file_of(town), bench.folder()
    with bench.server(model) as server:
        data = ["--data", server.data]
    works = {
        "reach": [model, "--from", ",".join(map(str, town.spots[0])), "--move", 10, "--json"],
        "map": [model, "--png", folder / "map.png"],
        "backup": [folder / "copy.campaign", *data],
        "restore": [folder / "copy.campaign", *data],
    }
    return {f"`studwise {name}`": seconds(studwise, name, *words) for name, words in works.items()}
