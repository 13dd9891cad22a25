"""Character Points: awarding them, and spending them to get better (C4, T5)."""

from studwise.dice.code import MOST_DICE, DieCode
from studwise.errors import Refused
from studwise.model.commands.characters import Advance, Award, Learn
from studwise.model.events.characters import SheetSet
from studwise.model.figure import Figure
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.characters.roster import named_or_heroes
from studwise.rules.rolls.checks import skill_key

ONE_PIP = DieCode(0, 1)
MOST_POINTS = 100_000


def price(setting: Setting, sheet: Sheet, key: str) -> int:
    """What the next pip of a skill or an attribute costs. Less than a die counts as one."""
    dice = max(1, setting.code(sheet, key).in_pips // 3)
    return dice if key in setting.skills else dice * setting.hero.attribute_price


@rule(Advance)
def advance(act: Act, command: Advance) -> None:
    figure, setting = act.figure(command.figure), act.setting
    key = skill_key(setting, command.skill)
    raised = setting.code(figure.sheet, key) + ONE_PIP
    if any((code + ONE_PIP).dice > MOST_DICE for code in (raised, *figure.sheet.skills.values())):
        raise Refused(f"Nothing goes past {MOST_DICE}D", "C4")
    cost = price(setting, figure.sheet, key)
    sheet = _paid(act, figure, cost, f"A pip of {setting.title(key)}")
    if key in setting.skills:
        sheet = replace(sheet, skills=sheet.skills | {key: raised})
    else:
        # A skill is written as its full code, so it rises with its attribute, as Body Points do with Might.
        under = [
            skill
            for skill in sheet.skills
            if skill in setting.skills and setting.skills[skill].attribute == key
        ]
        sheet = replace(
            sheet,
            attributes=sheet.attributes | {key: raised},
            skills=sheet.skills | {skill: sheet.skills[skill] + ONE_PIP for skill in under},
            body_points=min(MOST_POINTS, sheet.body_points + (key == "might")),
        )
    act.emit(SheetSet(figure.id, sheet))
    text = f"{figure.name} raises {setting.title(key)} to {raised} for {_points(cost)}."
    act.tell(text, figure, rule="C4", secret=figure.mysterious)


@rule(Learn)
def learn(act: Act, command: Learn) -> None:
    figure, spell = act.figure(command.figure), act.setting.spells.get(command.spell)
    if spell is None or not act.setting.teleports:
        raise Refused(f"{act.setting.name} has no spell called {command.spell}", "T5")
    if command.spell in figure.sheet.spells:
        raise Refused(f"{figure.name} already knows {spell.name}", "T5")
    sheet = _paid(act, figure, spell.cost, spell.name)
    act.emit(SheetSet(figure.id, replace(sheet, spells=(*sheet.spells, command.spell))))
    act.tell(f"{figure.name} learns {spell.name} for {_points(spell.cost)}.", figure, rule="T5")


@rule(Award)
def award(act: Act, command: Award) -> None:
    points = act.setting.hero.award if command.character_points is None else command.character_points
    fate = command.fate_points
    prize = " and ".join(filter(None, (_points(points) * bool(points), _points(fate, "Fate") * bool(fate))))
    figures = named_or_heroes(act, command.figures)
    if not figures or not prize:
        raise Refused("An award needs some points, and someone to get them", "C4")
    for figure in figures:
        sheet = replace(
            figure.sheet,
            character_points=min(MOST_POINTS, figure.sheet.character_points + points),
            fate_points=min(MOST_POINTS, figure.sheet.fate_points + fate),
        )
        act.emit(SheetSet(figure.id, sheet))
        act.tell(f"{figure.name} is awarded {prize}.", figure, kind="gm", rule="C4")


def _paid(act: Act, figure: Figure, cost: int, what: str) -> Sheet:
    if act.state.encounter:
        act.forbid("Learning has to wait until the fight is over", "C4")
    held = figure.sheet.character_points
    if cost > held:
        act.forbid(f"{what} costs {_points(cost)}, and {figure.name} has {held}", "C4")
    return replace(figure.sheet, character_points=max(0, held - cost))


def _points(count: int, kind: str = "Character") -> str:
    return f"{count} {kind} Point{'s' * (count != 1)}"
