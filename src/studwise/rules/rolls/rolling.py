"""Throwing a pool: real dice (D7), Character and Fate Points (D6) and Augment (F2, F3)."""

from collections.abc import Iterable
from functools import partial

from studwise.dice.code import DieCode
from studwise.dice.roll import Throw, check_typed, related_bonus
from studwise.errors import Refused
from studwise.model.commands import PLAIN
from studwise.model.events.figures import Augmented, PointsSpent
from studwise.model.events.table import Rolled
from studwise.model.figure import Figure
from studwise.model.rolls import Question, Reply, Roll
from studwise.model.value import replace
from studwise.rules.act import Act, Waiting
from studwise.rules.knowledge import out_of_view
from studwise.rules.rolls.pools import ONE_DIE, Pool, penalties, pool

JUST_ROLL = Reply()
WORTH_A_POINT = 6
"""Points are offered only while each one left could make up its share of the gap without exploding."""


class Foreseen(Exception):
    """A forecast has come to its first roll."""

    def __init__(self, chance: float | None = None, detail: str = "") -> None:
        self.chance = chance
        self.detail = detail


def roll(act: Act, dice: Pool, step: str | None = None) -> Roll:
    """A roll with nothing known to beat, after any Character Points that are added to it."""
    step = step or step_of(act, dice)
    throw_pool(act, dice, step)
    while boost(act, step, dice):
        pass
    return act.rolls[step]


def throw_pool(act: Act, dice: Pool, step: str) -> Roll:
    """Throw it, first asking whatever its figure's standing orders say."""
    chosen = take_effort(act, dice)
    if step in act.rolls:
        return act.rolls[step]
    if act.dice is None:
        raise Foreseen
    figure = dice.figure and act.figure(dice.figure)
    source = act.dice.aside if dice.secret or (figure and out_of_view(act.state, figure)) else act.dice
    if figure is None:
        return _record(act, step, dice, dice.code(), source.throw(dice.code(), act.setting.dice.wild))

    asked = not figure.bot and not dice.secret
    wanted = asked and dice.reflexive and figure.orders.ask_defence and not dice.related
    # A reply counts even if the order that asked for it has since been switched off.
    if wanted or f"{step}/spend" in act.replies:
        vet = partial(check_spending, act, figure, dice)
        chosen = act.ask(f"{step}/spend", _before_a_reflex(act, figure, dice), vet)
    check_spending(act, figure, dice, chosen)
    if chosen.augment:
        force = roll(act, _reflexive_force(act, figure), f"{step}/force")
        dice = dice.less("reflexive Augment", 1).plus("Augment", related_bonus(force.total, 0))
        figure = act.figure(figure)
    if prepared := prepared_augment(figure, dice):
        dice = dice.plus("Augment", prepared)

    code = dice.code(chosen.fate)
    typed = (asked and figure.orders.real_dice and code.dice > 0) or f"{step}/dice" in act.replies
    throw = _typed_in(act, step, figure, dice.skill, code, chosen.points) if typed else None
    if throw is None:
        throw = source.throw(code, act.setting.dice.wild)
        for _ in range(chosen.points):
            throw = source.boost(throw)
    if prepared:
        act.keep(Augmented(figure.id, 0))
    if chosen.points or chosen.fate:
        act.keep(PointsSpent(figure.id, chosen.points, int(chosen.fate)))
    return _record(act, step, dice, code, throw, chosen)


def roll_all(act: Act, pools: Iterable[Pool]) -> list[Roll]:
    """Throw several pools, with everyone's questions open at once."""
    rolls: list[Roll] = []
    questions: dict[str, Question] = {}
    for dice in pools:
        try:
            rolls.append(roll(act, dice))
        except Waiting as waiting:
            questions |= waiting.questions
    if questions:
        raise Waiting(questions)
    return rolls


def boost(act: Act, step: str, dice: Pool, short_by: int = 0) -> bool:
    """Offer a Character Point after a roll, if its figure's orders say so (D6). True if one was spent."""
    rolled = act.rolls[step]
    if dice.figure is None or rolled.fate or rolled.secret:
        return False
    figure = act.figure(dice.figure)
    key = f"{step}/boost/{rolled.points}/{short_by}"
    if key not in act.replies and not _wants_a_point(act, figure, dice, rolled, short_by):
        return False
    stands = f"of {rolled.total} is {short_by} short" if short_by else f"is {rolled.total}"
    text = f"{figure.name}'s {dice.skill} {stands}. Spend a Character Point?"
    question = Question("", figure.id, "boost", text, ONE_DIE, figure.orders.real_dice, points=1)
    reply = act.ask(key, question, partial(_check_boost, act, figure, dice))
    if not reply.yes and reply.total is None:
        return False
    assert act.dice is not None
    if reply.total is None:
        throw = act.dice.boost(rolled.throw)
    else:
        throw = Throw.typed_in(rolled.throw.total + reply.total)
    act.rolls[step] = replace(rolled, throw=throw, points=rolled.points + 1)
    act.keep(PointsSpent(figure.id, 1))
    act.keep(Rolled(act.rolls[step], boosted=True))
    return True


