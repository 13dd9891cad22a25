import pytest

from studwise.dice.code import DieCode
from studwise.model.commands.characters import (
    AddFigure,
    AddHero,
    Advance,
    Award,
    Describe,
    Drop,
    EditFigure,
    Give,
    Learn,
    Loot,
    RemoveFigure,
)
from studwise.model.commands.skills import RollSkill
from studwise.model.sheet import Gear, Look, Sheet
from studwise.model.value import replace
from studwise.rules.characters.budget import budget
from tests.tables import player, refused, rolls, space_bricks, table

YARD = """
    . . . . . . . . . . . .
    . . . . . . . . . m . .
    . . . . . . . . . . . .
    . a . b . . . . . . . .
"""


def codes(**written):
    return {key: DieCode.parse(code) for key, code in written.items()}


KIT = Sheet("Kit", codes(might="3D+1", agility="3D", wit="3D", tech="2D+2"), codes(shoot="5D", search="4D"))


def test_c1_sixteen_skills_and_an_untrained_one_rolls_its_attribute():
    game = table(pia=None)
    attributes = [skill.attribute for skill in space_bricks().skills.values()]
    assert attributes == ["might"] * 4 + ["agility"] * 4 + ["wit"] * 4 + ["tech"] * 4
    for skill in ("sneak", "Agility", "Build"):
        game.play(RollSkill("pia", skill), player("pia"))
    assert [str(roll.code) for roll in rolls(game)] == ["3D", "3D", "6D"]
    with refused("C1", "no skill or attribute called juggle"):
        game.play(RollSkill("pia", "juggle"))


def test_c3_the_budget_says_what_is_left_and_works_out_the_rest():
    made = budget(
        space_bricks(), replace(KIT, body_points=99, character_points=99, move=50, spells=("blink",))
    )
    assert (made.attributes_left, made.skills_left, made.problems) == (0, 12, ())
    hero = made.hero
    assert (hero.body_points, hero.character_points, hero.fate_points, made.move) == (30, 0, 1, 10)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"attributes": KIT.attributes | codes(force="+1")}, "Attributes are 1 pip over the 12D allowed"),
        ({"attributes": KIT.attributes | codes(might="4D+1", tech="1D")}, "Might must be from 1D to 4D"),
        ({"attributes": KIT.attributes | codes(tech="+2")}, "Tech must be from 1D to 4D"),
        ({"skills": codes(shoot="5D+1")}, "Shoot must be from 0D to 2D above Agility"),
        ({"skills": codes(shoot="2D")}, "Shoot must be from 0D to 2D above Agility"),
        (
            {"skills": codes(shoot="5D", sneak="5D", search="5D", charm="5D")},
            "Skills are 1D over the 7D allowed",
        ),
        ({"skills": codes(juggle="3D")}, "Space Bricks has no skill called juggle"),
        ({"gear": (Gear("Blaster", 0, "shoot", DieCode(20)),)}, "Blaster is not gear of Space Bricks"),
        ({"spells": ("party-blink",)}, "The spells cost 10 Character Points, and a new hero has 5"),
    ],
)
def test_c3_a_players_hero_keeps_the_budget(changes, problem):
    sheet = replace(KIT, **changes)
    assert budget(space_bricks(), sheet).problems == (problem,)
    with refused("C3"):
        table().play(AddHero(sheet), player())


@pytest.mark.parametrize("key", space_bricks().heroes)
def test_c3_the_ready_heroes_spend_the_budget_exactly(key):
    sheet = space_bricks().heroes[key]
    made = budget(space_bricks(), replace(sheet, body_points=1))
    assert (made.attributes_left, made.skills_left, made.problems) == (0, 0, ())
    assert made.hero.body_points == sheet.body_points
    assert budget(space_bricks(), replace(sheet, name="Mine")).hero.character_points == 5


def test_c3_a_new_hero_takes_a_free_start_and_joins_a_running_fight():
    game = table(YARD, pia="a", minion="m").in_turns()
    game.change_scene(starts=(game.pose("a"), game.pose("b"))).play(AddHero(KIT), player())
    kit = game.figure("Kit")
    assert (kit.pose, kit.orders.offer_points, game.state.encounter.order[-1]) == (
        game.pose("b"),
        True,
        kit.id,
    )
    with refused(None, "already a hero called"):
        game.play(AddHero(KIT))


def test_c3_the_gms_characters_have_no_budget():
    game, giant = table(), Sheet("Giant", codes(might="20D"), body_points=500)
    with refused(None, "Only the GM"):
        game.play(AddFigure(giant), player())
    game.play(AddFigure(giant))
    assert game.figure("Giant").sheet == giant


