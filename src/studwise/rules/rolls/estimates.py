"""How long smashing and building are likely to take, from the exact odds."""

from functools import lru_cache

from studwise.dice.code import DieCode
from studwise.dice.odds import MOST_POINTS, rolls_to_build, rolls_to_smash
from studwise.model.setting import Setting

AGES = 30

_to_smash = lru_cache(maxsize=1024)(rolls_to_smash)
_to_build = lru_cache(maxsize=1024)(rolls_to_build)


def turns_to_smash(setting: Setting, smash: DieCode, resistance: DieCode, body_points: int) -> float:
    return _to_smash(smash, resistance, min(body_points, MOST_POINTS), setting.dice.wild)


def turns_to_build(
    setting: Setting, build: DieCode, difficulty: int, pips: int, helpers: tuple[DieCode, ...] = ()
) -> float:
    helping = setting.fight.help_difficulty, setting.building.failed_help_subtracts
    return _to_build(build, difficulty, min(pips, MOST_POINTS), setting.dice.wild, helpers, *helping)


def about(turns: float, unit: str = "turn") -> str:
    """
    >>> about(2.6), about(1.2, "hit"), about(float("inf"))
    ('about 3 turns', 'about 1 hit', 'over 30 turns')
    """
    if turns > AGES:
        return f"over {AGES} {unit}s"
    rounded = max(1, round(turns))
    return f"about {rounded} {unit}{'s' * (rounded > 1)}"
