"""Exact odds. Plain lists do: importing NumPy would take longer than any sum here."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import add, mul

from studwise.dice.code import DieCode, as_code
from studwise.dice.roll import MOST_SIXES, Wild, related_bonus
from studwise.errors import Malformed

MOST_POINTS = 10_000
HELPING_DIFFICULTY = 10  # Easy (B4)

_SIXES_A_FLOAT_HOLDS = 380


@dataclass(frozen=True, slots=True, repr=False)
class Odds:
    """The chance of each total, from `lowest` upward.

    >>> round(odds("4D").at_least(15), 6), round(odds("4D").beats(odds("3D")), 6)
    (0.477881, 0.766512)
    """

    lowest: int
    shares: tuple[float, ...]

    @property
    def chances(self) -> dict[int, float]:
        """Each total that can come up, and its chance."""
        return {total: share for total, share in enumerate(self.shares, self.lowest) if share > 0}

    @property
    def mean(self) -> float:
        return sum(total * share for total, share in enumerate(self.shares, self.lowest))

    def at_least(self, difficulty: float) -> float:
        """The chance to meet or beat a difficulty (D3)."""
        if difficulty <= self.lowest:
            return 1.0
        return min(1.0, math.fsum(self.shares[math.ceil(difficulty) - self.lowest :]))

    def beats(self, other: "Odds", margin: int = 0, floor: int | None = None) -> float:
        """The chance to meet `other` + `margin`, or `floor` if that is more (A2). Ties go to `self` (D3)."""
        if not isinstance(other, Odds):
            raise Malformed('beats takes odds, as in beats(odds("3D")); at_least takes a difficulty')
        least = other.lowest + margin
        start = max(self.lowest, least, least if floor is None else floor)
        shares = self.shares[start - self.lowest :]
        other_at_most = list(accumulate(other.shares))[start - least :]
        chance: float = sum(map(mul, shares, other_at_most)) + sum(shares[len(other_at_most) :])
        return min(1.0, chance)

    def map(self, change: Callable[[int], int]) -> "Odds":
        """The odds of what each total is turned into."""
        changed = [change(total) for total in range(self.lowest, self.lowest + len(self.shares))]
        lowest = min(changed)
        shares = [0.0] * (max(changed) - lowest + 1)
        for total, share in zip(changed, self.shares, strict=True):
            shares[total - lowest] += share
        return Odds(lowest, tuple(shares))

    def helped_by(self, related: "Odds", difficulty: int, failure_subtracts: bool = True) -> "Odds":
        """These odds after a related roll against `difficulty` (D4, B4)."""
        return self + related.map(lambda total: related_bonus(total, difficulty, failure_subtracts))

    def plus_half_of(self, force: "Odds") -> "Odds":
        """These odds when Augmented (F2)."""
        return self.helped_by(force, 0)

    def __add__(self, other: "Odds | int") -> "Odds":
        if isinstance(other, int):
            return Odds(self.lowest + other, self.shares)
        short, long = sorted((self.shares, other.shares), key=len)
        backward = short[::-1]
        padded = (0.0,) * (len(short) - 1) + long
        shares = (sum(map(mul, backward, padded[at : at + len(short)])) for at in range(len(padded)))
        return Odds(self.lowest + other.lowest, tuple(shares))

    def __sub__(self, other: "Odds | int") -> "Odds":
        return self + (-other if isinstance(other, int) else other.map(lambda total: -total))

    def __repr__(self) -> str:
        return f"<Odds from {self.lowest}, mean {self.mean:.2f}>"


def odds(code: DieCode | str, wild: Wild | str = Wild.COMPLICATION, extra: int = 0) -> Odds:
    """The odds of a roll, with `extra` Character Point dice (D6)."""
    return _odds(as_code(code), Wild(wild), extra, MOST_SIXES)


def percent(chance: float, places: int = 0) -> str:
    """A chance in words that never round it to certain or to hopeless.

    >>> percent(0.4779), percent(0.9999), percent(1), percent(0.00001, places=2)
    ('48%', '>99%', '100%', '<0.01%')
    """
    least = 0.1 ** (places + 2)
    if chance < least / 2:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least / 2 <= chance < 1 else f"{chance:.{places}%}"


def rolls_to_smash(
    code: DieCode | str, resistance: DieCode | str, body: int, wild: Wild | str = Wild.COMPLICATION
) -> float:
    """The mean number of Smash rolls that destroy a target (S1, S2); infinite if none can.

    >>> round(rolls_to_smash("4D", "2D", 10), 6)
    2.026547
    """
    resisted = odds(resistance, wild)
    smash = _odds_reaching(as_code(code), Wild(wild), math.ceil(resisted.mean))
    return rolls_to_gather(smash - resisted, body)


def rolls_to_build(
    code: DieCode | str,
    difficulty: int,
    pips: int,
    wild: Wild | str = Wild.COMPLICATION,
    helpers: Iterable[DieCode | str] = (),
    helping_difficulty: int = HELPING_DIFFICULTY,
    failure_subtracts: bool = False,
) -> float:
    """The mean number of Build rolls that pay for a device, given bricks enough (B2, B4).

    >>> round(rolls_to_build("5D", 10, 24), 6)
    3.51762
    """
    build = _odds_reaching(as_code(code), Wild(wild), difficulty)
    for helper in helpers:
        build = build.helped_by(odds(helper, wild), helping_difficulty, failure_subtracts)
    return rolls_to_gather(build - difficulty, pips)


def rolls_to_gather(result_points: Odds, needed: int) -> float:
    """The mean number of rolls until their result points come to `needed`. A failure costs nothing."""
    if needed > MOST_POINTS:
        raise Malformed(f"{needed} points is too many to work out; the most is {MOST_POINTS}")
    if needed <= 0:
        return 0.0
    progress = result_points.at_least(1)
    if progress == 0:
        return math.inf
    gains = result_points.map(lambda points: max(0, min(points, needed)))
    by_gain = ((0.0,) * gains.lowest + gains.shares)[1:]
    # rolls[n] is the mean when n + 1 points are lacking, which follows from the means for fewer.
    rolls: list[float] = []
    for _ in range(needed):
        rolls.append((1 + sum(map(mul, by_gain, reversed(rolls)))) / progress)
        if math.isinf(rolls[-1]):
            break
    return rolls[-1]


def _odds_reaching(code: DieCode, wild: Wild, target: int) -> Odds:
    """Odds that follow the sixes past `target`: a mean number of rolls hangs on a rare success."""
    sixes = MOST_SIXES + max(0, target - code.dice - code.pips) // 6
    return _odds(code, wild, 0, min(sixes, _SIXES_A_FLOAT_HOLDS))


def _odds(code: DieCode, wild: Wild, extra: int, sixes: int) -> Odds:
    lowest, shares = code.pips, [1.0]
    if code.dice > 0:
        others = code.dice - 1
        throws = 6**others
        plain = [ways / throws for ways in _ways(others, 6)]
        lowest += code.dice
        if wild == Wild.CANCEL:
            shares = _with_cancelling_die(plain, others, sixes)
            lowest -= min(2, code.dice)
        else:
            shares = _with_exploding_die(plain, sixes)
    for _ in range(extra):
        shares = _with_exploding_die(shares, sixes)
    return Odds(lowest + extra, tuple(shares))


def _ways(dice: int, sides: int) -> list[int]:
    """How many throws give each sum, from the lowest up: the coefficients of (1 + x + … + x^(sides−1))^dice.

    Its derivative gives each from three earlier ones, and the second half mirrors the first.
    """
    span = dice * (sides - 1)
    ways = [0] * sides + [1]
    for step in range(1, span // 2 + 1):
        weighted = (
            (step + dice - 1) * ways[-1]
            + (step - sides - sides * dice) * ways[-sides]
            + (span + sides + 1 - step) * ways[-sides - 1]
        )
        ways.append(weighted // step)
    half = ways[sides:]
    return half + half[: (span + 1) // 2][::-1]


def _with_exploding_die(shares: Sequence[float], sixes: int) -> list[float]:
    """Add a die that is rolled again on a 6. The result starts one total higher."""
    padded = [0.0] * 4 + list(shares) + [0.0] * 4
    fives = zip(padded, padded[1:], padded[2:], padded[3:], padded[4:], strict=False)
    result = [(one + two + three + four + five) / 6 for one, two, three, four, five in fives]
    result += [0.0] * (6 * sixes)
    for total in range(6, len(result)):
        result[total] += result[total - 6] / 6
    return result


def _with_cancelling_die(plain: list[float], others: int, sixes: int) -> list[float]:
    """Add a Wild Die whose 1 takes the highest other die along. The result starts at all ones, cancelled."""
    kept = _with_exploding_die(plain, sixes)
    for total, share in enumerate(plain):
        kept[total] -= share / 6
    shares = [0.0] * min(2, others + 1) + kept
    throws = 6 ** (others + 1)
    without = _ways_without_highest(others)
    shares[: len(without)] = map(add, shares, (ways / throws for ways in without))
    return shares


def _ways_without_highest(dice: int) -> list[int]:
    """How many throws give each sum once the highest die is dropped, from the lowest up."""
    if dice == 0:
        return [1]
    result = [0] * (5 * (dice - 1) + 1)
    all_below: list[int] = []
    for highest in range(1, 7):
        none_above = _ways(dice, highest)
        all_below += [0] * (len(none_above) - len(all_below))
        for total in range(highest - 1, len(none_above)):
            result[total - highest + 1] += none_above[total] - all_below[total]
        all_below = none_above
    return result
