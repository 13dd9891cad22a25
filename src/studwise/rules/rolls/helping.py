"""Who can help with a roll (D4)."""

from collections.abc import Sequence

from studwise.board.sight import distance, sees
from studwise.errors import Refused
from studwise.model.figure import Figure, Who
from studwise.rules.act import Act
from studwise.rules.fighting.wounds import Wound, wound
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.rolls.related import helped
from studwise.rules.rolls.rolling import must_have_a_die

HELPING_STUDS = 16


def with_helpers(act: Act, dice: Pool, key: str, helpers: Sequence[Who], by_gm: bool = False) -> Pool:
    """Each helper rolls the same skill first, as a Related Skill. The GM may name anyone in play."""
    if not helpers:
        return dice
    assert dice.figure is not None
    pools: dict[str, Pool] = {}
    for helper in map(act.figure, helpers):
        theirs = pool(act.state, helper, key)._replace(secret=dice.secret)
        # A device without the skill would only be its operator rolling again.
        stand_in = theirs.figure is not helper
        if helper.id == dice.figure.id or helper.out or stand_in:
            raise Refused(f"{helper.name} cannot help {dice.name}", "D4")
        if not by_gm:
            _check_at_hand(act, helper, dice.figure)
        must_have_a_die(act, theirs)
        pools[helper.id] = theirs
    return helped(act, dice, list(pools.values()), act.setting.fight.help_difficulty)


def _check_at_hand(act: Act, helper: Figure, figure: Figure) -> None:
    if helper.side != figure.side:
        raise Refused(f"{helper.name} cannot help {figure.name}", "D4")
    if act.state.encounter:
        act.forbid(f"In a fight {helper.name} is too busy to help, unless the GM calls for a check", "D4")
    if wound(act.state, helper) is Wound.INCAPACITATED:
        act.forbid(f"{helper.name} is Incapacitated and can only crawl", "A5")
    here, there = figure.pose, helper.pose
    if here and there and (distance(here, there) > HELPING_STUDS or not sees(act.board, here, there)):
        act.forbid(f"To help, {helper.name} has to be in sight and within {HELPING_STUDS} studs", "D4")
