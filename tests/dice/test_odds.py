import math
from collections import Counter
from itertools import product

import pytest
from icepool import Die, d6

from studwise.dice.code import DieCode
from studwise.dice.odds import odds, rolls_to_build, rolls_to_smash
from studwise.dice.roll import Dice, LoadedDice, Wild, related_bonus
from studwise.errors import Malformed

EXPLODING = d6.explode(depth=18)


def close(number, within=1e-12):
    return pytest.approx(number, abs=within)


def by_icepool(dice, wild):
    others = dice - 1
    if wild != Wild.CANCEL:
        return others @ d6 + EXPLODING
    cancelled = d6.lowest(others, others - 1) if others > 1 else Die([0])
    return EXPLODING.map(lambda face: cancelled if face == 1 else others @ d6 + face)


def test_known_answers():
    assert odds("4D").at_least(15) == close(929 / 1944)
    assert odds("4D", "cancel").at_least(15) == close(1753 / 3888)
    assert odds("4D").beats(odds("3D")) == close(0.76651194, 1e-8)
    assert rolls_to_smash("4D", "2D", 10) == close(2.026547, 1e-6)
    assert rolls_to_build("5D", 10, 24) == close(3.517620, 1e-6)


@pytest.mark.parametrize("wild", Wild)
@pytest.mark.parametrize("dice", [1, 2, 3, 7, 12])
def test_d2_d3_odds_match_icepool(dice, wild):
    ours, theirs = odds(DieCode(dice, 2), wild), by_icepool(dice, wild) + 2
    for difficulty in range(-1, 6 * dice + 40):
        assert ours.at_least(difficulty) == close(theirs.probability(">=", difficulty))
    assert ours.beats(odds("3D", wild)) == close((theirs >= by_icepool(3, wild)).probability(True))


@pytest.mark.parametrize("wild", Wild)
def test_odds_match_every_throw_of_the_roller(wild):
    counted = Counter()
    for sixes, last, plain in product(range(18), range(1, 6), product(range(1, 7), repeat=3)):
        throw = LoadedDice([6] * sixes + [last, *plain]).throw(DieCode(4, -1), wild)
        counted[throw.total] += 6.0 ** -(sixes + 4)
    for total, chance in odds("4D-1", wild).chances.items():
        assert chance == close(counted[total])


def test_two_hundred_dice_lose_nothing():
    assert odds("200D").mean == close(199 * 3.5 + 4.2, 1e-9)
    # A cancelling 1 takes itself and, among so many dice, a 6.
    assert odds("200D", Wild.CANCEL).mean == close(199 * 3.5 + 4.2 - 7 / 6, 1e-9)


def test_d6_character_point_dice():
    theirs = by_icepool(3, Wild.CANCEL) + 2 @ EXPLODING
    assert odds("3D", Wild.CANCEL, extra=2).at_least(20) == close(theirs.probability(">=", 20))


@pytest.mark.parametrize(
    ("margin", "floor"), [(0, None), (-5, None), (-5, 3), (12, 3), (-200, 9), (500, None)]
)
def test_a2_a_margin_and_a_least_difficulty(margin, floor):
    attack, defence = odds("2D"), odds("1D+1")
    pairs = product(attack.chances.items(), defence.chances.items())
    least = -math.inf if floor is None else floor
    expected = sum(one * other for (hit, one), (dodge, other) in pairs if hit >= max(least, dodge + margin))
    assert attack.beats(defence, margin, floor) == close(expected)


def test_d4_f2_related_rolls():
    main, related = by_icepool(3, Wild.IGNORE), by_icepool(2, Wild.IGNORE)
    helped = main + related.map(lambda total: related_bonus(total, 10))
    assert odds("3D").helped_by(odds("2D"), 10).at_least(12) == close(helped.probability(">=", 12))
    augmented = main + (related + 1) // 2
    assert odds("3D").plus_half_of(odds("2D")).at_least(15) == close(augmented.probability(">=", 15))


@pytest.mark.parametrize("wild", [Wild.COMPLICATION, Wild.CANCEL])
def test_b4_rolls_to_build_with_a_helper_match_play(wild):
    dice, rolls, devices = Dice(5), 0, 5000
    for _ in range(devices):
        pips = 0
        while pips < 20:
            help_given = related_bonus(dice.throw(DieCode(3), wild).total, 10, failure_subtracts=False)
            pips += max(0, dice.throw(DieCode(4), wild).total + help_given - 15)
            rolls += 1
    assert rolls / devices == pytest.approx(rolls_to_build("4D", 15, 20, wild, ["3D"]), rel=0.02)


def test_long_shots_and_sure_things():
    assert rolls_to_build("1D", 180, 1) == pytest.approx(6**30, rel=1e-9)
    assert rolls_to_build("10D", 0, 5) == close(1)
    assert rolls_to_build("1D", 10**9, 5) == rolls_to_smash("0D", "2D", 5) == math.inf
    with pytest.raises(Malformed, match="too many"):
        rolls_to_smash("4D", "2D", 10**9)
