"""The scrapyard's route: each stage opens just as it is meant to."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from studwise.board.falls import step_off
from studwise.board.gait import Gait
from studwise.board.movement import footing, reach
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.routes import route
from studwise.board.sight import sees_each
from studwise.board.structure import collapse, section, worth
from studwise.board.teleports import teleport_tiles
from studwise.dice.roll import LoadedDice
from studwise.errors import Refused
from studwise.formats.scenario import read_scenario, shipped_scenarios
from studwise.game.game import Game
from studwise.ldraw import masonry
from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.movement import Move
from studwise.model.commands.smashing import Smash
from studwise.model.commands.table import SetOrders
from studwise.model.figure import Orders
from studwise.model.value import replace
from studwise.rules.workshop.map_check import walkable

N, E, S, W = Facing
START, LANDING, PERCH, SHACK = Pose(16, 3, 1, N), Pose(14, 22, 17, E), Pose(2, 32, 17, N), Pose(9, 36, 17, N)
STORE, APRON, BOSS_YARD = Pose(18, 22, 17, E), Pose(38, 29, 17, N), Pose(38, 33, 17, N)
RAM = Gait(4, 6, 9, vehicle=True)


@cache
def scrapyard():
    return read_scenario("scrapyard")


def opened(board, cell, facing):
    lost = [piece.id for piece in section(board, cell, facing, 17).pieces]
    return board.changed(remove=[*lost, *(piece.id for piece in collapse(board, lost))])


@cache
def stages():
    fresh = scrapyard().scene.board
    smashed = opened(fresh, Cell(15, 22, 20), E)
    bridged = smashed.changed(masonry.bridge(23, 22, 17, E, 8, 70))
    return fresh, smashed, bridged, opened(bridged, Cell(38, 30, 20), N)


def walked(board):
    state = scrapyard()
    return walkable(replace(state, scene=replace(state.scene, board=board)))


@pytest.mark.parametrize("stage", range(4))
def test_each_stage_opens_the_next_place_and_no_later_one(stage):
    reached = walked(stages()[stage])
    assert [place in reached for place in (LANDING, STORE, APRON, BOSS_YARD)] == [
        n <= stage for n in range(4)
    ]


def test_the_foes_are_bots_that_stay_out_of_sight_until_the_wall_is_broken():
    foes = [figure for figure in scrapyard().figures.values() if figure.side == "foes"]
    assert [foe.sheet.body_points for foe in foes] == [40] + [10] * 6
    *_, bridged, broken = stages()
    before, after = walked(bridged).poses, np.array([[*BOSS_YARD[:3], 0]], np.int32)
    assert [
        foe.name for foe in foes if not foe.bot or sees_each(bridged, foe.pose, before, reverse=True).any()
    ] == []
    assert any(sees_each(broken, foe.pose, after, reverse=True).any() for foe in foes)
    assert all(foe.pose in walked(broken) for foe in foes)


def test_there_are_stairs_a_ladder_a_ledge_a_door_and_a_place_to_fall_from():
    board = stages()[0]

    def kinds(start, goal):
        return {stride.kind for stride in route(board, start, goal).strides}

    assert kinds(Pose(10, 13, 1, N), Pose(10, 14, 17, N)) == {"ladder"}
    assert "ladder" not in kinds(Pose(5, 11, 1, N), Pose(5, 23, 17, N))
    assert "shimmy" in kinds(START, PERCH)
    assert SHACK in walked(board) and SHACK not in reach(board, START, None)
    assert step_off(board, Pose(13, 14, 17, S)).bricks == 5
    assert step_off(board, Pose(23, 22, 17, E)).hazard in scrapyard().scene.hazards["chasm"].cells


def test_its_only_teleport_tiles_are_linked_to_each_other():
    scene = scrapyard().scene
    one, other = (tile.id for tile in teleport_tiles(scene.board))
    assert {link.tile: link.to for link in scene.links.values()} == {one: other, other: one}


def test_s5_the_first_wall_is_thin_and_the_gate_is_thick():
    board, marks = stages()[0], scrapyard().scene.smashable
    thin, gate = section(board, Cell(15, 22, 20), E, 17), section(board, Cell(38, 30, 20), N, 17)
    assert not thin.thick
    assert len(gate.thick) == len(gate.pieces) > 0
    assert all(marks.get(piece.id, True) for piece in (*thin.pieces, *gate.pieces))


def test_the_crates_pay_for_a_bridge_and_a_ram_with_bricks_to_spare():
    state = scrapyard()
    crates = sum(prop.yields for prop in state.scene.fixtures.values() if prop.name == "Crate")
    bridge = sum(map(worth, masonry.bridge(23, 22, 17, E, 8, 70)))
    assert state.stock["heroes"] + crates >= 1.5 * (bridge + 30)


def test_a_ram_has_room_to_be_built_and_driven_to_the_gate():
    board, site = stages()[2], Pose(34, 22, 17, E)
    assert footing(board, site, gait=RAM)
    assert Pose(38, 27, 17, N) in reach(board, site, None, gait=RAM)


def test_it_is_listed_first_and_has_the_size_of_one_large_baseplate():
    assert shipped_scenarios()[0][:2] == ("scrapyard", scrapyard().title)
    assert stages()[0].size[:2] == (48, 48)


def test_the_map_is_what_its_script_makes():
    root = Path(__file__).parents[2]
    code = "import scrapyard; print(scrapyard.scrapyard().text('The Scrapyard'), end='')"
    made = subprocess.run(
        [sys.executable, "-c", code], cwd=root / "scripts/maps", capture_output=True, check=True
    )
    shipped = root / "src/studwise/content/scenarios/scrapyard/yard.ldr"
    assert made.stdout.splitlines() == shipped.read_bytes().splitlines()


def test_the_route_can_be_played_by_the_rules():
    """Every die shows 3."""
    game = Game(scrapyard(), LoadedDice(()))
    for hero in "pia", "brok":
        game.play(SetOrders(hero, Orders()))

    def until(done, command):
        for _ in range(12):
            if not done():
                game.play(command)
        assert done()

    wall, gate = Cell(15, 22, 20), Cell(38, 30, 20)
    game.play(Move("brok", LANDING))
    until(lambda: not game.state.scene.board.solid(wall), Smash("brok", wall))
    for crate, y in ("crate-2", 17), ("crate-3", 20), ("crate-5", 25), ("crate-6", 24):
        game.play(Move("brok", Pose(19, y, 17, N)))
        until(lambda crate=crate: crate not in game.state.scene.fixtures, Smash("brok", crate))

    game.play(Move("pia", Pose(22, 22, 17, E)))
    game.play(StartSite("pia", "bridge", Cell(26, 22, 2), E))
    until(lambda: not game.state.scene.sites, Build("pia", *game.state.scene.sites))
    game.play(Move("pia", APRON))
    with pytest.raises(Refused, match="S5"):
        game.play(Smash("pia", gate))

    game.play(Move("pia", Pose(35, 24, 17, N)))
    game.play(StartSite("pia", "ram"))
    (ram,) = game.state.scene.sites
    until(lambda: ram in game.state.figures, Build("pia", ram))
    game.play(game.plan(ram, Cell(38, 27, 17), N).command)
    until(lambda: not game.state.scene.board.solid(gate), Smash(ram, gate))
    assert BOSS_YARD in walkable(game.state)
