import pytest
from pydantic import TypeAdapter

from studwise.bots import next_command
from studwise.errors import Malformed
from studwise.game.game import Game
from studwise.game.permissions import PERMISSIONS
from studwise.model.commands import Command
from studwise.model.commands.movement import Move, Run
from studwise.model.commands.skills import Search
from studwise.model.commands.table import Redo, Rewind, Say, Undo
from studwise.model.commands.turns import EndTurn
from studwise.model.events import Event
from studwise.model.seat import BOTS
from studwise.model.state import State
from studwise.rules.movement.allowance import move_left
from tests.tables import player, refused, table

YARD = """
    c . d .
    . . . .
    a . b .
"""


def test_undo_refunds_move_and_redo_spends_it_again():
    game = table(YARD, pia="a").in_turns()
    game.play(Move("pia", game.pose("c")), player("pia"))
    game.play(Undo(), player("pia"))
    assert (game.figure("pia").pose, move_left(game.state, game.figure("pia"))) == (game.pose("a"), 10)
    game.play(Redo())
    assert (game.figure("pia").pose, move_left(game.state, game.figure("pia"))) == (game.pose("c"), 8)


def test_chat_is_not_an_undo_step():
    game = table(YARD, pia="a")
    game.play(Move("pia", game.pose("c")), player("pia"))
    game.play(Say("oops"), player("brok"))
    game.play(Undo(), player("pia"))
    assert game.figure("pia").pose == game.pose("a")


def test_a_player_undoes_neither_anothers_move_nor_a_roll():
    game = table(YARD, pia="a", brok="b").in_turns()
    game.play(Run("pia"), player("pia"))
    with refused(None, "your own"):
        game.play(Undo(), player("brok"))
    with refused(None, "only the GM"):
        game.play(Undo(), player("pia"))
    game.play(Undo())
    assert game.figure("pia").turn.actions == 0


def test_the_gm_rewinds_to_any_moment_and_a_reopened_game_agrees():
    game = table(YARD, pia="a")
    entries = [game.play(Move("pia", game.pose(spot))) for spot in "bcd" * 30]
    game.play(Rewind(entries[1].number))
    assert game.figure("pia").pose == game.pose("c")
    assert Game(game.journal).state == game.state


def test_a_player_moves_only_their_own_figures():
    game = table(YARD, pia="a", brok="b")
    with refused(None, "not yours"):
        game.play(Move("brok", game.pose("d")), player("pia"))


def test_every_command_is_listed_with_who_may_give_it():
    assert set(PERMISSIONS) == set(Command.members.values())


def test_commands_events_and_states_survive_json():
    game = table(YARD, pia="a").in_turns()
    command = Move(game.figure("Pia"), game.pose("c"))
    events = game.play(command).events
    assert round_trip(Command, command) == Move("pia", game.pose("c"))
    assert round_trip(tuple[Event, ...], events) == events
    assert round_trip(State, game.state) == game.state


def round_trip(kind, thing):
    adapter = TypeAdapter(kind)
    return adapter.validate_json(adapter.dump_json(thing))


def test_d7_the_chat_rolls_dice_and_takes_real_ones():
    game = table(pia=None).faces(6, 1, 2, 3, 4)
    assert game.play(Say("/roll 4d+2")).player_lines[0].text == "rolls 4D+2: 18"
    assert game.play(Say("/roll 4D = 17")).player_lines[0].throw.typed
    with pytest.raises(Malformed, match="not a die code"):
        game.play(Say("/roll lots"))


def followed():
    game = table("a . b . c" + " ." * 24 + " d .", pia="a", brok="b", zee="c")
    game.change("brok", bot=True).change("zee", bot=True)
    before = game.state
    game.play(Move("pia", game.pose("d")), player("pia"))
    for _ in range(2):
        game.play(next_command(game.state), BOTS)
    return game, before


def test_v1_companions_that_followed_go_back_with_a_players_move():
    game, before = followed()
    with refused(None, "your own"):
        game.play(Undo(), player("brok"))
    game.play(Undo(), player("pia"))
    assert game.state == before


def test_v1_a_companions_roll_is_not_undone_with_a_players_move():
    game, _ = followed()
    game.play(Search("brok"), BOTS)
    with refused(None, "only the GM"):
        game.play(Undo(), player("pia"))


def test_v1_a_bots_move_in_a_fight_is_not_undone_with_a_players():
    game = table(YARD, pia="a", brok="b").in_turns("pia", "brok")
    game.play(EndTurn("pia"), player("pia"))
    game.play(Move("brok", game.pose("d")), BOTS)
    with refused(None, "your own"):
        game.play(Undo(), player("pia"))
