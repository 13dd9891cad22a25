"""What many fights add up to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from studwise.board.pose import Cell
from studwise.bots.fights import Fight
from studwise.model.figure import HEROES
from studwise.model.state import State
from studwise.model.value import value
from studwise.rules.turns import can_fight

Z_95 = 1.96
_VERDICTS = (
    (0.97, "A walkover: the heroes almost never lose."),
    (0.6, "A good fight: the heroes usually win, but not for free."),
    (0.4, "A toss-up: the heroes lose about as often as they win."),
    (0.0, "Too hard: the heroes usually lose."),
)


@value
class Casualty:
    name: str
    side: str
    share: float
    """Of fights in which it went down."""


@value
class FallSpot:
    at: Cell
    side: str
    count: int


@value
class Report:
    runs: int
    seed: int
    wins: dict[str, float]
    """Each side's share of the fights."""
    margins: dict[str, float]
    """The true share is within this of it, 19 times in 20."""
    stalemates: float
    mean_rounds: float
    rounds: dict[int, int]
    """How many fights took each number of rounds."""
    down: dict[str, Casualty]
    falls: tuple[FallSpot, ...]
    refused: int
    """Commands of a bot that the rules refused, each of which ended its turn."""
    verdict: str


def margin(share: float, runs: int) -> float:
    """The wider half of Wilson's 95% interval, which unlike the usual one is not 0 after a clean sweep.

    >>> round(margin(0.5, 1000), 3), round(margin(1.0, 100), 3)
    (0.031, 0.037)
    """
    pull = Z_95**2 / runs
    centre = (share + pull / 2) / (1 + pull)
    return abs(centre - share) + Z_95 * sqrt((share * (1 - share) + pull / 4) / runs) / (1 + pull)


def summed_up(state: State, fights: Sequence[Fight], seed: int) -> Report:
    runs = len(fights)
    cast = {id_: figure for id_, figure in state.figures.items() if can_fight(state, figure)}
    winners = Counter(fight.winner for fight in fights)
    sides = [*(figure.side for figure in cast.values()), *filter(None, winners)]
    wins = {
        side: winners[side] / runs for side in sorted(set(sides), key=lambda side: (side != HEROES, side))
    }
    falls = [(id_, at) for fight in fights for id_, at in fight.down.items() if id_ in cast]
    downs = Counter(id_ for id_, _ in falls)
    spots = Counter((at, cast[id_].side) for id_, at in falls if at)
    return Report(
        runs=runs,
        seed=seed,
        wins=wins,
        margins={side: margin(share, runs) for side, share in wins.items()},
        stalemates=winners[None] / runs,
        mean_rounds=fmean(fight.rounds for fight in fights),
        rounds=dict(sorted(Counter(fight.rounds for fight in fights).items())),
        down={id_: Casualty(figure.name, figure.side, downs[id_] / runs) for id_, figure in cast.items()},
        falls=tuple(FallSpot(at, side, count) for (at, side), count in sorted(spots.items())),
        refused=sum(fight.refused for fight in fights),
        verdict=_verdict(wins, winners[None] / runs),
    )


def _verdict(wins: dict[str, float], stalemates: float) -> str:
    if stalemates > 0.5:
        return "Mostly a stalemate: the sides cannot get at each other, or cannot do each other harm."
    if HEROES not in wins:
        return f"No heroes are in this fight. The {max(wins, key=wins.__getitem__)} win most often."
    return next(words for least, words in _VERDICTS if wins[HEROES] / (1 - stalemates) >= least)
