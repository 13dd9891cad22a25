import pytest

from studwise.board.falls import fall, fall_to, step_off
from studwise.board.gait import Crowd, Gait, body, rows_of
from studwise.board.movement import costs, footing, moves, reach, trodden
from studwise.board.obstacles import why_not
from studwise.board.pieces import Box, Kind
from studwise.board.places import ledges, nearest_free, room
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.routes import route, route_near, route_to
from studwise.board.sight import distance
from studwise.errors import Refused
from tests.scenes import block, scene

N, E, S, W = Facing
FLOOR = scene("\n".join(["." * 12] * 12)).board
START = Pose(5, 5, 1, N)


def kinds(way):
    return [stride.kind for stride in way.strides]


def refusal(drawn, start, cell, **options):
    with pytest.raises(Refused) as refused:
        route_to(drawn.board, start, cell, near=0, **options)
    return str(refused.value)


def test_g3_hazards_give_no_footing():
    drawn = scene("a.~w")
    assert [footing(drawn.board, Pose(x, 0, 1, N)) for x in range(3)] == [True, False, False]
    assert refusal(drawn, drawn.pose("a"), Cell(2, 0, 1)).endswith("bridge it (G3)")
    assert refusal(drawn, drawn.pose("a"), Cell(40, 0, 0)) == "That is off the table (G2)"


def test_g4_a_figure_needs_twelve_plates_of_headroom():
    assert footing(FLOOR.changed([block(6, 5, 13)]), START)
    low = FLOOR.changed([block(6, 5, 12)])
    assert not footing(low, START)
    assert (
        str(why_not(low, Pose(0, 0, 1, N), Cell(6, 5, 1)))
        == "No headroom: it takes 4 bricks to stand up (M1)"
    )


def test_m1_one_foot_may_be_two_plates_lower():
    board = scene(".2.3", plates=True).board
    assert trodden(board, Pose(0, 0, 3, N)) == [(0, 0, 1), (1, 0, 3)]
    assert footing(board, Pose(0, 0, 3, N))
    assert not footing(board, Pose(2, 0, 4, N))


def test_m1_nobody_walks_along_a_beam():
    drawn = scene("""
        6 6 . . . 6 6
        a 6 6 6 6 6 b
        6 6 . . . 6 6""", {"a": "6", "b": "6"})  # fmt: skip
    assert refusal(drawn, drawn.pose("a", "E"), drawn.cell("b")).startswith("Too narrow")


def test_m2_m3_steps_and_turns():
    cost = reach(FLOOR, START, 2)
    assert (cost[Pose(5, 6, 1, N)], cost[Pose(5, 5, 1, W)], cost[Pose(4, 5, 1, W)]) == (1, 1, 2)
    assert cost[Pose(6, 5, 1, S)] == 2
    assert Pose(5, 4, 1, N) not in cost


@pytest.mark.parametrize(("bricks", "kind"), [(1, "step"), (2, "climb"), (4, "climb")])
def test_m4_a_climb_costs_one_a_brick(bricks, kind):
    drawn = scene(f"{bricks}{bricks}\na.")
    assert (Pose(0, 1, 1 + 3 * bricks, N), bricks, kind) in moves(drawn.board, drawn.pose("a"))


def test_m4_five_bricks_are_an_obstruction():
    drawn = scene("55\n55\na.")
    assert refusal(drawn, drawn.pose("a"), drawn.top(0, 1)) == "5 bricks high: find a ladder (M4)"
    assert refusal(drawn, Pose(0, 1, 16, S), drawn.cell("a")).startswith("5 bricks down")


def test_m5_a_ladder_lifts_the_limit():
    drawn = scene("99\nH.\na.")
    way = route_to(drawn.board, drawn.pose("a"), drawn.top(0, 2))
    assert (kinds(way), way.cost, way.within(9).cost) == (["step", "ladder"], 10, 1)


def test_m6_a_ledge_is_shimmied_along():
    drawn = scene("""
        6 6 9 9 9 9 6 6
        a 6 6 6 6 6 6 b
        6 6 . . . . 6 6""", {"a": "6", "b": "6"})  # fmt: skip
    assert "shimmy" in kinds(route_to(drawn.board, drawn.pose("a"), drawn.cell("b")))
    assert ledges(drawn.board) == [(x, 1, 19) for x in range(2, 6)]


