"""The price, the time and the ghost of something that might be built."""

import math
from collections.abc import Sequence
from contextlib import suppress

from studwise.errors import Refused
from studwise.model.bricks import Part, Site
from studwise.model.commands.building import Invent, StartSite
from studwise.model.figure import Figure, id_of
from studwise.model.offers import Refusal
from studwise.model.quotes import BlueprintCard, PartQuote, Quote
from studwise.model.state import State
from studwise.rules.act import Act
from studwise.rules.building.designs import bill
from studwise.rules.building.sites import parts_for, site_for
from studwise.rules.knowledge import known
from studwise.rules.rolls.estimates import about, turns_to_build
from studwise.rules.rolls.pools import pool


def quote(state: State, command: StartSite | Invent, placed: bool = True) -> Quote:
    """Unless it is `placed`, the board is left out of it. A design that is refused is still priced."""
    act = Act(known(state, state.figure(command.figure).side), None)
    try:
        site = site_for(act, command, placed)
    except Refused as refusal:
        parts: Sequence[Part] = ()
        with suppress(Refused):
            parts = _anyway(act, command)
        return _priced(act.state, parts, None, Refusal(refusal.reason, refusal.rule))
    return _priced(act.state, site.parts, site, None)


def blueprint_cards(state: State, figure: Figure, partners: Sequence[str] = ()) -> list[BlueprintCard]:
    """The partners share in whatever has parts to share."""
    cards = []
    for key, blueprint in state.setting.blueprints.items():
        shared = blueprint.design is not None and not blueprint.design.hand_gear
        command = StartSite(figure.id, key, partners=tuple(partners) if shared else ())
        cards.append(BlueprintCard(key, quote(state, command, placed=False)))
    return cards


def _anyway(act: Act, command: StartSite | Invent) -> Sequence[Part]:
    if isinstance(command, Invent):
        builders = [id_of(share.builder) for share in command.parts]
        return parts_for(act.setting, builders, [share.design for share in command.parts])
    blueprint = act.setting.blueprints.get(command.blueprint)
    if blueprint is None or blueprint.design is None:
        return ()
    return parts_for(act.setting, [id_of(command.figure)], [blueprint.design], blueprint.model)


def _priced(state: State, parts: Sequence[Part], site: Site | None, refusal: Refusal | None) -> Quote:
    turns = [_turns(state, part) for part in parts]
    quotes = (
        PartQuote(
            tuple(bill(state.setting, part.design)) if part.design else (),
            part.cost,
            part.difficulty,
            about(time),
        )
        for part, time in zip(parts, turns, strict=True)
    )
    model = tuple(piece for part in parts for piece in part.model)
    time = about(max(turns)) if turns else ""
    return Quote(sum(part.cost for part in parts), time, tuple(quotes), model, site, refusal)


def _turns(state: State, part: Part) -> float:
    builder = state.figures.get(part.builder)
    if builder is None:
        return math.inf
    return turns_to_build(state.setting, pool(state, builder, "build").code(), part.difficulty, part.cost)