def test_foes_dropped_into_a_fight_get_names_and_places_of_their_own():
    game = table(YARD, pia="a", minion="m").in_turns()
    game.play(AddFigure("minion", 2, near=game.pose("m")))
    game.play(AddFigure("boss", hidden=True))
    figures = game.state.figures.values()
    assert [figure.name for figure in figures] == ["Pia", "Minion", "Minion 2", "Minion 3", "Boss"]
    assert len({foot for figure in figures for foot in figure.pose.feet}) == 10
    assert len(game.state.encounter.order) == 4
    assert not any("Boss" in line.text for line in game.log(players=True))
    with refused(None, "no foe called dragon; it has minion"):
        game.play(AddFigure("dragon"))


def test_hidden_foes_are_numbered_too_but_leave_no_gap_among_those_in_view():
    game = table()
    game.play(AddFigure("minion", 2, hidden=True))
    game.play(AddFigure("minion"))
    assert [figure.name for figure in game.state.figures.values()] == ["Minion 1", "Minion 2", "Minion"]


def test_the_gm_edits_any_number_and_the_figure_follows():
    game = table(YARD, pia="a", minion="m")
    game.play(EditFigure("minion", damage=99))
    assert (game.figure("minion").out, game.figure("minion").damage) == ("knocked_apart", 10)
    game.play(
        EditFigure("minion", sheet=replace(game.figure("minion").sheet, body_points=25), mysterious=True)
    )
    assert (game.figure("minion").out, game.figure("minion").body_left) == (None, 15)
    assert game.view(player("pia")).figures["minion"].standing is None
    assert game.log(players=True) == []


def test_removing_the_figure_whose_turn_it_is_passes_the_turn():
    game = table(minion=None, pia=None, boss=None).in_turns()
    game.play(RemoveFigure("minion"))
    assert (game.state.encounter.order, game.state.encounter.current) == (("pia", "boss"), "pia")


def test_a_player_names_and_dresses_their_own_hero():
    game = table(pia=None, zee=None)
    game.play(Describe("pia", name="Pía", look=Look(headgear="crown")), player("pia"))
    assert game.figure("pia").sheet == replace(
        space_bricks().heroes["pia"], name="Pía", look=Look(headgear="crown")
    )
    with refused(None, "not yours"):
        game.play(Describe("zee", notes="mine"), player("pia"))


def test_c4_a_pip_costs_the_skills_whole_dice_and_ten_times_that_for_an_attribute():
    game = table(pia=None)
    game.play(Advance("pia", "shoot"), player("pia"))
    assert (str(game.figure("pia").sheet.skills["shoot"]), game.figure("pia").sheet.character_points) == (
        "4D+1",
        1,
    )
    with refused("C4", "costs 20 Character Points, and Pia has 1"):
        game.play(Advance("pia", "might"))
    game.play(Award(character_points=19))
    game.play(Advance("pia", "might"))
    sheet = game.figure("pia").sheet
    assert (str(sheet.attributes["might"]), str(sheet.skills["smash"])) == ("2D+2", "3D+2")
    assert (sheet.body_points, sheet.character_points) == (28, 0)


def test_c4_a_game_night_awards_3_to_each_hero():
    game = table(pia=None, zee=None, minion=None)
    game.play(Award())
    assert [figure.sheet.character_points for figure in game.state.figures.values()] == [8, 8, 0]
    with refused("C4", "until the fight is over"):
        game.in_turns().play(Advance("pia", "shoot"))


def test_t5_the_spells_are_learned_separately_for_5_and_10():
    game = table(pia=None)
    game.play(Learn("pia", "blink"))
    with refused("C4", "costs 10"):
        game.play(Learn("pia", "party-blink"))
    assert (game.figure("pia").sheet.spells, game.figure("pia").sheet.character_points) == (("blink",), 0)


def test_gear_is_given_dropped_and_picked_up_within_touch():
    game = table(YARD, pia="a", zee="b", minion="m").change("minion", out="knocked_apart")
    pieces = game.state.scene.board.pieces.keys()
    game.play(Give("pia", "Wrench", "zee"))
    game.play(Drop("zee", "Grapple"))
    (bundle,) = game.state.scene.fixtures
    assert len(game.state.scene.board.pieces) == len(pieces) + 1
    game.play(game.offers("pia", bundle)[0].command)
    with refused("A2"):
        game.play(Loot("pia", "minion"))
    (take,) = [offer for offer in game.offers("pia", "minion") if offer.icon == "loot"]
    game.play(take.command)
    assert [item.name for item in game.figure("pia").sheet.gear] == ["Blaster", "Grapple", "Heavy blaster"]
    assert [item.name for item in game.figure("zee").sheet.gear] == ["Blaster", "Wrench"]
    assert (game.state.scene.fixtures, game.state.scene.board.pieces.keys()) == ({}, pieces)
