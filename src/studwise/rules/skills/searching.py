"""Search (A6, T3). To a player, finding nothing looks the same whether or not anything is there."""

from collections.abc import Iterator

from studwise.board.pose import Cell, Pose
from studwise.board.sight import distance, sees
from studwise.board.teleports import top
from studwise.dice.roll import Dice
from studwise.model.commands.skills import Search
from studwise.model.events.characters import Concealed, Searched
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet
from studwise.model.figure import HEROES, Figure
from studwise.model.offers import Offer
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act, rule
from studwise.rules.acting import action_pool, take_action
from studwise.rules.fighting.aiming import Spot
from studwise.rules.movement.hazards import hazard_name
from studwise.rules.offering import offering
from studwise.rules.reaching import fixture_box
from studwise.rules.rolls.pools import pool
from studwise.rules.rolls.rolling import must_have_a_die, roll


@rule(Search)
def search(act: Act, command: Search) -> None:
    figure = take_action(act, command)
    if act.state.encounter is None:
        if any(scene == act.state.scene.id and _same_place(act, figure, at) for scene, at in figure.searched):
            act.forbid(f"{figure.name} has already searched here", "A6")
        act.emit(Searched(figure.id, act.state.scene.id, figure.pose))
    dice = action_pool(act, figure, "search")
    must_have_a_die(act, dice)
    total = roll(act, dice).total
    found = list(_find_figures(act, figure, total))
    if figure.side == HEROES:  # The GM's sides know the place already.
        found += _find_things(act, figure, total)
    act.tell(f"{figure.name} searches, and finds {', '.join(found) or 'nothing'}.", figure, rule="A6")


@offering
def offer_search(state: State, figure: Figure, pointed: str | Cell) -> Iterator[Offer]:
    if pointed == figure.id and not figure.device:
        note = f"within {state.setting.fight.search} studs" if figure.pose else ""
        yield Offer(state.setting.title("search"), "search", Search(figure.id), note=note)


def _find_figures(act: Act, figure: Figure, total: int) -> Iterator[str]:
    # The hidden roll dice of their own, so that a seeded game's later rolls do not betray them.
    table_dice = act.dice
    assert table_dice is not None
    act.dice = Dice(table_dice.pick(0, 2**32))
    for other in list(act.state.figures.values()):
        if other.hidden and other.side != figure.side and _near(act, figure, other.pose):
            sneak = pool(act.state, other, "sneak", "defence")._replace(secret=True)
            if total >= roll(act, sneak).total:
                act.emit(Concealed(other.id, False))
                yield other.name
    act.dice = table_dice


def _find_things(act: Act, figure: Figure, total: int) -> Iterator[str]:
    scene = act.state.scene
    for hazard in scene.hazards.values():
        if not hazard.hidden or total < hazard.difficulty:
            continue
        if scene.board is None or any(_near(act, figure, cell) for cell in hazard.cells):
            act.emit(HazardSet(hazard.id, replace(hazard, hidden=False)))
            yield hazard_name(hazard)
    for fixture in scene.fixtures.values():
        if fixture.hidden and total >= fixture.difficulty and _near(act, figure, fixture_box(scene, fixture)):
            act.emit(FixtureSet(fixture.id, replace(fixture, hidden=False)))
            yield fixture.name
    if scene.board and act.setting.teleports and total >= act.setting.fight.find_teleport:
        for link in scene.links.values():
            tile = scene.board.pieces.get(link.tile)
            if link.hidden and tile:
                cover = scene.board.piece_at(top(tile))
                if _near(act, figure, cover or tile):
                    act.emit(LinkSet(link.tile, replace(link, hidden=False)))
                    yield "a covered teleport tile" if cover else "a live teleport tile"


def _near(act: Act, figure: Figure, spot: Spot) -> bool:
    board = act.state.scene.board
    if board is None:
        return True
    if figure.pose is None or spot is None:
        return False
    return distance(figure.pose, spot) <= act.setting.fight.search and sees(board, figure.pose, spot)


def _same_place(act: Act, figure: Figure, earlier: Pose | None) -> bool:
    if figure.pose is None or earlier is None:
        return True
    return distance(figure.pose, earlier) <= act.setting.fight.search / 2 and _near(act, figure, earlier)
