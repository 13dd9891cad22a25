"""What a design costs, what it may not exceed, and how it is shared among Master Builders (B1, B5, B6)."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Any

from studwise.dice.code import DieCode
from studwise.model.device import Design
from studwise.model.rolls import Term
from studwise.model.setting import Setting
from studwise.model.sheet import NO_DICE, Gear, Look, Sheet
from studwise.model.value import replace

AVERAGE_DIE = 3.5


def bill(setting: Setting, design: Design) -> list[Term]:
    """What each thing costs, in pips. A skill pays only for what it adds to its attribute."""
    prices = setting.building
    lines = [
        Term("Body Points", design.body_points),
        Term("Move", design.move * prices.move),
        Term("Seats", design.seats * prices.seat),
        Term("Flight", design.flies * prices.flight),
        Term("Machine", design.machine * prices.machine),
        Term("Damage", design.damage.in_pips),
        Term("Armour", design.armour.in_pips),
        Term("Rope", -(-design.rope // prices.rope_per_pip)),
        *(Term(setting.title(key), code.in_pips) for key, code in design.attributes.items()),
        *(
            Term(setting.title(key), code.in_pips - _untrained(setting, design, key).in_pips)
            for key, code in design.skills.items()
        ),
    ]
    return [line for line in lines if line.amount]


def price(setting: Setting, design: Design) -> int:
    return sum(line.amount for line in bill(setting, design))


def suggested_difficulty(setting: Setting, pips: int) -> int:
    steps = sorted(setting.building.difficulties)
    return next((difficulty for over, difficulty in reversed(steps) if pips > over), steps[0][1])


def flaws(setting: Setting, design: Design) -> Iterator[str]:
    """Why nobody at all could build it."""
    for key in (design.attributes.keys() - setting.attributes) | (design.skills.keys() - setting.skills):
        yield f"{setting.name} has no such attribute or skill as {key}"
    if any(
        code.pips < 0 or code.dice < 0 for code in (design.damage, design.armour, *_codes(design).values())
    ):
        yield "A die code here cannot take pips away"
    for key, code in design.skills.items():
        if code < _untrained(setting, design, key):
            yield f"{setting.title(key)} cannot be lower than its attribute"
    least = setting.building.least_body_points
    if not design.hand_gear:
        if design.body_points < least:
            yield f"A device has at least {least} Body Points, and so has each of its parts"
        if design.rope:
            yield "Only hand gear can have a rope"
    elif (
        design.body_points
        or design.move
        or design.seats
        or design.flies
        or design.machine
        or design.attributes
    ):
        yield "Hand gear has only damage, armour, skill bonuses and rope"
    elif not price(setting, design):
        yield f"{design.name} does nothing yet: spend a pip on it"


def beyond(setting: Setting, design: Design, build: DieCode) -> str | None:
    """The skill or attribute, if any, that is above a builder's Build, such as "Smash 4D"."""
    over = (
        f"{setting.title(key)} {code}" for key, code in _codes(design).items() if code.in_pips > build.in_pips
    )
    return next(over, None)


def share_out(setting: Setting, design: Design, builds: Sequence[DieCode]) -> list[Design]:
    """A part for each builder, sized so that all should finish at about the same time."""
    easy = suggested_difficulty(setting, 0)
    paces = [max(1.0, AVERAGE_DIE * code.dice + code.pips - easy) for code in builds]
    least = setting.building.least_body_points
    parts = [Design("hull", body_points=least, colour=design.colour) for _ in builds]

    def soonest(extra: int, among: Sequence[int]) -> int:
        return min(among, key=lambda at: (price(setting, parts[at]) + extra) / paces[at])

    everyone = range(len(builds))
    for system in sorted(_systems(setting, design), key=lambda system: -price(setting, system)):
        able = [at for at in everyone if not beyond(setting, system, builds[at])]
        at = soonest(price(setting, system), able or everyone)
        parts[at] = _with(parts[at], system)
    for _ in range(design.body_points - least * len(builds)):
        at = soonest(1, everyone)
        parts[at] = replace(parts[at], body_points=parts[at].body_points + 1)
    return parts


def joined(parts: Sequence[Design]) -> Design:
    """One design that does all that the parts do."""
    body_points, seats = sum(part.body_points for part in parts), sum(part.seats for part in parts)
    return replace(reduce(_with, parts), body_points=body_points, seats=seats)


def gear_of(design: Design, bricks: int) -> Gear:
    return Gear(
        design.name,
        load=1,
        skill=design.weapon if design.damage else None,
        damage=design.damage,
        armour=design.armour,
        bonus=design.skills,
        rope=design.rope,
        bricks=bricks,
    )


def sheet_of(setting: Setting, design: Design, name: str, bricks: int) -> Sheet:
    weapon = Gear(_weapon_name(setting, design), skill=design.weapon, damage=design.damage)
    gear = [weapon] * bool(design.damage) + [Gear("Plating", armour=design.armour)] * bool(design.armour)
    look = Look("droid", 71, design.colour, 72, "none")
    return Sheet(
        name,
        design.attributes,
        design.skills,
        design.body_points,
        design.move,
        gear=tuple(gear),
        yields=bricks,
        look=look,
    )


def _weapon_name(setting: Setting, design: Design) -> str:
    return str(getattr(setting.building.weapons, design.weapon))


def _codes(design: Design) -> dict[str, DieCode]:
    return design.attributes | design.skills


def _untrained(setting: Setting, design: Design, key: str) -> DieCode:
    skill = setting.skills.get(key)
    return design.attributes.get(skill.attribute, NO_DICE) if skill else NO_DICE


def _systems(setting: Setting, design: Design) -> Iterator[Design]:
    """What cannot usefully be split: a gun stays with its aim, and a machine with its Smash."""
    skills = dict(design.skills)

    def taken(key: str) -> dict[str, DieCode]:
        return {key: skills.pop(key)} if key in skills else {}

    if design.machine:
        yield Design("smasher", machine=True, skills=taken("smash"))
    if design.damage:
        name = _weapon_name(setting, design).lower()
        yield Design(name, weapon=design.weapon, damage=design.damage, skills=taken(design.weapon))
    if design.move or design.seats or design.flies:
        yield Design(
            "engine", move=design.move, seats=design.seats, flies=design.flies, skills=taken("pilot")
        )
    if design.armour:
        yield Design("shield", armour=design.armour)
    if skills or design.attributes:
        yield Design("brain", attributes=design.attributes, skills=skills)


def _with(part: Design, system: Design) -> Design:
    blank = vars(Design(system.name))
    added: dict[str, Any] = {field: given for field, given in vars(system).items() if given != blank[field]}
    name = system.name if part.name == "hull" else part.name
    return replace(replace(part, **added), name=name, skills=part.skills | system.skills)
