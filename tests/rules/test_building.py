"""B1 to B6. With no faces given, every die shows 3, so Pia's 6D lays 8 bricks a roll at Easy."""

import pytest

from studwise.board.pose import Cell, Facing, Pose
from studwise.board.structure import worth
from studwise.dice.code import DieCode
from studwise.formats.setting import read_setting
from studwise.model.commands import Effort
from studwise.model.commands.building import (
    Abandon,
    Approve,
    Build,
    HelpBuild,
    Invent,
    Reject,
    Repair,
    Share,
    StartSite,
)
from studwise.model.commands.fighting import Attack
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.smashing import BreakUp, SetStock, Smash
from studwise.model.commands.turns import EndTurn
from studwise.model.device import Design
from studwise.model.value import replace
from studwise.rules.building.designs import price, share_out, suggested_difficulty
from tests.building import built, finished, offered, site_of
from tests.tables import player, refused, space_bricks, table

YARD = "\n".join([". " * 14] * 8 + [". . . . . b . c . . . . . .", ". . . . . a . d . . . . . .", ". " * 14])
CHASM = "\n".join(["~ . . . b . . ~", *["~ " * 8] * 6, "~ . . . . . . ~", "~ . a . c . . ~"])
CLIFF = "\n".join(["8 8 8 8 8 8"] * 3 + [". . . . . ."] * 9 + [". . a . . ."])
CART = Design("Cart", body_points=10, move=8, seats=2)


def stock(game):
    return game.state.stock["heroes"]


def test_b1_an_invention_waits_for_the_gm_who_sets_its_difficulty():
    game = table(YARD, pia="a")
    game.play(Invent("pia", "Cart", (Share(CART, "pia"),)), player("pia"))
    site = site_of(game)
    assert site.parts[0].model and site.cost == 20
    with refused("B1"):
        game.play(Build("pia", site.id))
    with refused(None, "Only the GM"):
        game.play(Approve(site.id), player("pia"))
    game.play(Approve(site.id, (15,)))
    game.play(Build("pia", site.id))
    assert site_of(game).paid == 3
    game.play(Reject(site.id))
    assert (stock(game), game.state.scene.sites) == (10, {})


def test_b1_suggested_difficulties():
    assert [suggested_difficulty(space_bricks(), pips) for pips in (1, 30, 31, 60, 61)] == [
        10,
        10,
        15,
        15,
        20,
    ]


def test_b2_each_result_point_lays_a_brick_as_far_as_the_stock_goes_and_a_failure_costs_nothing():
    game = table(YARD, pia="a", faces=[1] * 6)
    game.play(StartSite("pia", "ram"))
    build = Build("pia", site_of(game).id)
    progress = []
    for _ in range(3):
        game.play(build)
        progress.append((site_of(game).paid, stock(game)))
    assert progress == [(0, 10), (8, 2), (10, 0)]
    with refused("B2", "stock is empty"):
        game.play(build)


def test_b2_a_roll_is_made_within_touch_and_a_site_needs_free_studs():
    game = table(YARD, pia="a")
    game.play(StartSite("pia", "droid", Cell(12, 9, 1)))
    with refused("A2", "too far"):
        game.play(Build("pia", site_of(game).id))
    offer = game.offers("pia", site_of(game).id)[0]
    assert offer.note == "walks up first, about 3 turns"
    game.play(offer.command)
    assert site_of(game).paid == 8
    with refused("B2", "free studs"):
        table("~ ~ ~ ~ ~ ~ ~ ~ ~\n" * 6 + "~ ~ ~ ~ a . ~ ~ ~\n" + "~ ~ ~ ~ ~ ~ ~ ~ ~\n" * 6, pia="a").play(
            StartSite("pia", "speeder", Cell(4, 6, 1))
        )


def test_b3_a_device_is_no_use_until_paid_for_and_then_yields_exactly_its_bricks():
    game = table(YARD, pia="a", brok="d")
    game.play(SetStock(35))
    game.play(StartSite("pia", "ram"))
    id_ = site_of(game).id
    game.play(Build("pia", id_))
    with refused(None):
        game.play(Move(id_, game.pose("c")))
    finished(game)
    assert stock(game) == 5 and game.figure(id_).device.machine
    game.change_sheet("brok", skills={"smash": DieCode(9)})
    game.play(offered(game, "brok", id_, Smash))
    assert stock(game) == 35 and id_ not in game.state.figures


def test_b3_an_abandoned_site_gives_its_bricks_back():
    game = table(pia=None)
    game.play(StartSite("pia", "turret"))
    game.play(Build("pia", "turret"))
    game.play(Abandon("pia", "turret"))
    assert (stock(game), game.state.scene.sites) == (10, {})


def test_b3_a_foe_can_knock_bricks_off_a_site():
    game = table(oma=None, boss=None).change_sheet("oma", skills={"build": DieCode(4)})
    game.play(StartSite("oma", "wall"))
    game.play(Build("oma", "wall"))
    game.play(Smash("boss", "wall"))
    assert (site_of(game).paid, game.state.stock) == (0, {"heroes": 8, "foes": 2})


