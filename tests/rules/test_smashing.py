"""Section S. With no faces given, every die shows 3."""

from studwise.board.pose import Cell
from studwise.board.structure import worth
from studwise.dice.code import DieCode
from studwise.model.commands.building import AddDevice
from studwise.model.commands.fighting import Attack, Rest
from studwise.model.commands.movement import Move
from studwise.model.commands.smashing import AddProp, Batter, Grab, SetStock, Smash
from studwise.model.commands.table import Undo
from studwise.model.events.scenery import FixtureSet, HazardSet, LinkSet, PiecesChanged
from studwise.model.scene import Fixture, Hazard, Link
from studwise.model.sheet import Gear
from tests.scenes import block
from tests.tables import player, refused, table

THIN = """
. . . . . . . .
. . . b . . . .
# # # # # # # #
. . . a . . . .
. . . . . . . .
. . . . . . . .
. . . . . . . .
. . . c . . . .
"""
THICK = THIN.replace(". . . b . . . .", "# # # # # # # #")
OPEN = THIN.replace("#", ".")
WALL = Cell(3, 5, 4)


def stock(game):
    return game.state.stock["heroes"]


def with_crate(game, **changes):
    crate = block(3, 5, 1, 2, 2, 6, colour=70)
    prop = Fixture("crate", "prop", "the crate", (crate.id,), **changes)
    return game.rig(PiecesChanged(added=(crate,)), FixtureSet("crate", prop))


def smash_offer(game, who, target):
    return next(offer for offer in game.offers(who, target) if isinstance(offer.command, Smash))


def test_s1_result_points_over_the_resistance_are_the_smash_damage():
    game = table(THIN, pia="a")
    game.play(Smash("pia", WALL))  # 3D+1 makes 10, and the wall's 2D makes 6.
    assert {crack.smash_damage for crack in game.state.scene.cracks.values()} == {4}


def test_s1_a_figure_must_be_hit_first_and_the_tool_adds_nothing():
    game = table(OPEN, brok="a", boss="b", faces=[2] * 6)
    game.play(Smash("brok", "boss", "Wrench"))
    assert game.figure("boss").smash_damage == 0
    game.play(Smash("brok", "boss", "Wrench"))
    assert game.figure("boss").smash_damage == 18 - 12


def test_s1_a_gun_smashes_from_afar_with_the_smash_skill():
    game = table(THIN, pia="c")
    with refused("A2", "too far"):
        game.play(Smash("pia", WALL))
    game.play(Smash("pia", WALL, "Blaster"))
    assert {crack.smash_damage for crack in game.state.scene.cracks.values()} == {4}


def test_s2_smash_damage_is_kept_apart_does_not_impair_and_destroys_at_full_body_points():
    game = table(OPEN, brok="a", boss="b").change("boss", smash_damage=30, damage=5)
    game.play(Smash("brok", "boss"))
    boss = game.view().figures["boss"]
    assert (boss.standing.smash_damage, boss.standing.body_left) == (36, 35)
    assert boss.smoking and not boss.conditions
    game.play(Smash("brok", "boss"))
    assert game.figure("boss").out == "smashed"
    assert stock(game) == 10 + 15


def test_s2_a_rest_clears_it():
    game = table(OPEN, brok="a").change("brok", smash_damage=9)
    game.play(Rest())
    assert game.figure("brok").smash_damage == 0


def test_s2_an_aim_that_shifts_keeps_its_share_of_the_damage():
    game = table(THIN, pia="a")
    game.play(Smash("pia", WALL))
    game.play(Smash("pia", WALL._replace(h=9)))
    assert {crack.smash_damage for crack in game.state.scene.cracks.values()} == {8}
    game.play(Smash("pia", WALL._replace(x=4)))
    assert sorted({crack.smash_damage for crack in game.state.scene.cracks.values()}) == [8]


