"""What the skills do on the board (A6, C2). Dice show 3 unless a test says otherwise."""

from itertools import product

import pytest

from studwise.board.pose import Cell
from studwise.board.routes import route_near
from studwise.board.sight import distance
from studwise.dice.odds import odds
from studwise.dice.roll import Dice
from studwise.model.commands.characters import Loot
from studwise.model.commands.fighting import Attack
from studwise.model.commands.movement import Move
from studwise.model.commands.skills import (
    Influence,
    Operate,
    PickPocket,
    RollSkill,
    Search,
    Shove,
    Sneak,
    Unlock,
)
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet
from studwise.model.scene import Fixture, Hazard, Link
from tests.tables import player, refused, rolls, space_bricks, table

ROOM = """
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . b .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . 1 . . . . . . . . . 2 . . .
    . . . . . . . . . . . . . . . .
    . . a . . t . T T . . . . . . .
    . . . . . . . T T . . . . . . .
"""
CORNER = """
    . . . . . . . . . . m . . n . .
    . . . . . . . . . . . . . . . .
    . # # # # # # # # # # # # # # #
    . . . . . . . . . . . . . . # .
    . . . a . z . . . . . . . . # .
"""


def mark(game, id_, kind, x, **fields):
    """Make the column of bricks at `x` a fixture."""
    board = game.state.scene.board
    pieces = tuple(
        piece.id for piece in board.pieces.values() if (piece.x, piece.y) == (x, 3) and piece.h > 0
    )
    return game.rig(FixtureSet(id_, Fixture(id_, kind, id_, pieces, **fields)))


def trap(game, **fields):
    return game.rig(HazardSet("pit", Hazard("pit", "trap", frozenset({game.cell("t")}), **fields)))


def press(game, who, target, label):
    (offer,) = [offer for offer in game.offers(who, target) if offer.label == label]
    assert offer.refusal is None
    return game.play(offer.command)


def fixture(game, id_):
    return game.state.scene.fixtures[id_]


def test_a6_influence_is_bluster_and_then_charm():
    game = table(oma=None, pia=None, minion=None)
    press(game, "oma", "minion", "Frighten")
    assert [roll.skill for roll in rolls(game)] == ["Bluster", "Bluster", "Charm", "Courage"]
    assert game.log()[-1].text == "Minion is frightened (result points: 8)."
    game.faces(2, 1, 5, 5).play(Influence("pia", "minion"))
    assert game.log()[-1].text == "Minion pays no heed to Pia."


def test_a6_the_chance_of_influence_is_that_of_both_rolls():
    (offer,) = [
        offer for offer in table(oma=None, minion=None).offers("oma", "minion") if offer.icon == "charm"
    ]
    assert offer.chance == pytest.approx(odds("4D+1").beats(odds("2D")) * odds("4D+2").beats(odds("2D")))


def test_t2_a_tap_on_any_stud_of_a_tile_puts_both_feet_on_it():
    game = table(ROOM, zee="b")
    for x, y in product((7, 8), (0, 1)):
        feet = game.plan("zee", Cell(x, y, 1)).command.to.feet
        assert set(feet) <= set(product((7, 8), (0, 1)))


def test_a6_a_sneak_is_hidden_until_it_attacks():
    game = table(zee=None, boss=None)
    press(game, "zee", "zee", "Sneak")
    with refused(None, "no such figure"):
        game.play(Attack("boss", "zee"))
    game.play(Attack("zee", "boss", "Blaster"))
    assert not game.figure("zee").hidden


@pytest.mark.parametrize(("faces", "hidden"), [((), True), ((2, 1, 1, 1, 1, 5, 5), False)])
def test_a6_a_sneak_rolls_again_for_a_new_watcher_and_only_then(faces, hidden):
    game = table(CORNER, faces=faces, zee="a", minion="m")
    game.play(Sneak("zee"))
    game.play(Move("zee", game.pose("z")))
    assert rolls(game) == []
    game.play(Move("zee", game.pose("n")))
    game.play(Move("zee", game.pose("n", "E")))
    assert ([roll.skill for roll in rolls(game)], game.figure("zee").hidden) == (["Sneak", "Search"], hidden)


def test_a6_a_formation_rolls_once_its_best_sneak_less_a_die_against_the_best_search():
    game = table(pia=None, zee=None, minion=None, boss=None)
    game.change("pia", formation="f").change("zee", formation="f")
    game.change_sheet("boss", skills=space_bricks().heroes["zee"].skills).play(Sneak("pia"))
    assert [(roll.name, str(roll.code)) for roll in rolls(game)] == [("Zee", "4D"), ("Boss", "4D")]
    assert game.figure("pia").hidden and game.figure("zee").hidden


def test_a6_a_foes_sneak_is_rolled_in_secret():
    game = table(pia=None, minion=None, faces=(5, 5))
    game.play(Sneak("minion"))
    assert (game.log(players=True), list(game.view(player("pia")).figures)) == ([], ["pia"])


def secrets(difficulty):
    game = table(ROOM, zee="a", minion="t").change("minion", hidden=True)
    tile = game.state.scene.board.piece_at((7, 0, 0)).id
    trap(
        mark(game, "lever", "switch", 2, hidden=True, difficulty=difficulty),
        hidden=True,
        difficulty=difficulty,
    )
    return game.rig(LinkSet(tile, Link(tile, tile)))


