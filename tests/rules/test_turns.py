from studwise.model.commands.movement import Move, Place
from studwise.model.commands.turns import EndEncounter, EndTurn, StartEncounter
from tests.tables import player, refused, table

WALLED = """
    c . . . . .
    # # # # # #
    . . . . . .
    a . b . d .
"""


def test_a1_initiative_is_one_wit_roll_and_turns_go_round():
    game = table(pia=None, zee=None, minion=None).faces(2, 2, 2, 2, 4, 5, 5)
    game.play(StartEncounter())
    assert game.state.encounter.order == ("minion", "zee", "pia")
    for who in game.state.encounter.order:
        game.play(EndTurn(who))
    assert (game.state.encounter.current, game.state.encounter.round) == ("minion", 2)
    game.play(EndEncounter())
    assert game.state.encounter is None


def test_a1_a_figure_waits_for_its_turn():
    game = table(WALLED, pia="a", zee="b").in_turns()
    with refused("A1", "not Zee's turn"):
        game.play(Move("zee", game.pose("d")))


def test_a1_a_foe_joins_the_order_when_it_is_met():
    game = table(WALLED, pia="a", minion="c")
    game.play(StartEncounter())
    assert game.state.encounter.order == ("pia",)
    game.play(Place("minion", game.pose("d")))
    assert game.state.encounter.order == ("pia", "minion")


def test_v2_players_do_not_see_whose_turn_it_is_behind_a_wall():
    game = table(WALLED, pia="a", minion="c").in_turns("minion", "pia")
    encounter = game.view(player("pia")).encounter
    assert (encounter.order, encounter.current) == (("pia",), None)
