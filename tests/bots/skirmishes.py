"""Fights of every kind: drawn rooms, mixed casts, all temperaments."""

from random import Random
from typing import get_args

from studwise.bots import at_random, simulate
from studwise.bots.fights import play_fight, staged
from studwise.dice.roll import Dice
from studwise.model.figure import Temperament
from studwise.model.value import replace
from tests.tables import table

RUINS = """
    . . e . . . . . f . . . . . g . . .
    . . . . . . . . . . . . . . . . . .
    . 1 2 3 4 5 5 5 . . . G G . . . . .
    . 1 2 3 4 5 5 5 . . . . . . . 2 2 .
    . . . . . . H H . . . . . . . . . .
    # # # . . # # # # # # # ~ ~ ~ . . #
    . . . . . . . . . . . . ~ ~ ~ . . .
    . . w w . . . 3 3 . . . . . . . . .
    . . w w . . . . . . . . . . . . . .
    . . a . . . . . b . . . . . c . . .
"""
OPEN = """
    . . e . . . . . f . . . . . g . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . 2 2 . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . 2 2 . . . . .
    . . . . . . . . . . . . . . . . . .
    . . a . . . . . b . . . . . c . . .
"""
CAST = ("pia", "brok", "zee", "oma", "minion", "boss")


def skirmish(seed):
    random = Random(seed)
    places = {f"{random.choice(CAST)}{n}": (spot, "NS"[n > 2]) for n, spot in enumerate("abcefg")}
    state = table(random.choice((RUINS, RUINS, RUINS, OPEN, None)), **places).state
    for n, figure in enumerate(list(state.figures.values())):
        side, temperament = ("heroes", "foes")[n > 2], random.choice(get_args(Temperament))
        state = state.with_figure(replace(figure, side=side, temperament=temperament))
    return replace(state, stock={"heroes": random.randrange(40), "foes": random.randrange(40)})


def refusals(seeds):
    """The seeds of the fights in which a bot's command was refused."""
    return [seed for seed in seeds if play_fight(staged(skirmish(seed)), Dice(seed)).refused]


def mirror_wins(runs):
    """The built-in bot's share of wins against random commands, playing each side of like casts in turn."""
    state = table(OPEN, pia="a", brok="b", zee="c", pia2=("g", "S"), brok2=("f", "S"), zee2=("e", "S")).state
    for id_ in ("pia2", "brok2", "zee2"):
        state = state.with_figure(replace(state.figures[id_], side="foes"))
    reports = {
        ours: simulate(state, runs // 2, seed=1, bots={theirs: at_random}, cores=1)
        for ours, theirs in (("heroes", "foes"), ("foes", "heroes"))
    }
    assert not any(report.refused for report in reports.values())
    return sum(report.wins[side] for side, report in reports.items()) / 2
