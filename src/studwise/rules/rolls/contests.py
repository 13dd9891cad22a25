"""A roll against a difficulty or another roll (D3), and its exact chance."""

from typing import NamedTuple

from studwise.dice.code import DieCode
from studwise.dice.odds import Odds, odds
from studwise.model.rolls import Roll, Term
from studwise.model.state import State
from studwise.rules.act import Act
from studwise.rules.rolls.pools import Pool, penalties
from studwise.rules.rolls.rolling import (
    Foreseen,
    boost,
    check_spending,
    must_have_a_die,
    prepared_augment,
    step_of,
    take_effort,
    throw_pool,
)


class Outcome(NamedTuple):
    roll: Roll
    against: Roll | int
    modifiers: tuple[Term, ...]
    difficulty: int

    @property
    def result_points(self) -> int:
        return self.roll.total - self.difficulty

    @property
    def success(self) -> bool:
        return self.roll.total >= self.difficulty

    @property
    def sum(self) -> str:
        """Such as "Shoot 17 against 14 (Acrobat 9, medium range +5)"."""
        against = self.against
        base = f"difficulty {against}" if isinstance(against, int) else f"{against.skill} {against.total}"
        parts = f" ({base}{signed(self.modifiers)})" if self.modifiers or not isinstance(against, int) else ""
        return f"{self.roll.skill} {self.roll.total} against {self.difficulty}{parts}"


def contest(
    act: Act, dice: Pool, against: Pool | int, modifiers: tuple[Term, ...] = (), floor: int | None = None
) -> Outcome:
    """Roll against a number or a pool, plus `modifiers` but never under `floor`. The initiator wins ties."""
    must_have_a_die(act, dice)
    margin = sum(term.amount for term in modifiers)
    if act.dice is None:
        raise _forecast(act, dice, against, modifiers, floor)

    step = step_of(act, dice)
    their_step = step_of(act, against) if isinstance(against, Pool) else ""
    throw_pool(act, dice, step)
    if isinstance(against, Pool):
        throw_pool(act, against, their_step)
    while True:
        theirs = against if isinstance(against, int) else act.rolls[their_step]
        difficulty = (theirs if isinstance(theirs, int) else theirs.total) + margin
        outcome = Outcome(
            act.rolls[step], theirs, modifiers, difficulty if floor is None else max(floor, difficulty)
        )
        sides = [(step, dice, max(0, -outcome.result_points))]
        if isinstance(against, Pool) and outcome.success:  # Whoever is behind is asked first.
            sides.insert(0, (their_step, against, outcome.roll.total - difficulty + 1))
        elif isinstance(against, Pool):
            sides.append((their_step, against, 0))
        if not any(boost(act, *side) for side in sides):
            return outcome


def pool_odds(state: State, dice: Pool, points: int = 0, fate: bool = False) -> Odds:
    bonus = sum(term.amount for term in dice.bonuses)
    if dice.figure:
        bonus += prepared_augment(dice.figure, dice)
    thrown = odds(dice.code(fate), state.setting.dice.wild, points)
    return thrown + bonus if bonus else thrown


def signed(terms: tuple[Term, ...]) -> str:
    return "".join(f", {why} {amount:+}".replace("-", "−") for why, amount in terms)


def _forecast(
    act: Act, dice: Pool, against: Pool | int, modifiers: tuple[Term, ...], floor: int | None
) -> Foreseen:
    helps = act.foreseen_help
    chosen = take_effort(act, dice)
    if dice.figure:
        check_spending(act, dice.figure, dice, chosen)
    ours = pool_odds(act.state, dice, chosen.points, chosen.fate)
    for related, difficulty, failure_subtracts in helps:
        ours = ours.helped_by(related, difficulty, failure_subtracts)
    if isinstance(against, int):
        theirs, shown = odds(DieCode(0, against)), f"difficulty {against}"
    elif against.figure and against.figure.mysterious:
        return Foreseen()
    else:
        theirs, shown = pool_odds(act.state, against), f"{against.skill} {against.code()}"
    detail = (
        f"{dice.skill} {dice.code(chosen.fate)}{penalties(dice.penalties)} against {shown}{signed(modifiers)}"
    )
    return Foreseen(ours.beats(theirs, sum(term.amount for term in modifiers), floor), detail)