def test_m7_stepping_off_falls_by_whole_bricks():
    drawn = scene("..\n..\na6", {"a": "6"})
    assert step_off(drawn.board, drawn.pose("a"))[1:] == (Pose(0, 1, 1, N), 6, None)
    assert step_off(scene("..\n44").board, Pose(0, 0, 13, N)) is None
    way, drop = fall_to(drawn.board, drawn.pose("a"), Cell(0, 1, 1))
    assert (way.cost, drop.end) == (0, Pose(0, 1, 1, N))
    assert fall_to(drawn.board, drawn.pose("a"), Cell(0, 1, 1), allowance=0) is None


def test_m7_a_caught_foot_slides_to_the_free_side():
    assert fall(scene("3..").board, Pose(0, 0, 20, N))[1:3] == (Pose(1, 0, 1, N), 6)
    assert fall(scene("3.9").board, Pose(0, 0, 20, N)) is None
    assert fall(scene("3.3").board, Pose(0, 0, 10, N)) is None
    assert fall(FLOOR, START) == (START, START, 0, None)


def test_m7_a_fall_ends_in_the_hazard():
    drawn = scene("~~~\n.~~\na..")
    assert step_off(drawn.board, drawn.pose("a"))[1:] == (Pose(1, 1, 1, N), 0, Cell(1, 1, 1))
    assert fall_to(drawn.board, drawn.pose("a"), Cell(2, 2, 1))[1].hazard in drawn.hazards


def test_m7_swimming_costs_double():
    drawn = scene("..\nww\nww\na.")
    cost = reach(drawn.board, drawn.pose("a"), 6, gait=Gait(swims=True))
    assert [cost[Pose(0, y, 1, N)] for y in (1, 2)] == [2, 4]


def test_m8_a_route_beyond_the_allowance_is_refused():
    with pytest.raises(Refused, match=r"takes 4 Move, with 3 left \(M8\)"):
        route(FLOOR, START, Pose(5, 9, 1, N), allowance=3)


CORRIDOR = scene("####\n#b.#\n#..#\n#c.#\n#..#\n#a.#\n####")


def test_m10_foes_block_and_allies_are_passed():
    start, other, end = (CORRIDOR.pose(letter) for letter in "acb")
    past_ally = reach(CORRIDOR.board, start, 9, crowd=Crowd(allies=(other,)))
    assert (past_ally[end], other in past_ally) == (4, False)
    assert route(CORRIDOR.board, start, end, crowd=Crowd(allies=(other,))).cost == 4
    assert "foe is in the way" in refusal(CORRIDOR, start, CORRIDOR.cell("b"), crowd=Crowd(foes=(other,)))
    assert "already there" in refusal(CORRIDOR, start, CORRIDOR.cell("c"), crowd=Crowd(foes=(other,)))


def test_m10_known_traps_are_avoided_unless_bridged():
    start, traps = CORRIDOR.pose("a"), Crowd(avoid=(CORRIDOR.cell("c"),))
    assert "trap is in the way" in refusal(CORRIDOR, start, CORRIDOR.cell("b"), crowd=traps)
    bridged = CORRIDOR.board.changed([block(1, 3, 1, 2, 1, 1)])
    assert route(bridged, start, CORRIDOR.pose("b"), crowd=traps).cost == 4


def test_m11_a_flier_pays_by_the_stud_and_the_brick():
    drawn = scene("66\n~~\na.")
    way = route_to(drawn.board, drawn.pose("a"), drawn.top(0, 2), gait=Gait(flies=True))
    assert (way.cost, way.end) == (8, Pose(0, 2, 19, N))
    assert route_to(drawn.board, drawn.pose("a"), Cell(0, 1, 1), gait=Gait(flies=True)).cost == 1


