import pytest

from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.formats.scenario import blank_scenario
from studwise.game.game import Game
from studwise.model.commands.table import Undo
from studwise.model.commands.workshop import DescribeScene, Furnish, Ground, HangDoor, Lay, ReadAloud
from studwise.rules.workshop.editing import outline


@pytest.fixture
def game():
    game = Game(blank_scenario("Crypt", Ground()))
    game.play(Lay("room", Cell(2, 14, 1), Cell(15, 27, 1)))
    return game


def the_fixture(game):
    scene = game.state.scene
    (fixture,) = scene.fixtures.values()
    return fixture, outline(scene.board.pieces[id_] for id_ in fixture.pieces)


@pytest.mark.parametrize("at", [Cell(8, 14, 1), Cell(10, 12, 1), Cell(7, 15, 1), Cell(9, 14, 19)])
def test_m12_a_door_fills_the_doorway_near_or_under_the_click(game, at):
    game.play(HangDoor(at))
    door, box = the_fixture(game)
    assert (door.kind, len(door.pieces), box) == ("door", 1, (7, 14, 1, 4, 1, 15))


def test_m12_a_door_turns_to_fit_a_wall_that_runs_north(game):
    game.play(HangDoor(Cell(15, 20, 1)))
    assert the_fixture(game)[1] == (15, 19, 1, 1, 4, 15)


def test_m12_any_other_gap_gets_a_gate_of_bricks_as_high_as_its_posts(game):
    game.play(Lay("thin_wall", Cell(18, 10, 1), Cell(20, 10, 1), bricks=3))
    game.play(Lay("thin_wall", Cell(27, 10, 1), Cell(30, 10, 1), bricks=4))
    game.play(HangDoor(Cell(23, 10, 1)))
    assert the_fixture(game)[1] == (21, 10, 1, 6, 1, 9)


def test_m12_a_door_needs_a_doorway_and_only_one_fits(game):
    game.play(HangDoor(Cell(8, 14, 1)))
    for at in Cell(24, 24, 1), Cell(8, 13, 1):
        with pytest.raises(Refused, match="gap in a wall"):
            game.play(HangDoor(at))


@pytest.mark.parametrize(
    ("thing", "kind"), [("chest", "loot"), ("switch", "switch"), ("machine", "machine"), ("rock", "prop")]
)
@pytest.mark.parametrize("turns", range(4))
def test_a_furnishing_is_marked_where_it_is_put_and_is_one_step_to_undo(game, thing, kind, turns):
    before = game.state.scene
    game.play(Furnish(thing, Cell(5, 18, 1), turns))
    fixture, box = the_fixture(game)
    assert (fixture.kind, box[:3]) == (kind, (5, 18, 1))
    game.play(Undo())
    assert game.state.scene == before


def test_a_furnishing_needs_room(game):
    with pytest.raises(Refused, match="in the way"):
        game.play(Furnish("chest", Cell(1, 15, 1)))


def test_there_must_be_something_to_read_aloud(game):
    game.play(DescribeScene(note="The butler did it."))
    with pytest.raises(Refused, match="nothing to read"):
        game.play(ReadAloud())