def test_b4_helpers_add_as_a_related_skill_and_their_failure_subtracts_nothing():
    game = table(pia=None, brok=None, oma=None).change_sheet("brok", skills={"build": DieCode(5)})
    game.play(SetStock(50))
    game.play(StartSite("pia", "ram"))
    with refused("B4", "help instead"):
        game.play(Build("brok", "ram"))
    game.play(Build("pia", "ram", effort=Effort(helpers=("brok", "oma"))))
    assert site_of(game).paid == 8 + 3


def test_b4_in_a_fight_helping_is_an_action_good_for_one_roll():
    game = table(brok=None, pia=None).change_sheet("brok", skills={"build": DieCode(5)}).in_turns()
    game.play(SetStock(50))
    game.play(StartSite("pia", "ram"))
    game.play(HelpBuild("brok", "ram"))
    assert game.figure("brok").turn.actions == 1
    game.play(EndTurn("brok"))
    game.play(Build("pia", "ram"))
    assert (site_of(game).paid, site_of(game).helpers) == (11, ())


def test_b4_a_helper_droid_keeps_helping():
    game = table(pia=None)
    droid = built(game, "pia", "droid")
    game.play(StartSite("pia", "ram"))
    game.play(HelpBuild(droid, "ram"), player("pia"))
    game.in_turns("pia").play(Build("pia", "ram"))
    assert (site_of(game).paid, site_of(game).helpers) == (9, (droid.id,))


def two_part_tank(game):
    gun = Design("gun", body_points=5, damage=DieCode(4))
    game.change_sheet("zee", skills={"build": DieCode(5), "shoot": DieCode(6)})
    game.play(Invent("pia", "Tank", (Share(gun, "zee"), Share(replace(CART, seats=0), "pia"))))
    game.play(Approve(site_of(game).id))
    game.play(SetStock(35))


def test_b5_each_builder_pays_for_a_part_and_the_device_waits_for_all():
    game = table(pia=None, zee=None, minion=None)
    two_part_tank(game)
    for _ in range(3):
        game.play(Build("pia", "tank"))
    assert [part.paid for part in site_of(game).parts] == [0, 18] and "tank" not in game.state.figures
    finished(game)
    tank, gun = game.figure("Tank"), game.figure("Tank gun")
    assert (tank.sheet.body_points, tank.device.build, tank.device.operator) == (10, DieCode(6), "pia")
    assert (gun.sheet.body_points, gun.device.build, gun.device.operator) == (5, DieCode(5), "zee")
    game.in_turns("zee", "pia", "minion").play(Attack(gun, "minion", "Gun"), player("zee"))
    assert game.figure("minion").damage == 6


@pytest.mark.parametrize(("blow", "loose"), [(Smash, 35), (Attack, 18)])
def test_b5_when_any_part_is_destroyed_the_whole_comes_apart(blow, loose):
    game = table(YARD, pia="a", zee="d", boss="c")
    two_part_tank(game)
    finished(game)
    game.change_sheet("boss", skills={"smash": DieCode(9), "scuffle": DieCode(6)})
    offer = next(
        offer for offer in game.offers("boss", game.figure("Tank gun")) if isinstance(offer.command, blow)
    )
    game.play(offer.command)
    piles = game.state.scene.piles.values()
    assert not any(figure.device for figure in game.state.figures.values())
    assert sum(game.state.stock.values()) + sum(pile.bricks for pile in piles if not pile.wreck) == loose
    assert sum(pile.bricks for pile in piles if pile.wreck) == 35 - loose


def test_b5_suggested_parts_fit_the_builders_skill():
    setting = space_bricks()
    big = Design("Walker", body_points=30, move=8, damage=DieCode(4), skills={"shoot": DieCode(5)})
    weak, strong = share_out(setting, big, [DieCode(4), DieCode(6)])
    assert price(setting, weak) + price(setting, strong) == price(setting, big)
    assert price(setting, strong) > 2 * price(setting, weak) and "shoot" in strong.skills


def test_b6_prices():
    setting = space_bricks()
    assert price(setting, setting.blueprints["ram"].design) == 30
    everything = Design(
        "All",
        body_points=5,
        move=4,
        seats=2,
        damage=DieCode(1, 1),
        armour=DieCode(1),
        flies=True,
        machine=True,
        attributes={"agility": DieCode(2)},
        skills={"shoot": DieCode(3)},
    )
    assert price(setting, everything) == 5 + 4 + 2 + 4 + 3 + 6 + 10 + 6 + 3


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (replace(CART, body_points=4), "at least 5 Body Points"),
        (replace(CART, skills={"shoot": DieCode(6, 1)}), "above Pia's Build"),
        (replace(CART, attributes={"might": DieCode(7)}), "above Pia's Build"),
        (replace(CART, damage=DieCode(0, -9)), "cannot take pips away"),
        (replace(CART, skills={"juggling": DieCode(1)}), "no such"),
        (Design("Boots", hand_gear=True, flies=True), "Hand gear has only"),
        (Design("Nothing", hand_gear=True), "does nothing"),
    ],
)
def test_b6_caps(design, words):
    with refused("B6", words):
        table(pia=None).play(Invent("pia", design.name, (Share(design, "pia"),)))


