import pytest

from studwise.dice.code import DieCode
from studwise.model.commands.movement import FormUp, March, Move, Run
from studwise.model.commands.turns import EndTurn
from studwise.model.sheet import Gear
from studwise.rules.movement.allowance import move, move_left
from tests.tables import refused, table

LANE = "a.b.c.\n" + "......\n" * 14 + "p.q.r."


def ahead(game, who, studs):
    pose = game.figure(who).pose
    return pose._replace(y=pose.y + studs)


def left(game, who):
    return move_left(game.state, game.figure(who))


def test_m8_move_is_four_and_two_per_whole_die_of_agility():
    game = table(oma=None, zee=None, minion=None)
    assert [move(game.state, figure) for figure in game.state.figures.values()] == [8, 12, 8]


@pytest.mark.parametrize(("load", "expected"), [(7, 10), (8, 9), (10, 9), (11, 8), (100, 0)])
def test_m8_each_started_three_load_over_capacity_costs_one(load, expected):
    game = table(pia=None).change_sheet("pia", gear=(Gear("Anvil", load),))
    assert move(game.state, game.figure("pia")) == expected


def test_m8_the_allowance_is_spent_and_comes_back_next_round():
    game = table(LANE, pia="p").in_turns()
    game.play(Move("pia", ahead(game, "pia", 7)))
    assert left(game, "pia") == 3
    assert max(game.reach("pia").values()) == 3
    with refused("M8"):
        game.play(Move("pia", ahead(game, "pia", 4)))
    game.play(EndTurn("pia"))
    assert left(game, "pia") == 10


def test_m8_pointing_beyond_the_allowance_goes_as_far_as_there_is_room_to_stop():
    game = table(LANE, pia="p", brok="q").in_turns()
    game.change("brok", pose=ahead(game, "pia", 10))
    plan = game.plan("pia", game.cell("a"))
    assert (plan.partway, plan.cost) == (True, 9)
    game.play(plan.command)
    assert game.plan("pia", game.cell("a")).refusal.rule == "M8"


def test_m8_outside_initiative_there_is_no_allowance():
    game = table(LANE, pia="p")
    game.play(Move("pia", game.pose("a")))
    assert game.figure("pia").pose == game.pose("a")


def test_m8_one_move_may_cost_more_and_the_shortfall_comes_off_the_next_turns():
    game = table("b4\na.", marks={"b": "4"}, pia="a").change_sheet("pia", move=1).in_turns()
    assert game.pose("b") not in game.reach("pia")
    game.play(game.plan("pia", game.cell("b")).command)
    assert game.figure("pia").pose == game.pose("b")
    allowances = []
    for _ in range(4):
        game.play(EndTurn("pia"))
        allowances.append(left(game, "pia"))
    assert allowances == [0, 0, 0, 1]


def test_a6_a_run_adds_a_move_for_each_three_rolled_and_does_not_end_movement():
    game = table(LANE, pia="p").in_turns().faces(5, 5, 4)
    game.play(Run("pia"))
    assert left(game, "pia") == 14
    game.play(Move("pia", ahead(game, "pia", 14)))
    assert left(game, "pia") == 0


def formed_up():
    game = table(LANE, pia="p", brok="q", zee="r")
    for who, pace in ("pia", 2), ("brok", 1), ("zee", 4):
        game.change_sheet(who, move=pace)
    game.play(FormUp("brok", "pia"))
    game.play(FormUp("zee", "pia"))
    return game


def test_m9_two_one_and_four_give_one():
    game = formed_up().in_turns()
    assert [left(game, who) for who in game.state.figures] == [1, 1, 1]
    game.play(FormUp("brok", None))
    assert [left(game, who) for who in game.state.figures] == [2, 1, 2]


def test_m9_encumbrance_comes_first():
    game = table(pia=None, zee=None).change_sheet("zee", gear=(Gear("Anvil", 19),))
    game.play(FormUp("pia", "zee"))
    assert move(game.state, game.figure("pia")) == 8


def test_m9_one_order_moves_everyone_to_their_place():
    game = formed_up()
    game.play(game.plan("pia", game.cell("a")).command)
    assert [figure.pose for figure in game.state.figures.values()] == [game.pose(spot) for spot in "abc"]


def test_m9_nobody_joins_leaves_or_moves_again_after_the_march():
    game = formed_up().in_turns()
    game.play(March("pia", ahead(game, "pia", 1)))
    with refused("M9"):
        game.play(FormUp("zee", None))
    game.play(EndTurn("pia"))
    assert (game.figure("brok").pose.y, left(game, "brok")) == (1, 0)


def test_a5_an_incapacitated_figure_crawls_two():
    game = table(pia=None).change("pia", damage=26)
    game.change_sheet("pia", attributes={"agility": DieCode(4), "might": DieCode(4)})
    assert move(game.state, game.figure("pia")) == 2