def _wants_a_point(act: Act, figure: Figure, dice: Pool, rolled: Roll, short_by: int) -> bool:
    orders = figure.orders
    if figure.bot or not (orders.offer_points or orders.always_offer_points):
        return False
    left = min(figure.sheet.character_points, most_points(act, dice) - rolled.points)
    if orders.always_offer_points:
        return left > 0
    worth_asking = orders.ask_defence if dice.reflexive else dice.purpose != "damage"
    return worth_asking and 0 < short_by <= left * WORTH_A_POINT


def _check_boost(act: Act, figure: Figure, dice: Pool, reply: Reply) -> None:
    if reply.yes or reply.total is not None:
        check_spending(act, figure, dice, Reply(points=1))
    if reply.total is not None:
        check_typed(DieCode(0), reply.total, extra_dice=1)


def must_have_a_die(act: Act, dice: Pool) -> None:
    if dice.purpose == "action" and dice.code(act.effort.fate).dice < 1:
        act.forbid(f"{dice.name}'s {dice.skill} is below 1D{penalties(dice.penalties)}", "D1")


def step_of(act: Act, dice: Pool) -> str:
    return act.step(f"{dice.figure.id if dice.figure else dice.name}/{dice.skill}")


def take_effort(act: Act, dice: Pool) -> Reply:
    """The points that the player put into the action. They go to its first roll."""
    if act.effort is PLAIN or dice.purpose != "action":
        return JUST_ROLL
    nothing_goes_unused(act)
    effort, act.effort = act.effort, PLAIN
    return Reply(points=effort.points, fate=effort.fate)


def nothing_goes_unused(act: Act) -> None:
    """Helpers and an Augment that no roll has taken up by now never will be."""
    if act.effort.helpers:
        raise Refused("There is no roll here for helpers to add to", "D4")
    if act.effort.augment:
        raise Refused("There is no roll here to Augment", "F2")


def prepared_augment(figure: Figure, dice: Pool) -> int:
    return figure.augment if dice.purpose == "action" and not (dice.secret or dice.related) else 0


def most_points(act: Act, dice: Pool) -> int:
    return act.setting.dice.points_in_defence if dice.reflexive else act.setting.dice.points_per_roll


def can_augment(act: Act, figure: Figure) -> bool:
    """A reflexive Augment costs the Force a die, and must leave it one (F3, D1)."""
    return act.setting.code(figure.sheet, "force").dice - figure.turn.force_dice >= 2


def _reflexive_force(act: Act, figure: Figure) -> Pool:
    force = pool(act.state, figure, "force", "defence")._replace(related=True)
    return force.less("Reduce Range", figure.turn.force_dice).less("reflexive", 1)


def check_spending(act: Act, figure: Figure, dice: Pool, chosen: Reply) -> None:
    if chosen is JUST_ROLL:
        return
    if chosen.points and chosen.fate:
        raise Refused("One roll cannot have both Character Points and a Fate Point", "D6")
    if not 0 <= chosen.points <= most_points(act, dice):
        raise Refused(f"At most {most_points(act, dice)} Character Points go on this roll", "D6")
    if chosen.points > figure.sheet.character_points:
        raise Refused(f"{figure.name} has too few Character Points", "D6")
    if chosen.fate and not figure.sheet.fate_points:
        raise Refused(f"{figure.name} has no Fate Point", "D6")
    if chosen.augment and not can_augment(act, figure):
        raise Refused(f"A reflexive Augment needs 2D in {act.setting.title('force')}", "F3")


def _before_a_reflex(act: Act, figure: Figure, dice: Pool) -> Question:
    verb = "defends" if dice.purpose == "defence" else "resists"
    return Question(
        "",
        figure.id,
        "roll",
        f"{figure.name} {verb} with {dice.skill} {dice.code()}",
        dice.code(),
        points=min(figure.sheet.character_points, most_points(act, dice)),
        fate=figure.sheet.fate_points > 0,
        augment=can_augment(act, figure),
    )


def _typed_in(act: Act, step: str, figure: Figure, skill: str, code: DieCode, points: int) -> Throw | None:
    """The total of real dice, or None if the player would rather have this roll made for them."""
    extra = f" and {points} more Wild Dice" if points else ""
    text = f"Roll {code}{extra} for {figure.name}'s {skill}"

    def vet(reply: Reply) -> None:
        if reply.total is not None:
            check_typed(code, reply.total, points, act.setting.dice.wild)

    total = act.ask(f"{step}/dice", Question("", figure.id, "roll", text, code, real_dice=True), vet).total
    return None if total is None else Throw.typed_in(total)


def _record(act: Act, step: str, dice: Pool, code: DieCode, throw: Throw, chosen: Reply = JUST_ROLL) -> Roll:
    rolled = act.rolls[step] = Roll(
        dice.figure.id if dice.figure else None,
        dice.name,
        dice.skill,
        dice.purpose,
        code,
        throw,
        dice.penalties,
        dice.bonuses,
        chosen.fate,
        chosen.points,
        dice.secret,
    )
    act.keep(Rolled(rolled))
    return rolled
