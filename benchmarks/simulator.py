"""Whole fights on the real engine, beside d20 only rolling dice."""

import json

import d20

from benchmarks.bench import studwise
from benchmarks.report import at_most
from benchmarks.timing import seconds

ROLLS_PER_FIGHT = 500


def run(bench):
    fights = bench.repeats(1000)
    studwise("simulate", "scrapyard", "--runs", 1)
    we, they = seconds(ours, fights, bench.seed), seconds(theirs, fights * ROLLS_PER_FIGHT)
    peer = f"d20, {fights * ROLLS_PER_FIGHT:,} rolls"
    yield at_most(f"`studwise simulate scrapyard --runs {fights}`", we, peer, they, 1)


def ours(fights, seed):
    report = studwise("simulate", "scrapyard", "--runs", fights, "--seed", seed, "--json")
    assert json.loads(report)["runs"] == fights


def theirs(rolls):
    # d20 keeps the expressions that it has parsed.
    return sum(d20.roll("4d6+1d6e6+2").total for _ in range(rolls))
