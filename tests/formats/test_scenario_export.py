import tomllib
from dataclasses import fields, is_dataclass
from enum import Enum
from io import BytesIO
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints
from zipfile import ZipFile

import pytest

from studwise import ldraw
from studwise.board.board import Board
from studwise.board.pieces import Piece
from studwise.board.pose import Cell
from studwise.dice.code import DieCode
from studwise.formats.scenario import (
    export_scenario,
    read_scenario,
    read_uploaded_scenario,
    shipped_scenarios,
)
from studwise.formats.setting import read_setting
from studwise.game.game import Game
from studwise.model.commands import workshop
from studwise.model.scene import Fixture, Scene, painted
from studwise.model.setting import Setting
from studwise.model.sheet import Gear, Sheet
from studwise.model.state import State
from studwise.model.value import Tagged, replace, without
from tests.formats.test_scenario import MODELS, VAULT
from tests.tables import table

ID = "it"
CUSTOM = """0 FILE main.ldr
1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat
1 1 0 -40 0 1 0 0 0 1 0 0 0 1 wedge.dat
1 1 80 0 0 1 0 0 0 1 0 0 0 1 no-such-part.dat
0 FILE wedge.dat
0 Wedge
0 !LDRAW_ORG Unofficial_Part
4 16 -20 0 -20 20 0 -20 20 24 20 -20 24 20
"""


def round_trip(state):
    return read_uploaded_scenario(export_scenario(state), "export.studwise")


def members(state):
    with ZipFile(BytesIO(export_scenario(state))) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def sample(kind, avoid=None):
    """A value of any type in the model, in which no field has its default and no collection is empty."""
    origin, arguments = get_origin(kind), get_args(kind)
    ready = {
        Board: lambda: Board.of([sample(Piece)], (16, 16, 30)),
        Piece: lambda: ldraw.place("3001", 9, 9, 0, 4),
        Setting: read_setting,
        DieCode: lambda: DieCode(2, 1),
        bool: lambda: not avoid,
        int: lambda: 3 if avoid == 2 else 2,
        float: lambda: 0.5,
        str: lambda: ID,
    }
    if kind in ready:
        return ready[kind]()
    if origin is Annotated:
        return sample(arguments[0], avoid)
    if origin in (Union, UnionType):
        return sample(
            str if str in arguments else next(each for each in arguments if each is not NoneType), avoid
        )
    if origin is Literal or (isinstance(kind, type) and issubclass(kind, Enum)):
        choices = arguments or tuple(kind)
        return next((choice for choice in choices if choice != avoid), choices[0])
    if origin is dict:
        return {sample(arguments[0]): sample(arguments[1])}
    if kind == tuple[int, ...]:
        return (sample(Piece).id,)
    if origin in (tuple, frozenset):
        return origin(sample(each) for each in arguments if each is not ...)
    if Tagged in kind.__bases__:
        return sample(next(iter(kind.members.values())))
    hints = get_type_hints(kind)
    if not is_dataclass(kind):
        return kind(*map(sample, hints.values()))
    made = kind(
        **{field.name: sample(hints[field.name], field.default) for field in fields(kind) if field.init}
    )
    return consistent(made)


def consistent(thing):
    """Names that the reader checks must be real ones."""
    dice = DieCode(2)
    if isinstance(thing, Sheet):
        return replace(thing, attributes={"might": dice}, skills={"smash": dice}, spells=("blink",))
    if isinstance(thing, Gear):
        return replace(thing, bonus={"search": dice})
    if isinstance(thing, Fixture):
        return replace(thing, kind="switch")
    if isinstance(thing, Scene):
        links = {tile: replace(link, to=tile + 1) for tile, link in thing.links.items()}
        board = painted(thing.board, thing.hazards.values())
        return replace(thing, board=board, links=links, smashable={sample(Piece).id: True})
    if isinstance(thing, State):
        waiting = thing.shelf[ID]
        return replace(thing, shelf={"other": replace(waiting, scene=replace(waiting.scene, id="other"))})
    return thing


def test_no_field_of_the_state_is_lost():
    state = sample(State)
    back = round_trip(state)
    for whole, copy in (state.scene, back.scene), (state, back):
        for field in fields(whole):
            assert getattr(copy, field.name) == getattr(whole, field.name), field.name


@pytest.mark.parametrize(
    "name", [VAULT, *(shipped.name for shipped in shipped_scenarios())], ids=lambda n: str(n)[-9:]
)
def test_a_scenario_survives_the_round_trip_byte_for_byte(name):
    state = read_scenario(name)
    back = round_trip(state)
    assert back == state and list(back.figures) == list(state.figures)
    assert export_scenario(back) == export_scenario(state)


def test_an_export_is_readable_toml_and_plain_maps():
    files = members(read_scenario(VAULT))
    assert list(files) == ["scenario.toml", "vault.ldr"]
    assert 'pose = [8, 13, 1, "S"]' in files["scenario.toml"]
    assert list(tomllib.loads(files["scenario.toml"])["scenes"]["vault"]["fit"]) == ["extent"]


def test_a_changed_setting_travels_with_it():
    state = read_scenario(VAULT, read_setting(b'extends = "space-bricks"\ndice.wild = "cancel"'))
    assert "setting.toml" in members(state) and round_trip(state) == state


def test_an_edited_game_survives_with_its_custom_and_unknown_parts(tmp_path):
    game = Game(read_scenario(VAULT))
    model = read_uploaded_scenario(CUSTOM.encode(), "custom.mpd").scene
    wall = game.state.scene.board.piece_at(Cell(1, 9, 1))
    for command in (
        workshop.DropModel(model, Cell(-6, -5, 0), turns=1),
        workshop.MarkPieces((wall.id,), solid=False, footing=False),
        workshop.ErasePieces((game.state.scene.board.piece_at(Cell(0, 0, 0)).id,)),
        workshop.DescribeScene('<b>"Zoë"</b>\n0 FILE x', note="a = [\n    1,\n]\n\\ \x1b"),
        workshop.AddScene("../Maze", workshop.Ground(seed=1)),
    ):
        game.play(command)
    assert game.state.scene.custom_parts
    (tmp_path / "saved.studwise").write_bytes(export_scenario(game.state))
    assert read_scenario(tmp_path / "saved.studwise") == game.state


def test_a_game_reopens_when_a_switch_s_door_is_gone_and_a_starting_spot_is_built_over():
    state = read_scenario(VAULT)
    board = state.scene.board.changed([ldraw.place("3001", 4, 1, 1, 4)])
    scene = replace(state.scene, board=board, fixtures=without(state.scene.fixtures, "door"))
    assert round_trip(replace(state, scene=scene)).scene == scene


def test_pieces_that_no_ldraw_file_can_give_survive():
    state = table("a . H 5 G ~ w", pia="a").in_turns().state
    assert round_trip(state) == state


@pytest.mark.skipif(not MODELS.exists(), reason="needs the real models in ../shared/ldraw")
@pytest.mark.parametrize("number", ["6080", "6071"])
def test_a_real_model_survives(number):
    state = read_scenario(next(MODELS.glob(f"*{number}*")))
    assert round_trip(state) == state