def test_m12_a_closed_door_is_named():
    door = block(1, 3, 1, 2, 1, 18, Kind.DOOR)
    start, end = CORRIDOR.pose("a"), CORRIDOR.pose("b")
    assert why_not(CORRIDOR.board.changed([door]), start, end).rule == "M12"
    assert route(CORRIDOR.board.changed([door._replace(solid=False)]), start, end).cost == 4


def test_b7_a_vehicle_climbs_one_brick_and_needs_room_for_all_of_it():
    cart, start = Gait(4, 4, 6, vehicle=True), Pose(5, 2, 1, N)
    assert body(start, cart) == Box(4, 0, 1, 4, 4, 6)
    low, high = (FLOOR.changed([block(0, 6, 1, 12, 6, height)]) for height in (3, 4))
    assert route(low, start, Pose(5, 9, 4, N), gait=cart).cost == 7
    assert why_not(high, start, Cell(5, 9, 5), gait=cart).rule == "B7"
    assert {
        body(stride.pose, cart) for stride in moves(FLOOR, start, gait=cart) if stride.kind == "turn"
    } == {body(start, cart)}
    assert not footing(CORRIDOR.board, CORRIDOR.pose("c"), gait=cart)


def test_b7_half_of_a_vehicle_needs_a_surface():
    board, cart = scene("..~~\n..~~").board, Gait(2, 2, 6, vehicle=True)
    assert [footing(board, Pose(x, 1, 1, N), gait=cart) for x in range(3)] == [True, True, False]


def test_a_tap_arrives_facing_the_way_walked_unless_told():
    assert kinds(route_to(FLOOR, START, Cell(6, 10, 0))) == ["step"] * 5
    assert route_to(FLOOR, START, Cell(11, 5, 1)).end.facing is E
    assert route_to(FLOOR, START, Cell(6, 10, 1), facing=S).end.facing is S
    assert route_to(FLOOR, START, Cell(6, 5, 1)).cost == 0


def test_a_tap_on_someone_leads_to_their_side():
    foe = Pose(5, 10, 1, S)
    end = route_to(FLOOR, START, Cell(5, 10, 1), crowd=Crowd(foes=(foe,))).end
    assert room(FLOOR, end, crowd=Crowd(foes=(foe,)))
    assert distance(end, foe) < 2.5
    assert route_near(FLOOR, START, Pose(5, 11, 1, N), 3).cost == 3


def test_the_nearest_free_pose_keeps_its_facing():
    assert nearest_free(FLOOR, START) == START
    beside = nearest_free(FLOOR, START, crowd=Crowd(allies=(START,)))
    assert (distance(beside, START), beside.facing) == (1, N)
    assert nearest_free(FLOOR, START, accept=lambda pose: pose.y > 9).y == 10
    assert nearest_free(FLOOR, START, within=0, crowd=Crowd(foes=(START,))) is None


def test_b2_room_for_pieces():
    assert room(FLOOR, [block(5, 5, 1)])
    assert not room(FLOOR, [block(5, 5, 1)], crowd=Crowd(allies=(START,)))
    assert not room(FLOOR, [block(5, 5, 0)])
    assert not room(FLOOR, [block(17, 5, 0, 2)])


def test_costs_as_arrays_from_several_sources():
    found = costs(FLOOR, [START, Pose(0, 0, 1, N)], 1)
    assert found.lookup(rows_of([Pose(0, 1, 1, N), START, Pose(9, 9, 1, N)])).tolist() == [1, 0, -1]
    assert [6, 5, 1, 0] in found.surfaces().tolist()
    assert len(costs(FLOOR, [])) == 0


def test_a_search_outgrows_its_first_arrays():
    board = FLOOR.changed([block(0, 0, 0, 100, 100, 1)])
    assert len(costs(board, [START])) == 4 * 112 * 111


def test_m4_a_tower_on_a_wide_map_is_refused_and_a_far_corner_is_reached():
    board = FLOOR.changed([block(0, 0, 0, 120, 120, 1), block(99, 90, 1, 4, 4, 18)])
    assert str(why_not(board, START, Cell(100, 91, 19))) == "6 bricks high: find a ladder (M4)"
    assert route(board, START, Pose(115, 115, 1, N)).cost == 220
