"""B7. With no faces given, every die shows 3."""

from studwise.board.boxes import overlap
from studwise.board.gait import NOBODY, Gait, body
from studwise.board.movement import footing, search
from studwise.board.places import nearest_free
from studwise.board.pose import Cell, Facing, Pose
from studwise.dice.code import DieCode
from studwise.model.commands.building import AddDevice, Disembark, Embark, Race, TakeControl
from studwise.model.commands.fighting import Attack
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.smashing import Smash
from studwise.model.commands.turns import EndTurn
from studwise.rules.fighting.harm import resistance
from studwise.rules.movement.routing import gait_of
from studwise.rules.reaching import spot_of
from tests.building import built, offered
from tests.tables import player, refused, table

FLAT = [". " * 12]
SOUTH = FLAT * 7 + [". . a . c . . . d . . ."]
FIELD = "\n".join([". . . . . b . . . . . .", *FLAT * 10, *SOUTH])
START = Cell(5, 4, 1)


def driving(drawing=FIELD, blueprint="speeder", **others):
    game = table(drawing, pia="a", **others)
    vehicle = built(game, "pia", blueprint, START, facing=Facing.N)
    game.play(offered(game, "pia", vehicle, Embark))
    return game, game.figure(vehicle)


def test_b7_a_vehicle_carries_its_crew_on_its_operators_turn():
    game, speeder = driving(brok="c")
    game.play(offered(game, "brok", speeder, Embark))
    there = Pose(5, 12, 1, Facing.N)
    game.in_turns("brok", "pia")
    with refused("A1"):
        game.play(Move(speeder, there))
    with refused("B7", "passenger"):
        game.play(Move("brok", there))
    game.play(EndTurn("brok"))
    with refused(None, "not yours"):
        game.play(Move(speeder, there), player("brok"))
    game.play(Move("pia", there), player("pia"))
    assert {figure.pose for figure in game.state.figures.values()} == {there}
    assert game.figure(speeder).turn.spent == 8


def test_b7_a_vehicle_is_not_set_down_where_it_could_never_turn():
    board = table(FIELD, pia="a").state.scene.board
    gait, open_ground = Gait(4, 6, vehicle=True), Pose(5, 8, 1, Facing.N)
    west = min(x for x in range(-20, 5) if footing(board, Pose(x, 8, 0, Facing.N), gait=gait))
    parked = nearest_free(board, Pose(west, 8, 0, Facing.N), gait=gait)
    assert open_ground in search(board, [parked], [open_ground], gait, NOBODY)
    assert nearest_free(board, open_ground, gait=gait) == open_ground


def test_b7_boarding_costs_2_move_and_needs_a_seat():
    game, speeder = driving(brok="c", zee="d")
    game.play(offered(game, "brok", speeder, Embark))
    with refused("B7", "no free seat"):
        game.play(Embark("zee", speeder))
    game.in_turns("pia", "brok").play(Disembark("pia"))
    assert not overlap(body(game.figure("pia").pose), spot_of(speeder))
    assert game.figure(speeder).device.operator == "brok"
    game.play(Embark("pia", speeder))
    assert game.figure("pia").turn.spent == 4


def test_b7_an_empty_vehicle_does_not_move_and_nor_does_a_turret():
    game = table(FIELD, pia="a")
    with refused("B7", "Nobody is at the controls"):
        game.play(Move(built(game, "pia", "speeder", START), Pose(5, 12, 1, Facing.N)))
    turret = built(game, "pia", "turret", Cell(5, 12, 1))
    assert list(game.reach(turret)) == [turret.pose]


def test_b7_a_vehicle_climbs_one_brick_and_a_flier_any():
    def gets_on_top(bricks, blueprint):
        game, vehicle = driving("\n".join([f"{bricks} " * 12] * 8 + FLAT * 2 + SOUTH), blueprint)
        return any(pose.y > 12 and pose.h == 1 + 3 * bricks for pose in game.reach(vehicle))

    assert gets_on_top(1, "speeder") and not gets_on_top(2, "speeder") and gets_on_top(6, "flier")


