"""The maps and fights of the station and the castle."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from studwise.board.movement import footing, reach
from studwise.board.pose import Cell, Facing, Pose
from studwise.bots import simulate
from studwise.formats.scenario import export_scenario, read_scenario, read_uploaded_scenario
from studwise.game.game import Game
from studwise.model.commands.workshop import GoToScene

ROOT = Path(__file__).parents[2]
SCENES = [
    ("station", "dock"),
    ("station", "decks"),
    ("station", "lantern"),
    ("castle", "moat"),
    ("castle", "hall"),
]

shipped = cache(read_scenario)


def arrived(scenario, scene):
    game = Game(shipped(scenario))
    if game.state.scene.id != scene:
        game.play(GoToScene(scene))
    return game


@pytest.mark.parametrize(("scenario", "scene"), SCENES)
def test_the_map_is_what_its_script_makes(scenario, scene):
    code = (
        f"from {scenario} import MAPS; build, title = MAPS['{scene}.ldr']; print(build().text(title), end='')"
    )
    made = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT / "scripts/maps", capture_output=True, check=True
    )
    file = ROOT / "src/studwise/content/scenarios" / scenario / f"{scene}.ldr"
    assert made.stdout.splitlines() == file.read_bytes().splitlines()


@pytest.mark.parametrize(
    ("scenario", "scene", "hero", "beyond"),
    [
        ("station", "dock", "zee", (26, 19, 6)),
        ("station", "decks", "zee", (20, 11, 6)),
        ("station", "decks", "zee", (8, 28, 6)),
        ("station", "lantern", "zee", (7, 38, 6)),
        ("station", "lantern", "zee", (32, 24, 6)),
        ("castle", "moat", "wren", (23, 39, 6)),
        ("castle", "moat", "wren", (22, 33, 29)),
        ("castle", "hall", "wren", (28, 25, 22)),
    ],
)
def test_nobody_can_just_walk_round_what_is_in_the_way(scenario, scene, hero, beyond):
    game, pose = arrived(scenario, scene), Pose(*beyond, Facing.N)
    assert footing(game.state.scene.board, pose)
    assert pose not in reach(game.state.scene.board, game.figure(hero).pose, None)


@pytest.mark.parametrize(("scenario", "scene"), SCENES)
def test_heroes_arrive_in_peace_and_usually_win_the_fight(scenario, scene):
    state = arrived(scenario, scene).state
    assert state.encounter is None
    report = simulate(state, 30, seed=1, cores=1)
    assert report.wins["heroes"] >= 0.6
    assert report.mean_rounds >= 3
    assert report.refused == 0


def test_g3_a_hazard_lies_under_pieces_that_are_not_solid():
    scene = shipped("station").scene
    stars = {Cell(piece.x, piece.y, piece.h) for piece in scene.board.pieces.values() if not piece.solid}
    assert stars and stars <= scene.hazards["space"].cells


@pytest.mark.parametrize("scenario", ["station", "castle"])
def test_it_survives_an_export(scenario):
    state = shipped(scenario)
    assert read_uploaded_scenario(export_scenario(state), "copy.studwise") == state