def test_s3_a_pile_keeps_its_colours_until_someone_comes_within_touch():
    game = with_crate(table(OPEN, pia="c"), body_points=1)
    game.play(Smash("pia", "crate", "Blaster"))
    (pile,) = game.state.scene.piles.values()
    assert (pile.bricks, pile.colours, stock(game)) == (8, (70,), 10)
    with refused("S3", "too far"):
        game.play(Grab("pia", pile.id))
    game.play(game.offers("pia", pile.id)[0].command)
    assert (stock(game), game.state.scene.piles) == (18, {})
    game.play(Undo())
    game.play(Move("pia", game.pose("a")))
    assert stock(game) == 18


def test_s3_a_random_yield_a_special_piece_and_what_was_inside():
    game = table(OPEN, brok="a")
    with_crate(game, yields_random=DieCode(2, 1), special_piece="power cell", loot=(Gear("Key"),))
    game.play(Smash("brok", WALL))
    assert stock(game) == 10 + 7
    assert game.view(player("brok")).hoards["heroes"].special == ("power cell",)
    assert game.figure("brok").sheet.gear[-1].name == "Key"


def test_s3_a_wreck_yields_nothing_until_it_is_smashed():
    game = with_crate(table(OPEN, brok="a"))
    game.play(Batter("brok", "crate", "Wrench"))
    (wreck,) = game.view(player("brok")).piles.values()
    assert wreck.wreck and not wreck.bricks and stock(game) == 10
    with refused("S3", "wreck"):
        game.play(Grab("brok", wreck.id))
    game.play(Smash("brok", wreck.id))
    assert stock(game) == 18


def test_s3_a_minion_knocked_apart_is_a_wreck_and_a_hero_yields_nothing():
    game = table(OPEN, brok="a", minion="b")
    game.play(Attack("brok", "minion", "Wrench"))
    assert (game.figure("minion").out, stock(game)) == ("knocked_apart", 10)
    game.play(Smash("brok", "minion"))
    assert stock(game) == 14
    with refused(None):
        game.play(Smash("brok", "minion"))

    game = table(OPEN, pia="a", boss="b").change("pia", smash_damage=26)
    game.play(Smash("boss", "pia"))
    assert game.figure("pia").out == "smashed"
    assert not game.state.scene.piles and "foes" not in game.state.stock


def test_s3_only_the_gm_sets_the_stock():
    game = table(brok=None)
    with refused(None, "Only the GM"):
        game.play(SetStock(99), player("brok"))
    game.play(SetStock(3, special=("gem",)))
    assert (stock(game), game.state.hoards["heroes"].special) == (3, ("gem",))


def test_s4_an_unsmashable_wall_looks_like_any_other_until_it_clangs():
    plain, marked = table(THIN, brok="a"), table(THIN, brok="a")
    board = marked.state.scene.board
    marked.change_scene(smashable=dict.fromkeys(board.pieces, False))
    assert marked.offers("brok", WALL) == plain.offers("brok", WALL)
    entry = marked.in_turns().play(Smash("brok", WALL))
    assert "clang" in [line.cue.kind for line in entry.player_lines if line.cue]
    assert marked.state.scene.board == board and marked.figure("brok").turn.actions == 1
    assert smash_offer(marked, "brok", WALL).note == "it clanged last time"


def test_s4_baseplates_linked_tiles_and_marked_figures_clang():
    game = table("T T . T T\nT T . T T\n. a . b .\n. . . . .", brok="a", minion="b")
    game.change("minion", smashable=False)
    tile, far = (game.state.scene.board.piece_at(Cell(x, 3, 0)) for x in (0, 3))
    game.rig(LinkSet(tile.id, Link(tile.id, far.id)))
    before = game.state.scene.board
    for command in Smash("brok", Cell(2, 0, 0)), Smash("brok", "minion"):
        assert "Clang!" in game.play(command).player_lines[-1].text
    game.play(AddDevice("ram", "heroes", game.pose("a"), "brok"))
    ram = game.figure("Ram")
    assert "Clang!" in game.play(smash_offer(game, ram, Cell(0, 3, 0)).command).gm_lines[-1].text
    assert game.state.scene.board == before


