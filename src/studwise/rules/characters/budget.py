"""A new hero's budget (C3)."""

from collections.abc import Iterator

from studwise.dice.code import DieCode
from studwise.model.budget import Budget
from studwise.model.setting import Setting
from studwise.model.sheet import NO_DICE, Sheet
from studwise.model.value import replace
from studwise.rules.movement.allowance import capacity, load, sheet_move


def budget(setting: Setting, sheet: Sheet) -> Budget:
    """What a sheet has left to spend, what is wrong with it, and the hero that it makes."""
    rules = setting.hero
    attributes_left = rules.attributes.in_pips - sum(code.in_pips for code in sheet.attributes.values())
    skills_left = rules.skills.in_pips - sum(max(0, pips) for pips in _training(setting, sheet).values())
    spells = sum(setting.spells[key].cost for key in set(sheet.spells) if key in setting.spells)
    problems = [*strangers(setting, sheet), *_out_of_bounds(setting, sheet)]
    if attributes_left < 0:
        problems.append(f"Attributes are {_dice(-attributes_left)} over the {rules.attributes} allowed")
    if skills_left < 0:
        problems.append(f"Skills are {_dice(-skills_left)} over the {rules.skills} allowed")
    if spells > rules.character_points:
        problems.append(
            f"The spells cost {spells} Character Points, and a new hero has {rules.character_points}"
        )
    if len(sheet.gear) > rules.gear:
        problems.append(f"A new hero carries at most {rules.gear} things")
    problems += [
        f"{item.name} is not gear of {setting.name}"
        for item in sheet.gear
        if item not in setting.gear.values()
    ]

    hero = replace(
        sheet,
        attributes={key: DieCode.from_pips(code.in_pips) for key, code in sheet.attributes.items()},
        skills={key: DieCode.from_pips(code.in_pips) for key, code in sheet.skills.items()},
        body_points=max(1, rules.body_points + setting.code(sheet, "might").in_pips),
        move=None,
        character_points=max(0, rules.character_points - spells),
        fate_points=rules.fate_points,
        spells=tuple(dict.fromkeys(sheet.spells)),
        one_action=False,
        yields=0,
        yields_random=None,
        special_piece="",
    )
    if _is_ready_made(setting, sheet):
        hero, problems = sheet, []
    move, laden, strength = sheet_move(setting, hero), load(hero), capacity(setting, hero)
    return Budget(attributes_left, skills_left, tuple(problems), hero, move, laden, strength)


def strangers(setting: Setting, sheet: Sheet) -> Iterator[str]:
    """Whatever on a sheet the setting has never heard of."""
    for kind, keys, known in (
        ("attribute", sheet.attributes, setting.attributes),
        ("skill", sheet.skills, setting.skills),
        ("spell", sheet.spells, setting.spells),
    ):
        yield from (f"{setting.name} has no {kind} called {key}" for key in keys if key not in known)


def _out_of_bounds(setting: Setting, sheet: Sheet) -> Iterator[str]:
    rules = setting.hero
    for key, attribute in setting.attributes.items():
        least = NO_DICE if attribute.extranormal else rules.least_attribute
        if not least.in_pips <= setting.code(sheet, key).in_pips <= rules.most_attribute.in_pips:
            yield f"{attribute.name} must be from {least} to {rules.most_attribute}"
    for key, pips in _training(setting, sheet).items():
        if not 0 <= pips <= rules.most_skill.in_pips:
            attribute_name = setting.title(setting.skills[key].attribute)
            yield f"{setting.title(key)} must be from 0D to {rules.most_skill} above {attribute_name}"


def _training(setting: Setting, sheet: Sheet) -> dict[str, int]:
    """The pips that each skill has over its attribute."""
    return {
        key: code.in_pips - setting.code(sheet, setting.skills[key].attribute).in_pips
        for key, code in sheet.skills.items()
        if key in setting.skills
    }


def _is_ready_made(setting: Setting, sheet: Sheet) -> bool:
    """One of the setting's own heroes, however named and dressed."""
    return any(
        replace(sheet, name=hero.name, look=hero.look, about=hero.about, notes=hero.notes) == hero
        for hero in setting.heroes.values()
    )


def _dice(pips: int) -> str:
    return str(DieCode.from_pips(pips)) if pips > 2 else f"{pips} pip{'s' * (pips > 1)}"
