"""Exact odds, beside icepool."""

import json
import sys
from functools import partial

import icepool

from benchmarks import bench as programs
from benchmarks.report import at_most, faster
from benchmarks.timing import side_by_side
from studwise import odds

DEPTH = 12
"""Of the Wild Die's explosions in icepool, which leaves out less than one chance in a billion."""
ROLL = f"from icepool import d6; roll = 3 @ d6 + d6.explode(depth={DEPTH}); "


def run(bench):
    for dice in (12, 30):
        works = partial(ours, dice), partial(theirs, dice)
        assert abs(works[0]() - works[1]()) < 1e-8
        we, they = side_by_side(works, bench.repeats(15))
        yield faster(f"Exact opposed odds, {dice}D against {dice - 1}D", we, "icepool", they, 20)

    chance = "print(float(roll.probability('>=', 15)))"
    for command, script in ("odds 4D --vs 15", chance), ("roll 4D", "print(roll.sample())"):
        we, they = side_by_side(
            [partial(programs.studwise, *command.split()), partial(script_of, script)], bench.repeats(9)
        )
        yield at_most(f"`studwise {command}`, the whole command", we, "an icepool script", they, 3)
    answer = json.loads(programs.studwise("odds", "4D", "--vs", "15", "--json"))["success"]
    assert abs(answer - float(script_of(chance))) < 1e-8


def ours(dice):
    return odds(f"{dice}D").beats(odds(f"{dice - 1}D"))


def theirs(dice):
    # A new die has none of the sums that icepool keeps with each die.
    plain = icepool.Die(range(1, 7))
    wild = plain.explode(depth=DEPTH)
    return float(((dice - 1) @ plain + wild >= (dice - 2) @ plain + wild).probability(True))


def script_of(question):
    return programs.run(sys.executable, "-c", ROLL + question)
