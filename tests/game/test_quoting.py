"""Prices, times and ghosts, before anything is laid out."""

import pytest

from studwise.board.pose import Cell
from studwise.dice.code import DieCode
from studwise.dice.odds import rolls_to_build
from studwise.errors import Malformed
from studwise.formats.setting import read_setting
from studwise.game.quoting import blueprint_cards, quote
from studwise.model.commands.building import AddDevice, Invent, Share, StartSite
from studwise.model.device import Design
from studwise.model.value import replace
from studwise.rules.building.designs import joined, price, share_out
from tests.building import built, site_of
from tests.tables import player, space_bricks, table

FLOOR = "\n".join([". " * 20] * 19 + ["a . b . c" + " ." * 15])


def cards(game, who, *partners):
    return {card.key: card.quote for card in blueprint_cards(game.state, game.figure(who), partners)}


def test_the_ghost_is_the_site_that_is_then_laid_out():
    game = table(FLOOR, pia="a")
    command = StartSite("pia", "wall", Cell(9, 9, 0), size=9)
    quoted = quote(game.state, command)
    game.play(command)
    assert replace(site_of(game), id="") == quoted.site and max(quoted.site.box[3:5]) == 9


def test_a_card_has_the_exact_time_or_says_why_not():
    game = table(pia=None, oma=None)
    assert cards(game, "pia")["ram"].time == f"about {round(rolls_to_build('6D', 10, 30))} turns"
    beyond_her = cards(game, "oma")["ram"]
    assert (beyond_her.cost, beyond_her.refusal.rule) == (30, "B6") and beyond_her.model
    shared = cards(game, "oma", "pia")
    assert (
        shared["ram"].refusal is None and len(shared["ram"].parts) == 2 and len(shared["bridge"].parts) == 1
    )


def test_a_design_that_is_refused_is_still_added_up():
    quoted = quote(
        table(pia=None).state, Invent("pia", "X", (Share(Design("X", body_points=2, move=3), "pia"),))
    )
    assert quoted.parts[0].bill == (("Body Points", 2), ("Move", 3)) and quoted.refusal.rule == "B6"


def test_parts_join_into_what_was_shared_out():
    design = Design(
        "X", body_points=20, move=5, seats=2, armour=DieCode(1), machine=True, skills={"smash": DieCode(3)}
    )
    parts = share_out(space_bricks(), design, [DieCode(4)] * 3)
    assert replace(joined(parts), name="X") == design
    assert sum(price(space_bricks(), part) for part in parts) == price(space_bricks(), design)


def test_the_largest_invention_fits_on_a_board_and_moves():
    game = table(FLOOR, pia="a")
    game.play(AddDevice(Design("Barge", body_points=500, move=60, seats=8, damage=DieCode(9), flies=True)))
    assert len(game.reach("Barge")) > 1


def test_players_do_not_learn_who_builds_or_works_a_foes_device():
    game = table(FLOOR, pia="a", boss="c").change_sheet("boss", skills={"build": DieCode(6)})
    built(game, "boss", "turret")
    game.play(StartSite("boss", "ram"))
    game.play(game.offers("boss", site_of(game).id)[0].command)
    seen = game.change("boss", hidden=True).view(player("pia"))
    assert seen.sites and len(seen.figures) == 2 and "boss" not in repr((seen.sites, seen.figures))


@pytest.mark.parametrize(
    ("blueprint", "words"),
    [
        ("", "either a structure or a design"),
        (', design = { name = "X", skills = { smsh = "1D" } }', "no skill 'smsh'"),
    ],
)
def test_a_faulty_blueprint_is_reported_with_its_key(blueprint, words):
    with pytest.raises(Malformed, match=f"blueprints.x.*{words}"):
        read_setting(f'extends = "space-bricks"\nblueprints.x = {{ name = "X"{blueprint} }}'.encode())
