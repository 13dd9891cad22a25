import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studwise.board.movement import costs, footing
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands.table import Undo
from studwise.model.commands.turns import StartEncounter
from studwise.model.commands.workshop import (
    AddScene,
    Backstage,
    DescribeScene,
    GoToScene,
    Ground,
    ImportScene,
    Lay,
    RemoveScene,
)
from studwise.model.state import Shelved, backstage
from studwise.model.value import replace
from studwise.rules.workshop.layouts import new_scene
from studwise.rules.workshop.previews import ghost
from tests.tables import player, table

ROOM = """
    a . . b . . c .
    . . . . . . . .
"""


@pytest.fixture
def game():
    game = table(ROOM, pia="a", brok="b", minion="c")
    game.play(AddScene("Cellar", Ground(16, 16)))
    return game


def test_heroes_gear_and_stock_carry_over_and_the_others_wait(game):
    game.change("pia", damage=3).in_turns()
    before = game.state
    game.play(Backstage("cellar", DescribeScene(read_aloud="It is dark.")))
    entry = game.play(GoToScene("cellar"))
    assert [line.text for line in entry.player_lines] == ["Cellar", "It is dark."]
    assert [figure.pose for figure in game.state.figures.values()] == list(game.state.scene.starts[:2])
    assert (game.figure("pia").sheet, game.figure("pia").damage) == (before.figures["pia"].sheet, 3)
    assert (game.state.stock, game.state.encounter) == (before.stock, None)
    game.play(GoToScene("here"))
    assert game.figure("minion") == before.figures["minion"] and game.state.shelf["cellar"].figures == {}


def test_heroes_have_no_pose_in_a_scene_without_a_board(game):
    game.play(AddScene("Real bricks", None, go=True))
    assert [figure.pose for figure in game.state.figures.values()] == [None, None]
    game.play(GoToScene("cellar"))
    assert footing(game.state.scene.board, game.figure("pia").pose)


def test_a_waiting_figure_with_a_hero_s_id_is_kept(game):
    twin = replace(game.figure("minion"), id="pia")
    game.restart(
        replace(game.state, shelf={"cellar": Shelved(game.state.shelf["cellar"].scene, {"pia": twin})})
    )
    game.play(GoToScene("cellar"))
    assert [figure.name for figure in game.state.figures.values()] == ["Pia", "Brok", "Minion"]


def test_v1_players_notice_nothing_of_a_scene_being_prepared(game):
    game.in_turns()
    before, seen = game.state, game.view(player("pia"))
    stroke = Backstage("cellar", Lay("room", Cell(2, 5, 1), Cell(12, 14, 1)))
    foreseen = ghost(game.state, stroke).pieces
    assert game.play(stroke).player_lines == ()
    assert game.view(player("pia")) == seen and replace(game.state, shelf=before.shelf) == before
    assert len(backstage(game.state, "cellar").scene.board.pieces) == 1 + len(foreseen) > 1
    assert game.play(Undo()).player_lines == ()
    assert game.state == before


def test_no_dice_are_rolled_backstage(game):
    game.play(GoToScene("cellar"))
    with pytest.raises(Refused, match=r"only in the scene that is being played"):
        game.play(Backstage("here", StartEncounter(("minion",))))


def test_scenes_get_their_own_ids_and_only_one_on_the_shelf_can_be_removed(game):
    game.play(Backstage("cellar", ImportScene(game.state.shelf["cellar"].scene)))
    assert list(game.state.shelf) == ["cellar", "cellar-2"]
    game.play(RemoveScene("cellar"))
    for command, words in (RemoveScene("here"), "go to another"), (GoToScene("cellar"), "no such scene"):
        with pytest.raises(Refused, match=words):
            game.play(command)


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.integers(1, 64), st.integers(1, 64), st.integers())
def test_a_generated_layout_is_walled_in_and_all_connected(width, depth, seed):
    ground = Ground(width, depth, seed=seed)
    scene = new_scene("Maze", ground)
    board = scene.board
    assert board == new_scene("Maze", ground).board
    assert all(footing(board, start) for start in scene.starts)
    reached = {(x, y, h) for x, y, h, _ in costs(board, scene.starts[:1]).surfaces().tolist()}
    floors = {
        (x, y, 2) for x in range(board.size[0]) for y in range(board.size[1]) if board.surfaces(x, y) == [2]
    }
    assert floors and floors <= reached
    assert all(h in (1, 2) for _, _, h in reached)
