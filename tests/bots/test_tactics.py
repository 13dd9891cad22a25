"""What a bot does, on drawn boards."""

from studwise.board.pose import Cell
from studwise.board.sight import cover, distance
from studwise.bots import next_command
from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.fighting import Attack, HelpUp
from studwise.model.commands.movement import Move, StepOff, UseDoor
from studwise.model.commands.smashing import Smash
from studwise.model.commands.story import HandOver, RunTurns
from studwise.model.commands.turns import EndTurn
from studwise.model.scene import Fixture
from studwise.model.story import Trail
from studwise.model.value import replace
from tests.bots.skirmishes import mirror_wins, refusals
from tests.tables import table

FIELD = """
    . . . . m . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . a . . . . . b . .
"""


def turn(game):
    """The commands that the bots give until it is a person's move."""
    given = []
    while (command := next_command(game.state)) and len(given) < 50:
        game.play(command)
        given.append(command)
    return given


def until_it_attacks(game, rounds=12):
    """The hero only ever ends its turn."""
    given = []
    for _ in range(rounds):
        given += turn(game)
        if any(isinstance(command, Attack) for command in given):
            return given
        game.play(EndTurn(game.state.encounter.current))
    raise AssertionError(given)


def hunt(drawing, marks=None, hunter="boss", **changes):
    """A bot at m that has heard of Pia at a."""
    game = (
        table(drawing, marks, **{hunter: ("m", "S")}, pia="a")
        .in_turns()
        .change(hunter, bot=True, side="foes", **changes)
    )
    return game.restart(replace(game.state, trails={"foes": {"pia": Trail(game.figure("pia").pose, 99)}}))


def kinds(commands):
    return [type(command) for command in commands]


def fenced(row, rows_before=2):
    """A room that can be crossed only through this row."""
    wall, floor = "# " * 10 + "\n", "# " + ". " * 8 + "#\n"
    return (
        wall
        + "# . . . m . . . . #\n"
        + floor * rows_before
        + row
        + "\n"
        + floor * 3
        + "# . . . a . . . . #\n"
        + wall
    )


def test_a_brute_closes_in_and_strikes():
    game = hunt(FIELD)
    assert kinds(turn(game))[:2] == [Move, Attack]
    assert distance(game.figure("boss").pose, game.figure("pia").pose) <= 3


def test_the_same_state_gives_the_same_command():
    game = hunt(FIELD)
    assert next_command(game.state) == next_command(game.state) == next_command(hunt(FIELD).state)


def test_a_shooter_takes_cover_that_it_can_shoot_from():
    drawing = """
        . . . . . . . m . .
        . . . . . . . . . .
        . 2 2 2 . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . . . . . .
        . . a . . . . . . .
    """
    game = hunt(drawing, hunter="minion", temperament="shooter").change_sheet("minion", move=12)
    assert kinds(turn(game)) == [Move, Attack, EndTurn]
    assert cover(game.state.scene.board, game.figure("pia").pose, game.figure("minion").pose) > 0


def test_a_coward_backs_away():
    game = hunt(FIELD, hunter="minion", temperament="coward")
    before = distance(game.figure("minion").pose, game.figure("pia").pose)
    turn(game)
    assert distance(game.figure("minion").pose, game.figure("pia").pose) > before


def test_a_guard_holds_its_post():
    game = hunt(FIELD, temperament="guard").change_sheet("boss", move=2)
    assert turn(game) == [EndTurn("boss")]


def test_a_builder_arms_itself_when_the_stock_pays():
    game = hunt(
        FIELD.replace("m", ".", 1).replace(
            "\n", "\n . . . . m . . . . .\n" + ". " * 10 + "\n" + ". " * 10 + "\n", 1
        ),
        hunter="pia2",
        temperament="builder",
    )
    game.change_sheet("pia2", gear=())
    assert StartSite not in kinds(turn(game.restart(replace(game.state, stock={}))))
    game.in_turns().change("pia2", pose=game.pose("m", "S"), turn=game.figure("pia").turn)
    assert kinds(turn(game.restart(replace(game.state, stock={"foes": 40}))))[:2] == [StartSite, Build]