def test_s5_only_a_machine_breaks_a_thick_wall():
    game = table(THICK, brok="a")
    for command in Smash("brok", WALL), Batter("brok", WALL, "Wrench"), Smash("brok", WALL, afar=True):
        with refused("S5", r"^Only a machine can break a wall 2 studs thick \(S5\)$"):
            game.play(command)
    offer = smash_offer(game, "brok", WALL)
    assert offer.refusal.rule == "S5" and offer.pieces

    game.play(AddDevice("ram", "heroes", game.pose("c"), "brok"))
    for _ in range(5):  # Its own 4D against 3D, and 15 Body Points.
        assert game.state.scene.board.solid(WALL)
        offer = smash_offer(game, "brok", WALL)
        assert offer.label == "Smash with Ram"
        game.play(offer.command, player("brok"))
    assert not game.state.scene.board.solid(WALL) and not game.state.scene.board.solid(WALL._replace(y=6))


def test_s5_a_machine_without_smash_rolls_its_operators():
    game = table(brok=None)
    game.play(AddProp("Vault", "thick_wall"))
    game.play(AddDevice("ram", "heroes", operator="brok"))
    game.change_sheet("Ram", skills={})
    with refused("S5"):
        game.play(Smash("brok", "vault"))
    game.play(Smash(game.figure("Ram"), "vault"))
    assert game.state.scene.fixtures["vault"].smash_damage == 18 - 9


def test_s6_a_section_opens_a_way_and_what_it_held_up_collapses():
    game = table(THIN, brok="a")
    before = game.state.scene.board
    offer = smash_offer(game, "brok", WALL)
    assert len(offer.pieces) == 8 and offer.note == "about 1 turn" and offer.chance > 0.9
    game.play(offer.command)
    _, removed = before.difference(game.state.scene.board)
    assert len(removed) == 12 and set(offer.pieces) < set(removed)
    assert stock(game) == 10 + sum(worth(before.pieces[id_]) for id_ in removed)
    assert game.reach("brok")[game.pose("b")] == 2


def test_s6_whoever_stood_there_falls_and_marks_go_with_their_pieces():
    game = table(THIN.replace(". . . b", "d . . b"), brok="a", minion="d")
    lamp = block(4, 5, 19, colour=14)
    top = frozenset({Cell(3, 5, 19), Cell(0, 5, 19)})
    game.rig(PiecesChanged(added=(lamp,)), FixtureSet("lamp", Fixture("lamp", "prop", "Lamp", (lamp.id,))))
    game.rig(HazardSet("trap", Hazard("trap", "trap", top)))
    game.play(Smash("brok", WALL))
    assert not game.state.scene.fixtures and stock(game) == 10 + 12 + 8
    assert game.state.scene.hazards["trap"].cells == {Cell(0, 5, 19)}

    game = table(THIN, brok="a", minion="b")
    game.change("minion", pose=game.pose("b")._replace(y=5, h=19))
    game.play(Smash("brok", WALL))
    assert (game.figure("minion").pose.h, game.figure("minion").damage) == (1, 6)


def test_s6_what_cannot_be_smashed_does_not_fall_either():
    game = table(THIN, brok="a")
    keystone = game.state.scene.board.piece_at(Cell(3, 5, 13))
    game.change_scene(smashable={keystone.id: False})
    game.play(Smash("brok", WALL))
    assert game.state.scene.board.solid(Cell(3, 5, 13)) and game.state.scene.board.solid(Cell(3, 5, 17))


def test_smashing_without_a_board():
    game = table(brok=None)
    game.play(AddProp("Fence", "thin_wall"))
    game.play(smash_offer(game, "brok", "fence").command)
    assert (stock(game), game.state.scene.fixtures, game.state.scene.piles) == (16, {}, {})
