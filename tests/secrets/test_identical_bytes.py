"""Two games that differ only in a secret send a player the same bytes, until the secret is found.

For a longer run, set STUDWISE_EXAMPLES to the number of games to play for each secret.
"""

import asyncio
import os
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, Phase, event, given, settings
from hypothesis import strategies as st

from studwise.board.pose import Cell, Facing, Pose
from studwise.model.commands import (
    Effort,
    building,
    characters,
    fighting,
    movement,
    skills,
    smashing,
    story,
    table,
    turns,
    workshop,
)
from studwise.server.storage.home import Home
from tests.secrets import world
from tests.secrets.twins import Found, Page, Twins

EXAMPLES = int(os.environ.get("STUDWISE_EXAMPLES", "3"))
GUESSES = ["lurker", "niche", "snare", "boo", "minion", "chest", "door", "zee", "nobody"]
TELLING = [*sorted(world.TRAP), world.CHEST, world.NICHE, world.PILLAR, world.BURIED, *world.TILES]
TELLING += [
    Cell(*world.LURKING[:3]),
    Cell(*world.IN_THE_VAULT[:3]),
    Cell(7, 2, 2),
    Cell(12, 6, 4),
    Cell(15, 4, 1),
]


def any_cell(chance):
    if chance.random() < 0.3:
        return chance.choice(TELLING)
    return Cell(chance.randint(-8, 30), chance.randint(-2, 13), chance.choice((0, 1, 1, 1, 4, 7)))


def any_pose(chance):
    return Pose(*any_cell(chance), chance.choice(list(Facing)))


def any_id(twins, chance):
    """What a player knows of, or a lucky guess at what only one of the games holds."""
    state = twins.secret.game.state
    return chance.choice(
        [*GUESSES, *state.figures, *state.scene.fixtures, *state.scene.hazards, *state.scene.piles]
    )


def naming(hero, id_):
    """Every kind of order that takes an id."""
    plain = (
        *(fighting.Attack, fighting.HelpUp, smashing.Smash, smashing.Batter, smashing.Grab, story.TryCheck),
        *(skills.Influence, skills.Unlock, skills.Operate, skills.ThrowAt, skills.Shove, skills.Disarm),
        *(skills.PickPocket, characters.Loot, movement.UseDoor, movement.FormUp),
        *(building.Build, building.HelpBuild, building.Abandon, building.Repair, building.Embark),
        *(building.TakeControl, building.Race),
    )
    return [
        *(order(hero, id_) for order in plain),
        characters.Give(hero, "Blaster", id_),
        skills.Search(hero, effort=Effort(helpers=(id_,))),
        building.StartSite(hero, "ram", Cell(3, 5, 1), partners=(id_,)),
        turns.EndTurn(id_),
        table.Answer(f"{id_}:1"),
    ]


def walk(twins, hero, chance):
    plan = twins.ask("PlanWay", figure=hero, to=any_cell(chance))
    if plan and plan["command"]:
        twins.play(plan["command"])


def point(twins, hero, chance):
    target = any_cell(chance) if chance.random() < 0.6 else any_id(twins, chance)
    if offers := twins.ask("Offers", figure=hero, target=target):
        twins.play(chance.choice(offers)["command"])


def ponder(twins, hero, chance):
    twins.ask("Reach", figure=chance.choice((hero, any_id(twins, chance))))
    twins.ask("Pick", figure=any_id(twins, chance))
    twins.ask("OlderLines", before=chance.randint(0, 20))
    twins.ask("PlanWay", figure=hero, to=any_cell(chance))


def guess(twins, hero, chance):
    twins.play(chance.choice(naming(hero, any_id(twins, chance))))


def blunder(twins, hero, chance):
    """An order that no button offered."""
    to = any_pose(chance)
    orders = [order(hero, to) for order in (movement.Move, movement.Leap, movement.Grapple)]
    orders += [smashing.Smash(hero, Cell(*to[:3])), building.StartSite(hero, "ram", Cell(*to[:3]))]
    twins.play(chance.choice(orders))


def search(twins, hero, chance):
    twins.play(chance.choice((skills.Search, skills.Search, skills.Sneak))(hero))


def undo(twins, hero, chance):
    twins.play(table.Undo())


