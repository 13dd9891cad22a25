from studwise.board.pose import Cell
from studwise.model.commands.movement import BreakFree, Grapple, Leap, Move, Place, StepOff, UseDoor
from studwise.model.commands.table import Overrule, Undo
from studwise.model.events.scenery import FixtureSet, HazardSet, PiecesChanged
from studwise.model.scene import Fixture, Hazard
from studwise.model.sheet import Gear
from studwise.rules.act import Act
from studwise.rules.movement.allowance import move_left
from studwise.rules.movement.falling import settle
from tests.tables import player, refused, table

CORRIDOR = """
    # # # #
    # c . #
    # . . #
    # . . #
    # b . #
    # . . #
    # a . #
    # # # #
"""

CLIFF = """
    . .
    b .
    a 7
"""

CHASM = """
    b .
    ~ ~
    ~ ~
    a .
"""


def paint(game, kind, *letters, **more):
    cells = {Cell(x + foot, y, h) for x, y, h in map(game.cell, letters) for foot in (0, 1)}
    return game.rig(HazardSet(kind, Hazard(kind, kind, frozenset(cells), **more)))


def test_m7_a_fall_shows_its_cost_then_takes_a_point_a_brick_and_ends_movement():
    game = table(CLIFF, marks={"a": "7"}, pia="a").in_turns()
    plan = game.plan("pia", game.cell("b"))
    assert plan.warning == "Fall 7 bricks: 7 Body Points lost"
    game.play(plan.command)
    pia = game.figure("pia")
    assert (pia.pose, pia.damage, move_left(game.state, pia)) == (game.pose("b"), 7, 0)


def test_m7_a_route_never_includes_a_fall():
    game = table(CLIFF, marks={"a": "7"}, pia="a")
    with refused("M4"):
        game.play(Move("pia", game.pose("b")))


def test_m7_a_figure_whose_floor_goes_falls():
    game = table(CLIFF, marks={"a": "7"}, pia="a")
    act = Act(game.state, game.dice)
    act.emit(PiecesChanged(removed=tuple(piece.id for piece in act.board.pieces.values() if piece.h > 6)))
    settle(act)
    assert (act.figure("pia").pose.h, act.figure("pia").damage) == (7, 5)


def test_g3_the_abyss_takes_a_figure_out_of_play_until_the_gm_puts_it_back():
    game = table(CHASM, pia="a")
    game.play(StepOff("pia"))
    assert (game.figure("pia").out, game.figure("pia").pose) == ("fallen", None)
    game.play(Place("pia", game.pose("b")))
    assert game.figure("pia").out is None


def test_m7_a_fall_can_be_asked_for_where_stairs_also_lead():
    drawing = """
        b . . . . .
        . . . . . .
        6 6 . . . .
        a 6 3 3 . .
        6 6 3 3 . .
    """
    game = table(drawing, marks={"a": "6"}, pia="a")
    assert not game.plan("pia", game.cell("b")).warning
    [jump] = [offer for offer in game.offers("pia", game.cell("b")) if offer.label == "Jump down"]
    assert jump.note == "Fall 6 bricks: 6 Body Points lost"
    game.play(jump.command)
    assert game.figure("pia").damage == 6


def test_m7_lava_burns_and_puts_the_figure_back():
    game = paint(table("..\nb.\na.", pia="a"), "lava", "b", damage=5)
    game.play(StepOff("pia"))
    assert (game.figure("pia").pose, game.figure("pia").damage) == (game.pose("a"), 5)


def test_m7_a_stamina_roll_lets_a_figure_swim_at_half_move():
    game = table("b.\nww\nww\nww\na.", pia="a").faces(5, 5)
    game.play(StepOff("pia"))
    assert game.reach("pia")[game.pose("a")._replace(y=3)] == 4
    game.play(Move("pia", game.pose("b")))
    assert game.figure("pia").pose == game.pose("b")


def test_m7_a_poor_swimmer_is_put_back():
    game = table("..\nww\na.", pia="a").faces(2, 2)
    game.play(StepOff("pia"))
    assert game.figure("pia").pose == game.pose("a")


def test_m10_foes_block():
    game = table(CORRIDOR, pia="a", minion="b")
    assert game.pose("c") not in game.reach("pia")


def test_m10_allies_can_be_passed_but_not_stopped_on():
    reach = table(CORRIDOR, pia="a", brok="b").reach("pia")
    poses = table(CORRIDOR).pose
    assert (reach.get(poses("b")), reach[poses("c")]) == (None, 5)


