from collections import Counter

import pytest

from studwise.dice.code import DieCode
from studwise.dice.odds import odds
from studwise.dice.roll import Dice, LoadedDice, Throw, Wild, check_typed, related_bonus
from studwise.errors import Refused

THREE = DieCode(3, 1)


def test_d2_a_six_is_added_and_rolled_again():
    throw = LoadedDice([6, 6, 1, 6, 2]).throw(THREE, Wild.CANCEL)
    assert throw == Throw(plain=(6, 2), wild=(6, 6, 1), extra=(), total=22)


@pytest.mark.parametrize(
    ("wild", "total", "complication", "dropped"),
    [(Wild.COMPLICATION, 9, True, None), (Wild.IGNORE, 9, False, None), (Wild.CANCEL, 3, False, 1)],
)
def test_d2_a_one_goes_by_the_setting(wild, total, complication, dropped):
    throw = LoadedDice([1, 2, 5]).throw(THREE, wild)
    assert (throw.total, throw.complication, throw.dropped) == (total, complication, dropped)


def test_d6_a_character_point_adds_an_exploding_die():
    dice = LoadedDice([2, 2, 2, 6, 4])
    throw = dice.boost(dice.boost(dice.throw(THREE)))
    assert (throw.extra, throw.total, throw.faces) == (((6, 4), (3,)), 20, (2, 2, 2, 6, 4, 3))


def test_d4_half_the_gap_rounded_up_and_at_least_one():
    assert [related_bonus(total, 10) for total in (5, 9, 10, 11, 13)] == [-3, -1, 1, 1, 2]
    assert related_bonus(5, 10, failure_subtracts=False) == 0


def test_a_seed_repeats_its_throws():
    first, again, other = ([dice.throw(DieCode(200)) for _ in range(5)] for dice in map(Dice, (7, 7, 8)))
    assert first == again != other


@pytest.mark.parametrize(("low", "high"), [(4, 4), (0, 5), (2, 12)])
def test_pick_gives_every_number_of_its_range(low, high):
    dice = Dice(1)
    assert {dice.pick(low, high) for _ in range(500)} == set(range(low, high + 1))


@pytest.mark.parametrize("wild", Wild)
@pytest.mark.parametrize("code", [DieCode(1), DieCode(4, 2)], ids=str)
def test_the_rollers_frequencies_match_the_odds(code, wild):
    dice, throws = Dice(3), 30_000
    counts = Counter(dice.throw(code, wild).total for _ in range(throws))
    chances = odds(code, wild).chances
    assert set(counts) <= set(chances)
    for total, chance in chances.items():
        assert abs(counts[total] - throws * chance) <= 4.5 * (throws * chance) ** 0.5 + 2


@pytest.mark.parametrize("wild", Wild)
@pytest.mark.parametrize("extra", [0, 1])
@pytest.mark.parametrize("code", [DieCode(0, 2), DieCode(1, 1), DieCode(2), THREE], ids=str)
def test_d7_a_typed_total_is_refused_exactly_when_it_cannot_come_up(code, extra, wild):
    possible = odds(code, wild, extra).chances
    for total in [*range(-2, 60), 1000]:
        if total in possible:
            check_typed(code, total, extra, wild)
        else:
            with pytest.raises(Refused, match="D7"):
                check_typed(code, total, extra, wild)
