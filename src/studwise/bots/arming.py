"""A builder making itself a better weapon, and using the devices that it works."""

from studwise.bots.attacking import Blow, best_blow
from studwise.bots.forcing import legal, turns_to_gather
from studwise.bots.prowess import prowess, usual
from studwise.errors import Refused
from studwise.model.commands import Command
from studwise.model.commands.building import Build, StartSite
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.building.operating import devices_of
from studwise.rules.building.sites import site_for

MOST_TURNS = 3
"""A fight is too short for anything that takes longer to pay."""


def build_a_weapon(knowledge: State, figure: Figure) -> Command | None:
    """The hardest-hitting blueprint that the stock pays for, if it beats what the figure has."""
    stock = knowledge.stock.get(figure.side, 0)
    for site in knowledge.scene.sites.values():
        if not site.structure and site.parts[0].builder == figure.id:
            command = Build(figure.id, site.id)
            return command if site.parts[0].lacking <= stock and legal(knowledge, command) else None
    if not stock or devices_of(knowledge, figure):
        return None
    arms = prowess(knowledge, figure)
    held = {item.skill: item.damage for item in figure.sheet.gear}
    offers = []
    for key, blueprint in knowledge.setting.blueprints.items():
        design = blueprint.design
        if design is None or not design.damage:
            continue
        if design.hand_gear and design.weapon == "scuffle":
            if not arms.ranged and ("scuffle" not in held or held["scuffle"] < design.damage):
                offers.append((design.damage, key))
        elif arms.ranged is None or usual(design.damage) > arms.ranged.damage:
            offers.append((design.damage, key))
    for _, key in sorted(offers, reverse=True):
        start = StartSite(figure.id, key)
        try:
            part = site_for(Act(knowledge, None), start).parts[0]
        except Refused:
            continue
        turns = turns_to_gather(knowledge, figure, "build", part.difficulty, part.cost)
        if part.cost <= stock and turns <= MOST_TURNS and legal(knowledge, start):
            return start
    return None


def fire_a_device(knowledge: State, figure: Figure, foes: list[Figure], own: Blow | None) -> Command | None:
    """A device's shot uses its operator's action, so it must be the better one (B7)."""
    for device in devices_of(knowledge, figure):
        blow = best_blow(knowledge, replace(device, turn=figure.turn), foes)
        if blow and (own is None or blow.worth > own.worth):
            command = blow._replace(twice=False).command(device)
            if legal(knowledge, command):
                return command
    return None