def test_b6_hand_gear_goes_to_its_builder_and_breaks_back_into_its_bricks():
    game = table(pia=None)
    game.play(StartSite("pia", "hammer"))
    finished(game)
    assert (game.figure("pia").sheet.gear[-1].damage, stock(game)) == (DieCode(2), 4)
    game.play(BreakUp("pia", "Hammer"))
    assert stock(game) == 10
    with refused("S3", "not built"):
        game.play(BreakUp("pia", "Wrench"))


@pytest.mark.parametrize("pointed", [Cell(3, 4, 0), Cell(3, 2, 1), Cell(3, 1, 0)])
def test_b6_a_bridge_finds_the_far_bank_costs_its_worth_and_is_walked_on(pointed):
    game = table(CHASM, pia="a")
    game.play(SetStock(40))
    game.play(StartSite("pia", "bridge", pointed))
    site = site_of(game)
    assert (site.box.y, site.box.depth) == (1, 8)
    assert site.cost == sum(map(worth, site.parts[0].model))
    finished(game)
    assert stock(game) == 40 - site.cost
    assert game.plan("pia", game.cell("b")).cost < 14


def test_b6_a_bridge_joins_the_builders_banks_and_not_the_ledges_lower_down():
    rows = ["6 " * 6] * 2 + ["2 " * 6] + ["~ " * 6] * 3 + ["2 " * 6] + ["6 " * 6] * 3 + [". . a . . ."]
    game = table("\n".join(rows), pia="a")
    bank = game.state.scene.board.surfaces(2, 2)[-1]
    game.play(Place("pia", Pose(2, 2, bank, Facing.N)))
    game.play(StartSite("pia", "bridge", Cell(2, 4, bank // 3)))
    assert site_of(game).box.h == bank


@pytest.mark.parametrize("blueprint", ["stairs", "ladder"])
@pytest.mark.parametrize("pointed", [Cell(2, 10, 9), Cell(2, 11, 24), Cell(2, 8, 0)])
def test_b6_stairs_and_ladders_find_the_top_of_the_wall(blueprint, pointed):
    game = table(CLIFF, pia="a")
    top = Cell(2, 11, 25)
    assert game.plan("pia", top).refusal
    built(game, "pia", blueprint, pointed)
    assert game.plan("pia", top).path[-1].h == 25


def test_b6_a_wall_shuts_a_gap_and_yields_what_it_cost():
    game = table("# # . . . . # #\n. . . . . . . .\n. . . a . . . .", pia="a")
    game.play(StartSite("pia", "wall", Cell(3, 2, 1), Facing.N))
    assert site_of(game).box[:5] == (2, 2, 1, 4, 1)
    finished(game)
    assert stock(game) == 5
    for _ in range(3):
        game.play(Smash("pia", Cell(3, 2, 1)))
    assert stock(game) == 10 and game.state.scene.board.solid(Cell(1, 2, 1))


def test_b6_a_setting_can_add_a_blueprint_that_needs_a_special_piece():
    setting = read_setting(
        b'extends = "space-bricks"\n[blueprints]\nram = false\n'
        b'golem = { name = "Golem", needs = "rune", design = { name = "Golem", body_points = 8 } }'
    )
    assert "ram" not in setting.blueprints
    game = table(pia=None)
    game.restart(replace(game.state, setting=setting))
    with refused("B6", "special piece: rune"):
        game.play(StartSite("pia", "golem"))
    game.play(SetStock(10, special=("rune",)))
    game.play(StartSite("pia", "golem"))
    finished(game)
    assert game.state.hoards["heroes"].special == () and game.figure("golem").device.model
    game.change_sheet("pia", skills={"smash": DieCode(9)}).play(Smash("pia", "golem"))
    assert (stock(game), game.state.hoards["heroes"].special) == (10, ("rune",))


@pytest.mark.parametrize("blueprint", space_bricks().blueprints)
def test_every_blueprint_can_be_built_without_a_board_or_a_gm(blueprint):
    game = table(pia=None)
    game.play(SetStock(60))
    game.play(StartSite("pia", blueprint), player("pia"))
    site = site_of(game)
    assert len(site.parts[0].model) >= 3 and site.approved
    finished(game)
    assert stock(game) == 60 - site.cost


def test_a5_result_points_repair_a_device():
    game = table(pia=None)
    speeder = built(game, "pia", "speeder")
    game.change(speeder, damage=5, smash_damage=6).play(Repair("pia", speeder))
    assert (game.figure(speeder).damage, game.figure(speeder).smash_damage) == (0, 3)
