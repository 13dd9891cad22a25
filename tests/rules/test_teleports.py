from studwise.board.pose import Facing, Pose
from studwise.board.teleports import teleport_tiles
from studwise.model.commands.base import Effort
from studwise.model.commands.movement import Move, Teleport
from studwise.model.events.scenery import LinkSet, PiecesChanged
from studwise.model.scene import Link
from studwise.model.value import replace
from tests.scenes import block
from tests.tables import player, refused, table

TILES = """
    T T . . . T T
    T T . . . T T
    . . . . . . .
    a . . . . b .
"""
WEST, EAST = Pose(0, 2, 1, Facing.N), Pose(5, 2, 1, Facing.N)


def linked(both_ways=False):
    game = table(TILES, pia="a", brok="b")
    west, east = sorted(teleport_tiles(game.state.scene.board), key=lambda tile: tile.x)
    game.rig(LinkSet(west.id, Link(west.id, east.id)))
    return game.rig(LinkSet(east.id, Link(east.id, west.id))) if both_ways else game


def test_t1_a_tile_does_nothing_until_it_is_linked():
    game = table(TILES, pia="a")
    game.play(Move("pia", WEST))
    assert game.figure("pia").pose == WEST


def test_t2_a_tile_fires_when_a_move_ends_on_it_and_not_on_arrival():
    game = linked(both_ways=True)
    game.play(Move("pia", WEST))
    assert game.figure("pia").pose.x == 5


def test_t2_links_can_be_one_way():
    game = linked()
    game.play(Move("brok", EAST))
    assert game.figure("brok").pose == EAST


def test_t2_once_a_turn_and_the_figure_may_move_on():
    game = linked(both_ways=True).in_turns()
    game.play(Move("pia", WEST))
    arrived = game.figure("pia").pose
    onward = arrived._replace(y=5 - arrived.y)
    game.play(Move("pia", onward))
    assert game.figure("pia").pose == onward


def test_t3_players_learn_of_a_link_by_using_it():
    game = linked()
    assert not game.view(player("pia")).links
    game.play(Move("pia", WEST))
    assert len(game.view(player("pia")).links) == 1


def test_t3_a_covered_tile_does_nothing():
    game = linked().rig(PiecesChanged(added=(block(5, 2, 1, 2, 2),)))
    game.play(Move("pia", WEST))
    assert game.figure("pia").pose == WEST


def test_a_setting_can_switch_teleports_off():
    game = linked()
    game.restart(replace(game.state, setting=replace(game.state.setting, teleports=False)))
    game.play(Move("pia", WEST))
    assert game.figure("pia").pose == WEST


VAULT = (
    """
    # # # # . .
    # v . # . .
    # # # # . .
"""
    + "    . . . . . .\n" * 17
    + """    a . b . . .
    c . . . . .
"""
)


def test_t4_a_spell_goes_into_hollow_things_without_sight_or_a_roll():
    game = table(VAULT, oma="a")
    entry = game.play(Teleport("oma", "blink", game.pose("v")))
    assert (game.figure("oma").pose, entry.sealed) == (game.pose("v"), False)


def test_t4_not_past_its_distance_nor_into_a_solid():
    game = table(VAULT, oma="c")
    with refused("T4", "reaches 20"):
        game.play(Teleport("oma", "blink", game.pose("v")))
    with refused("T4", "solid"):
        game.play(Teleport("oma", "blink", game.pose("v")._replace(y=19)))


def test_t4_an_unseen_solid_wastes_the_action():
    game = table(VAULT, oma="a", minion="v").in_turns("oma")
    game.play(Teleport("oma", "blink", game.pose("v")))
    assert (game.figure("oma").pose, game.figure("oma").turn.actions) == (game.pose("a"), 1)


def test_t4_arriving_without_footing_is_a_fall():
    game = table(VAULT, oma="a")
    game.play(Teleport("oma", "blink", game.pose("b")._replace(h=10)))
    assert (game.figure("oma").pose, game.figure("oma").damage) == (game.pose("b"), 3)


def test_t4_once_a_turn():
    game = table(VAULT, oma="a").in_turns()
    game.play(Teleport("oma", "blink", game.pose("b"), effort=Effort(twice=True)))
    with refused("T4", "already"):
        game.play(Teleport("oma", "blink", game.pose("a")))


def test_t5_only_the_party_spell_moves_the_party_and_it_is_learned_apart():
    game = table(VAULT, oma="a", pia="b")
    to = game.pose("a")._replace(y=12)
    with refused("T5", "not learned"):
        game.play(Teleport("oma", "party-blink", to))
    game.change_sheet("oma", spells=("party-blink",)).play(Teleport("oma", "party-blink", to))
    assert game.figure("pia").pose == game.pose("b")._replace(y=12)


def test_g2_no_spell_goes_off_the_table():
    game = table(TILES, oma="a")
    for far_off in (WEST._replace(x=10**400), WEST._replace(h=10**400), WEST._replace(h=-1)):
        with refused("G2"):
            game.play(Teleport("oma", "blink", far_off))