def test_b7_pilot_dodges_and_operations_resists():
    game, speeder = driving(minion="b")
    assert resistance(game.state, speeder).skill == "Operations"
    assert "against Pilot 5D" in game.offers("minion", speeder)[0].detail
    game.play(Disembark("pia"))
    assert (resistance(game.state, speeder).skill, resistance(game.state, speeder).code()) == (
        "Build",
        DieCode(6),
    )


def test_b7_pilot_rams():
    game, speeder = driving(minion="b")
    (ram,) = (offer for offer in game.offers(speeder, "minion") if isinstance(offer.command, Smash))
    assert ram.label == "Ram" and ram.detail == "Pilot 5D against Acrobat 2D"
    game.play(ram.command, player("pia"))
    assert game.figure("minion").smash_damage == 10 - 6


def test_b7_pilot_races():
    game, speeder = driving(minion="b")
    game.in_turns("pia", "minion").play(Race(speeder))
    assert game.view().figures[speeder.id].standing.move_left == 14 + 5
    with refused("D5"):
        game.play(Attack("pia", "minion", "Blaster"))

    game = table(pia=None, minion=None)
    ours = built(game, "pia", "speeder")
    game.play(AddDevice("flier"))
    game.play(Embark("pia", ours))
    game.play(Embark("minion", "flier"))
    assert game.play(Race(ours, "flier")).player_lines[-1].text == "Speeder pulls ahead of Flier."


def test_b7_the_crew_of_a_destroyed_vehicle_is_set_down_beside_it():
    game, speeder = driving(boss="b")
    game.change_sheet("boss", skills={"smash": DieCode(9), "scuffle": DieCode(9)})
    game.play(offered(game, "boss", speeder, Smash))
    pia = game.figure("pia")
    assert speeder.id not in game.state.figures and pia.aboard is None
    assert abs(pia.pose.x - 5) + abs(pia.pose.y - 4) < 5 and not pia.out


def test_b7_a_turret_shoots_with_its_operators_action_and_can_change_hands():
    game = table(pia=None, zee=None, minion=None)
    turret = built(game, "pia", "turret")
    with refused("B7", "other side"):
        game.play(TakeControl("minion", turret))
    game.play(TakeControl("zee", turret))
    game.change_sheet("minion", body_points=20)
    game.in_turns("zee", "pia", "minion").play(offered(game, turret, "minion", Attack), player("zee"))
    assert (game.figure("minion").damage, game.figure("zee").turn.actions) == (9, 1)


def test_b7_a_multi_part_machine_moves_as_one():
    game = table(FIELD, pia="a", brok="c").change_sheet("brok", skills={"build": DieCode(4)})
    ram = built(game, "pia", "ram", START, partners=("brok",))
    game.play(Move(game.figure("Ram smasher"), Pose(5, 12, 1, Facing.N)))
    assert game.figure(ram).pose == game.figure("Ram smasher").pose == Pose(5, 12, 1, Facing.N)


def test_b7_a_vehicle_tight_against_the_edge_says_why_it_cannot_turn_and_lets_its_driver_out():
    game, speeder = driving()
    gait = gait_of(game.state, speeder)
    edge = min(x for x in range(-20, 1) if game.state.scene.board.on_table(x, 0))
    flush = speeder.pose._replace(x=edge + speeder.pose.x - body(speeder.pose, gait).x, h=0)
    game.play(Place(speeder, flush))
    assert game.plan("pia", game.cell("d")).refusal.reason.startswith("No room to turn")
    game.play(Disembark("pia"), player("pia"))
    assert game.plan("pia", game.cell("d")).command


def test_b7_a_driver_gets_out_in_an_alley_as_narrow_as_the_vehicle():
    game, speeder = driving()
    box = body(speeder.pose, gait_of(game.state, speeder))
    row = " ".join("#" * 3 + "." * box.width + "#" * 3)
    alley = table("\n".join([row] * 16)).state.scene.board
    game.change_scene(board=alley)
    game.play(Place(speeder, speeder.pose._replace(x=3 + speeder.pose.x - box.x, y=8)))
    game.play(Disembark("pia"), player("pia"))
    assert game.figure("pia").pose.h == speeder.pose.h and not game.figure("pia").aboard
