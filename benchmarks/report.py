"""The rows that topics give, and the Markdown made of them."""

import os
import platform
import re
from importlib.metadata import PackageNotFoundError, version
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
BEGIN, END = "<!-- figures: written by python -m benchmarks --write -->", "<!-- end of figures -->"
PACKAGES = "numpy", "numba", "icepool", "scipy", "ldraw2mesh", "d20"


class Result(NamedTuple):
    work: str
    ours: str
    beside: str = ""
    ratio: str = ""
    target: str = ""
    verdict: str = ""


class Feature(NamedTuple):
    """Seconds on each kind of input, under a heading."""

    heading: str
    work: str
    times: dict[str, float]


class Skipped(NamedTuple):
    topic: str
    cause: str


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{_figures(seconds * scale)} {unit}"


def megabytes(count):
    return f"{_figures(count / 1e6)} MB"


def faster(work, ours, peer, theirs, times=None):
    """Ours should be so many times as fast."""
    ratio = f"{_figures(theirs / ours)}× as fast"
    target = (f"at least {times}×", _verdict(theirs >= times * ours)) if times else ()
    return Result(work, duration(ours), f"{peer}: {duration(theirs)}", ratio, *target)


def at_most(work, ours, other, theirs, times=None, unit=duration):
    """Ours should cost no more than so many times the other."""
    target = (f"at most {times}×", _verdict(ours <= times * theirs)) if times else ()
    return Result(
        work, unit(ours), f"{other}: {unit(theirs)}", f"{_figures(ours / theirs)}× as much", *target
    )


def under(work, ours, limit, unit=duration):
    return Result(work, unit(ours), target=f"at most {unit(limit)}", verdict=_verdict(ours <= limit))


def features(heading, columns):
    """`columns` has, for each kind of input, the seconds of each work."""
    works = dict.fromkeys(work for times in columns.values() for work in times)
    for work in works:
        yield Feature(heading, work, {name: times.get(work) for name, times in columns.items()})


def markdown(rows, seed):
    parts = [f"{machine()} Random boards: `--seed {seed}`."]
    if results := [row for row in rows if isinstance(row, Result)]:
        parts += [
            "### Targets",
            _table(["Work", "Studwise", "Beside", "Ratio", "Target", "Verdict"], results),
        ]
    timed = (row for row in rows if isinstance(row, Feature))
    for heading, group in groupby(timed, lambda row: row.heading):
        group = list(group)
        cells = [
            [row.work, *(duration(time) if time else "" for time in row.times.values())] for row in group
        ]
        parts += [f"### {heading}", _table(["Work", *group[0].times], cells)]
    parts += [f"Not run to the end: {row.topic} ({row.cause})." for row in rows if isinstance(row, Skipped)]
    return "\n\n".join(parts)


def write(text, page=PAGE):
    before, _, rest = page.read_text("utf-8").partition(BEGIN)
    _, found, after = rest.partition(END)
    if not found:
        raise SystemExit(f"{page} has no place marked for the figures")
    page.write_text(f"{before}{BEGIN}\n\n{text}\n\n{END}{after}", "utf-8")


def machine():
    listing = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    processor = named[1] if named else platform.processor()
    return (
        f"Machine: {processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}; {', '.join(_versions())}."
    )


def _versions():
    for name in PACKAGES:
        try:
            yield f"{name} {version(name)}"
        except PackageNotFoundError:
            continue


def _figures(number):
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def _verdict(met):
    return "met" if met else "**missed**"


def _table(heads, rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [heads, ["---"] * len(heads), *rows])