def test_it_climbs_a_ladder_to_a_foe():
    drawing = """
        . . m . . . . .
        . . . . . . . .
        . . . . . . . .
        . . . H H . . .
        . 6 6 6 6 6 6 .
        . 6 6 6 6 6 6 .
        . 6 6 a 6 6 6 .
    """
    game = hunt(drawing, marks={"a": "6"})
    until_it_attacks(game)
    assert game.figure("boss").pose.h > 15


def test_it_opens_a_door():
    game = hunt(fenced("# # # # # # # # # #"))
    board, row = game.state.scene.board, game.cell("m").y - 3
    leaves = {board.piece_at(Cell(x, row, h)).id for x in (6, 7) for h in range(1, 19)}
    game.change_scene(fixtures={"door": Fixture("door", "door", "Door", tuple(leaves))})
    given = kinds(until_it_attacks(game))
    assert UseDoor in given
    assert Smash not in given


def test_it_smashes_a_wall_that_there_is_no_way_round():
    assert Smash in kinds(until_it_attacks(hunt(fenced("# # # # # # # # # #"))))


def test_it_walks_round_when_that_is_shorter():
    assert Smash not in kinds(until_it_attacks(hunt(fenced("# # # # # # # . . #"))))


def test_it_builds_a_bridge_and_never_falls():
    game = hunt(fenced("\n".join(["# " + "~ " * 8 + "#"] * 4)), hunter="pia2").change_sheet("pia2", gear=())
    given = kinds(until_it_attacks(game.restart(replace(game.state, stock={"foes": 20}))))
    assert Build in given
    assert StepOff not in given
    assert game.figure("pia2").damage == 0


def test_it_helps_an_ally_up():
    game = table(FIELD, zee="a", brok="b", boss=("m", "S")).in_turns()
    game.change("brok", damage=30).change("zee", bot=True, temperament="shooter")
    assert HelpUp("zee", "brok") in turn(game)


def test_v1_it_does_not_attack_what_its_side_cannot_see():
    game = hunt(FIELD, hunter="minion").change("pia", hidden=True).faces(*[1] * 40)
    assert Attack not in kinds(turn(game))


def test_it_goes_to_where_it_lost_a_foe():
    game = table(fenced("# # # # # # # . . #", 4), pia="a", boss="m").in_turns().change("boss", bot=True)
    gap = game.pose("a", "N")._replace(x=7, y=game.cell("m").y - 3)
    game.change("pia", pose=gap).change_sheet("pia", move=30).change_sheet("boss", move=8)
    game.play(Move("pia", game.pose("a", "N")._replace(x=1)))
    assert game.state.trails["foes"]["pia"].pose.y < gap.y
    game.play(EndTurn("pia"))
    until_it_attacks(game)


def test_it_fights_without_a_board():
    game = table(minion=None, pia=None).in_turns().change("minion", bot=True)
    assert kinds(turn(game)) == [Attack, EndTurn]


def test_the_gm_lends_a_group_for_one_turn_each():
    game = table(FIELD, minion="m", minion2="b", pia="a").in_turns()
    game.play(RunTurns(("minion", "minion2")))
    assert kinds(turn(game)).count(EndTurn) == 2
    assert not any(figure.bot for figure in game.state.figures.values())


def test_the_gm_hands_over_a_side_and_takes_it_back_in_mid_turn():
    game = table(FIELD, boss=("m", "S"), pia="a").in_turns()
    game.play(HandOver(side="foes"))
    game.play(next_command(game.state))
    game.play(HandOver(side="foes", bot=False))
    assert next_command(game.state) is None
    assert game.state.encounter.current == "boss"


def test_a_stand_in_follows_the_players_and_stops_short():
    game = table("a " + ". " * 30 + "b . .", pia="a", brok="b")
    assert next_command(game.state) is None
    game.play(next_command(game.state, {"brok"}))
    assert 4 < distance(game.figure("pia").pose, game.figure("brok").pose) <= 7
    assert next_command(game.state, {"brok"}) is None


def test_bots_are_never_refused():
    assert refusals(range(60)) == []


def test_the_bot_beats_random_commands():
    assert mirror_wins(40) > 0.9
