"""Rolls that come first and add to another: helpers (D4, B4) and Augment (F2)."""

from collections.abc import Sequence

from studwise.dice.roll import related_bonus
from studwise.model.commands import PLAIN
from studwise.rules.act import Act
from studwise.rules.rolls.contests import pool_odds
from studwise.rules.rolls.pools import Pool
from studwise.rules.rolls.rolling import roll_all


def helped(
    act: Act,
    main: Pool,
    related: Sequence[Pool],
    difficulty: int,
    failure_subtracts: bool = True,
    why: str = "",
) -> Pool:
    """Roll each related pool, and give back the main one with what they add."""
    related = [dice._replace(related=True) for dice in related]
    if act.dice is None:
        act.foreseen_help += [(pool_odds(act.state, dice), difficulty, failure_subtracts) for dice in related]
        return main
    effort, act.effort = act.effort, PLAIN  # The player's points are for the main roll.
    rolls = roll_all(act, related)
    act.effort = effort
    for rolled in rolls:
        main = main.plus(
            why or f"{rolled.name}'s help", related_bonus(rolled.total, difficulty, failure_subtracts)
        )
    return main
