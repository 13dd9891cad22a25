"""Free-form checks: a roll from the sheet, and the GM's call (A6, D3, D4)."""

from functools import partial

from studwise.errors import Refused
from studwise.model.commands import PLAIN, Effort
from studwise.model.commands.skills import CallCheck, RollSkill
from studwise.model.figure import HEROES, Figure
from studwise.model.rolls import Question
from studwise.model.setting import Setting
from studwise.rules.act import Act, Waiting, rule
from studwise.rules.acting import action_pool, augment_once_a_scene
from studwise.rules.rolls.contests import contest
from studwise.rules.rolls.helping import with_helpers
from studwise.rules.rolls.pools import Pool, pool
from studwise.rules.rolls.rolling import check_spending, must_have_a_die, roll, step_of


@rule(RollSkill)
def roll_skill(act: Act, command: RollSkill) -> None:
    figure = act.figure(command.figure)
    key = skill_key(act.setting, command.skill)
    act.effort = command.effort
    if command.effort.augment:
        if act.state.encounter:
            raise Refused("In a fight, Augment is an action: prepare it on your turn", "F2")
        augment_once_a_scene(act, figure)
    dice = action_pool(act, figure, key)
    must_have_a_die(act, dice)
    roll(act, dice)


@rule(CallCheck)
def call_check(act: Act, command: CallCheck) -> None:
    key = skill_key(act.setting, command.skill)
    figures = list({figure.id: figure for figure in map(act.figure, command.figures)}.values())
    if not figures:
        raise Refused("Say who is to roll")
    if command.helpers and len(figures) > 1:
        raise Refused("Helpers help one figure: call a check for each", "D4")
    against = _opposition(act, command, figures)
    questions: dict[str, Question] = {}
    for figure in figures:
        try:
            _check(act, command, figure, key, against)
        except Waiting as waiting:  # Everyone is asked at once.
            questions |= waiting.questions
    if questions:
        raise Waiting(questions)


def skill_key(setting: Setting, skill: str) -> str:
    """The key of a skill or an attribute, from that or from its name."""
    for key in (*setting.skills, *setting.attributes):
        if skill.casefold() in (key.casefold(), setting.title(key).casefold()):
            return key
    raise Refused(f"{setting.name} has no skill or attribute called {skill}", "C1")


def _opposition(act: Act, command: CallCheck, figures: list[Figure]) -> Pool | int:
    if command.against is None:
        return command.difficulty
    rival = act.figure(command.against)
    if any(figure.id == rival.id for figure in figures):
        raise Refused(f"{rival.name} cannot be on both sides of a check", "D3")
    key = skill_key(act.setting, command.skill)
    skill = act.setting.skills.get(key)
    theirs = skill_key(act.setting, command.against_skill or (skill and skill.opposed_by) or key)
    dice = pool(act.state, rival, theirs, "defence")._replace(secret=command.secret)
    # One roll stands against a whole group.
    return dice if len(figures) == 1 else roll(act, dice).total


def _check(act: Act, command: CallCheck, figure: Figure, key: str, against: Pool | int) -> None:
    dice = pool(act.state, figure, key)._replace(secret=command.secret)
    purpose = f" ({command.why})" if command.why else ""
    if dice.code().dice < 1:
        text = f"{figure.name} has less than 1D of {dice.skill}, and fails{purpose}."
        act.tell(text, figure, rule="D1", secret=command.secret)
        return
    act.effort = PLAIN
    dice = with_helpers(act, dice, key, command.helpers, by_gm=True)
    if command.ask and not command.secret and figure.side == HEROES and not figure.bot:
        text = f"{figure.name}: roll {dice.skill} {dice.code()}{purpose}"
        points = min(figure.sheet.character_points, act.setting.dice.points_per_roll)
        question = Question(
            "", figure.id, "roll", text, dice.code(), False, points, figure.sheet.fate_points > 0
        )
        reply = act.ask(f"{step_of(act, dice)}/called", question, partial(check_spending, act, figure, dice))
        act.effort = Effort(points=reply.points, fate=reply.fate)
    outcome = contest(act, dice, against)
    verb = "passes" if outcome.success else "fails"
    margin = f"by {abs(outcome.result_points)}" if outcome.result_points else "exactly"
    text = f"{figure.name} {verb} the {dice.skill} check{purpose} {margin}."
    act.tell(text, figure, detail=outcome.sum, rule="D3", secret=command.secret)