def test_a6_t3_search_finds_figures_traps_fixtures_and_live_tiles():
    game = secrets(12).faces(5, 5, 5, 5)
    press(game, "zee", "zee", "Search")
    view = game.view(player("zee"))
    assert (
        game.log(players=True)[-1].text
        == "Zee searches, and finds Minion, a trap, lever, a live teleport tile."
    )
    assert (len(view.figures), len(view.hazards), len(view.fixtures), len(view.links)) == (2, 1, 1, 1)


def test_a6_a_search_that_finds_nothing_looks_the_same_whatever_is_there():
    seen = []
    for game in (secrets(100), table(ROOM, zee="a")):
        game.change_scene(links={}).change_sheet("zee", skills={})
        if "minion" in game.state.figures:
            game.change_sheet("minion", skills={"sneak": space_bricks().hero.attributes})
        game.dice = Dice(1)
        offers = game.offers("zee", "zee")
        game.play(Search("zee"))
        game.play(RollSkill("zee", "shoot"))
        seen.append((offers, game.log(players=True), game.view(player("zee"))))
    assert seen[0] == seen[1]


def test_a6_outside_initiative_each_figure_searches_a_place_once():
    game = table(ROOM, zee="a", pia="t")
    game.play(Search("zee"))
    with refused("A6", "already searched"):
        game.play(Search("zee"))
    game.play(Search("pia"))
    game.play(Move("zee", game.pose("b")))
    game.play(Search("zee"))
    game.in_turns().play(Search("zee"))


def test_a6_systems_opens_a_lock_and_then_the_chest_can_be_emptied():
    sabre = space_bricks().gear["sabre"]
    game = mark(table(ROOM, pia="a"), "chest", "loot", 12, locked=True, difficulty=15, loot=(sabre,))
    with refused("A2", "too far"):
        game.play(Unlock("pia", "chest"))
    press(game.faces(2), "pia", "chest", "Unlock")
    with refused("A6", "locked"):
        game.play(Loot("pia", "chest"))
    press(game, "pia", "chest", "Unlock")
    press(game, "pia", "chest", "Look inside")
    assert (game.figure("pia").sheet.gear[-1], fixture(game, "chest").loot) == (sabre, ())


@pytest.mark.parametrize(
    ("kind", "label", "skill"), [("switch", "Flip", "Systems"), ("machine", "Start", "Operations")]
)
def test_a6_switches_and_machines_work_doors_and_turn_off_traps(kind, label, skill):
    game = mark(table(ROOM, pia="a"), "it", kind, 2, works=("gate", "pit"))
    trap(mark(game, "gate", "door", 12, locked=True), hidden=True)
    press(game, "pia", "it", label)
    assert (rolls(game)[0].skill, fixture(game, "gate").open, game.state.scene.hazards) == (skill, True, {})
    assert not any("trap" in line.text for line in game.log(players=True))
    game.play(Operate("pia", "it"))
    assert not fixture(game, "gate").open


def test_a6_throwing_hits_a_far_switch_and_the_force_reaches_it():
    game = mark(table(ROOM, brok="a", oma="t"), "lever", "switch", 12, difficulty=4)
    press(game, "brok", "lever", "Throw at it")
    assert fixture(game, "lever").open
    press(game, "oma", "lever", "Flip from afar")
    assert not fixture(game, "lever").open


def test_a6_a_hidden_fixture_cannot_be_worked():
    game = mark(table(ROOM, pia="a"), "lever", "switch", 2, hidden=True)
    assert game.offers("pia", "lever") == []
    with refused("A6", "no such switch"):
        game.play(Operate("pia", "lever"))


def test_a6_craftiness_disarms_a_trap():
    game = trap(table(ROOM, zee="a"), difficulty=15)
    press(game, "zee", game.cell("t"), "Disarm")
    assert game.state.scene.hazards == {}


def test_a6_craftiness_picks_a_pocket_unless_it_is_noticed():
    game = table(zee=None, minion=None).change("zee", hidden=True)
    game.faces(2, 1, 1, 1, 1, 5, 5).play(PickPocket("zee", "minion"))
    assert (game.figure("zee").hidden, len(game.figure("minion").sheet.gear)) == (False, 1)
    press(game, "zee", "minion", "Pick pocket")
    assert (game.figure("zee").sheet.gear[-1].name, game.figure("minion").sheet.gear) == ("Heavy blaster", ())


def test_a6_smash_shoves_a_prop_until_something_stops_it():
    game = mark(table(ROOM, brok="a"), "rock", "prop", 2)
    with refused("A6", "cannot be shoved"):
        game.play(Shove("brok", "rock"))
    press(mark(game, "rock", "prop", 2, shovable=True), "brok", "rock", "Shove")
    board = game.state.scene.board
    assert [board.solid((2, y, 1)) for y in (3, 4, 5)] == [False, False, True]

    game = mark(table(ROOM, brok="a", minion="b"), "rock", "prop", 2, shovable=True)
    game.change("minion", pose=game.pose("a")._replace(y=4)).play(Shove("brok", "rock"))
    assert game.state.scene.board.solid((2, 3, 1))
    assert "in the way" in game.log()[-1].text


def test_c2_without_a_board_things_are_worked_by_their_names():
    game = table(pia=None).rig(FixtureSet("pump", Fixture("pump", "machine", "the pump")))
    press(game, "pia", "pump", "Start")
    assert game.log()[-1].text == "Pia starts the pump."


def test_a_walk_up_can_lead_to_a_single_piece():
    game = table(ROOM, pia="a")
    board = game.state.scene.board
    brick = board.piece_at(Cell(12, 3, 4))
    assert distance(route_near(board, game.pose("a"), brick, 3).end, brick) <= 3