def test_m10_a_route_stops_short_at_a_hidden_figure():
    game = table(CORRIDOR, pia="a", minion="b").change("minion", hidden=True)
    assert game.reach("pia")[game.pose("c")] == 5
    game.play(Move("pia", game.pose("c")))
    assert game.figure("pia").pose.y == game.pose("b").y - 1


def test_m10_a_hidden_trap_springs_and_only_the_gm_can_take_that_back():
    game = paint(table(CORRIDOR, pia="a"), "trap", "b", damage=3, hidden=True)
    game.play(Move("pia", game.pose("c")), player("pia"))
    assert (game.figure("pia").pose.y, game.figure("pia").damage) == (game.pose("b").y - 1, 3)
    assert game.pose("c") not in game.reach("pia")
    with refused(None, "only the GM"):
        game.play(Undo(), player("pia"))


def test_m7_a_trap_can_hold_a_figure_until_it_breaks_free():
    game = paint(table(CORRIDOR, brok="a"), "trap", "b", effect="held", hidden=True)
    game.play(Move("brok", game.pose("c")))
    with refused("M7", "held"):
        game.play(Move("brok", game.pose("a")))
    game.play(BreakFree("brok"))
    assert not game.figure("brok").held


def test_a6_difficult_ground_halts_a_figure_that_fails_its_acrobat():
    game = paint(table(CORRIDOR, pia="a"), "difficult", "b").faces(2, 2, 2)
    game.play(Move("pia", game.pose("c")))
    assert game.figure("pia").pose == game.pose("b")
    game.play(Undo())
    game.faces(4, 4, 4).play(Move("pia", game.pose("c")))
    assert game.figure("pia").pose == game.pose("c")


def test_a6_a_leap_is_five_a_stud_and_a_miss_is_a_fall():
    game = table(CHASM, pia="a").faces(4, 3, 3)
    game.play(Leap("pia", game.pose("b")))
    assert game.figure("pia").pose == game.pose("b")
    game.play(Undo())
    game.faces(3, 3, 3).play(Leap("pia", game.pose("b")))
    assert game.figure("pia").out == "fallen"


def test_m11_a_flier_needs_no_footing():
    game = table(CHASM, pia="a").change_sheet("pia", gear=(Gear("Jetpack", flight=True),))
    assert game.reach("pia")[game.pose("b")] == 3


def test_m11_a_grapple_is_a_throw_within_the_ropes_length():
    game = table("b 7\n" + ". .\n" * 8 + "a .", marks={"b": "7"}, zee="a", pia=("a", "S")).faces(5, 5, 5)
    with refused("M11", "no grapple"):
        game.play(Grapple("pia", game.pose("b")))
    game.play(Grapple("zee", game.pose("b")))
    assert game.figure("zee").pose == game.pose("b")


def with_door(**marks):
    game = table(CORRIDOR.replace("b .", "b 6"), marks={"b": "6"}, pia="a")
    leaves = [
        piece.id for piece in game.state.scene.board.pieces.values() if piece.y == 3 and 0 < piece.x < 3
    ]
    return game.rig(FixtureSet("door", Fixture("door", "door", "the door", tuple(leaves), **marks)))


def test_m12_an_open_door_fills_no_cells_and_costs_one_move():
    game = with_door().in_turns()
    assert game.pose("c") not in game.reach("pia")
    game.play(UseDoor("pia", "door"))
    assert move_left(game.state, game.figure("pia")) == 9
    game.play(Move("pia", game.pose("a")._replace(y=3)))
    with refused("M12", "in the way"):
        game.play(UseDoor("pia", "door"))


def test_m12_a_locked_door_stays_shut_unless_the_gm_overrules():
    game = with_door(locked=True)
    with refused("M12", "locked"):
        game.play(UseDoor("pia", "door"))
    game.play(Overrule(UseDoor("pia", "door")))
    assert game.state.scene.fixtures["door"].open
    assert "The GM overrules the rules." in [line.text for line in game.log(players=True)]


def test_m12_a_far_door_is_walked_up_to():
    game = with_door()
    game.change("pia", pose=game.pose("c", "N"))
    (offer,) = [offer for offer in game.offers("pia", "door") if offer.label == "Open"]
    game.play(offer.command)
    assert game.state.scene.fixtures["door"].open


def test_the_gm_can_put_a_figure_anywhere_with_room():
    game = table(CLIFF, marks={"a": "7"}, pia="b")
    plan = game.plan("pia", game.cell("a"))
    assert (plan.refusal.rule, game.plan("pia", game.cell("a"), seat=player("pia")).anyway) == ("M4", None)
    game.play(plan.anyway)
    assert game.figure("pia").pose.h == 22
    with refused("G4"):
        game.play(Place("pia", game.pose("a")._replace(h=5)))