def reconnect(twins, hero, chance):
    twins.reconnect()


def carry_on(twins, hero, chance):
    state = twins.plain.game.state
    if state.questions:
        twins.gm(table.Answer(state.questions[0].id))
    elif state.encounter:
        twins.gm(turns.EndTurn(state.encounter.current))


def run_the_game(twins, hero, chance):
    spot = Cell(chance.randint(0, 2), 11, 1)
    commands = [
        turns.EndEncounter() if twins.plain.game.state.encounter else turns.StartEncounter(),
        movement.Move("minion", Pose(chance.randint(7, 10), chance.randint(9, 11), 1, Facing.N)),
        fighting.Attack("minion", hero, "Heavy blaster"),
        workshop.PlacePiece("3005", spot),
        skills.CallCheck((hero,), "search"),
    ]
    twins.gm(chance.choice(commands))


def think_again(twins, hero, chance):
    """The GM undoes the last command, unless that is the secret itself."""
    if twins.plain.last_command and twins.plain.last_command == twins.secret.last_command:
        twins.gm(table.Undo())
        if chance.random() < 0.5:
            twins.gm(table.Redo())


STEPS = [walk, walk, point, point, point, ponder, guess, blunder, search, undo, reconnect]
STEPS += [carry_on, carry_on, run_the_game, think_again]


def with_twins(secret, explored, seed, story):
    """The table sets timers, so it needs an event loop; nothing here waits, so none of them runs."""

    async def play(home):
        plain = rigged = world.start(explored or secret.needs_fog)
        for change in secret.rigged(plain):
            rigged = change.apply(rigged)
        seat = home.seats.opened_by(home.seats.join("Ann", "player"))
        pages = Page(home, plain, seat, seed), Page(home, rigged, seat, seed)
        with closing(pages[0].table), closing(pages[1].table):
            story(Twins(*pages, secret.found))

    with TemporaryDirectory() as folder, closing(Home(Path(folder))) as home:
        asyncio.run(play(home))


def plant(twins, secret):
    for command in secret.planted(world.start(False)):
        assert twins.secret.gm(command), command
    twins.compare()


@pytest.mark.parametrize("name", world.SECRETS)
@settings(
    max_examples=EXAMPLES,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(explored=st.booleans(), chance=st.randoms(use_true_random=True))
def test_v1_v2_a_secret_changes_no_byte_until_it_is_found(name, explored, chance):
    secret = world.SECRETS[name]

    def story(twins):
        # The secret comes between a move and its undoing.
        twins.play(movement.Move("pia", Pose(3, 3, 1, Facing.N)))
        plant(twins, secret)
        with suppress(Found):
            for _ in range(40):
                chance.choice(STEPS)(twins, chance.choice(("pia", "zee")), chance)
            twins.reconnect()
        event("messages compared", twins.messages // 20 * 20)

    with_twins(secret, explored, chance.randrange(1000), story)


@pytest.mark.parametrize("name", world.SECRETS)
def test_v1_no_preview_or_guessed_id_tells_of_a_secret(name):
    secret = world.SECRETS[name]._replace(found=world.never)

    def story(twins):
        twins.play(movement.Move("pia", Pose(3, 3, 1, Facing.N)))
        plant(twins, secret)
        twins.reconnect()
        assert twins.play(table.Undo())["type"] == "Done" or secret.needs_fog
        for cell in TELLING:
            twins.ask("PlanWay", figure="pia", to=cell)
            twins.ask("Offers", figure="pia", target=cell)
        plain, rigged = (page.game.state for page in twins.pages)
        hidden = {*rigged.figures, *rigged.scene.fixtures, *rigged.scene.hazards, *rigged.scene.triggers}
        for id_ in sorted(hidden - {*plain.figures, *plain.scene.fixtures}):
            twins.ask("Offers", figure="pia", target=id_)
            for order in naming("pia", id_):
                assert twins.play(order)["type"] == "Failed"

    with_twins(secret, False, 1, story)


def test_v1_the_comparison_notices_a_difference():
    trap = world.SECRETS["named trap"]._replace(found=world.never)
    with pytest.raises(AssertionError):
        with_twins(trap, False, 1, lambda twins: twins.play(movement.Move("pia", Pose(5, 5, 1, Facing.N))))
