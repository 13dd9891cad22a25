import numpy as np
import pytest

from studwise.board.pieces import Kind
from studwise.board.pose import Facing, Pose
from studwise.board.teleports import teleport_tiles
from studwise.ldraw import part_info, search
from tests.ldraw.models import line, model, rotation

KINDS = {
    Kind.SQUARE_TILE: "3068 3068a 3068b 63327 3068bp01 3068bpb0001",
    Kind.LADDER: "4175 4207 4207a 4207b 15118 11299 4000 420 421 850 851a 852 70646 6020",
    Kind.DOOR: "60623 60616a 4611 2554 3856 60800a 3582 4218b 89513",
    Kind.GLASS: "2494 57895",
    Kind.FIGURE: "973 3626b 3815 4493c01 33320",
    Kind.BASEPLATE: "3811 3867",
    Kind.BRICK: "32028 60596 30179 4071 60599 3581 87913 3001",
}


@pytest.mark.parametrize("kind", KINDS)
def test_kinds(kind):
    assert {name: part_info(name).kind for name in KINDS[kind].split()} == dict.fromkeys(
        KINDS[kind].split(), kind
    )


@pytest.mark.parametrize("name", ["87580", "33909", "11203", "2460", "14719", "4150", "14769", "15535"])
def test_t1_look_alikes_are_not_teleport_tiles(name):
    assert teleport_tiles(model(line("3031"), line(name, 0, -8)).board) == []


@pytest.mark.parametrize(("degrees", "tiles"), [(0, 1), (5, 0), (90, 0), (180, 0)])
def test_t1_a_teleport_tile_lies_level(degrees, tiles):
    read = model(line("3031"), line("3068b", 0, -40, turn=rotation("x", degrees)))
    assert len(teleport_tiles(read.board)) == tiles


def test_search_puts_common_parts_first():
    assert search("1x2")[0].name == "3004"
    assert search("Plate 2 × 1")[0].name == "3023b"
    assert search("3039.dat")[0].name == "3039"
    assert len(search()) == 60
    assert search("%' no such thing") == []


def test_m12_leaves_are_doors_and_frames_are_not():
    pair = line("2554", 10, -144, 210), line("2554", 10, -144, 310, turn=rotation("y", 180))
    read = model(line("3811"), line("60596", 0, -144, 10), line("60623", -32, -144, 15), *pair)
    doors = [[read.board.pieces[leaf].shape.part for leaf in door] for door in read.doors]
    assert sorted(doors) == [["2554", "2554"], ["60623"]]


def test_g3_clear_blue_is_water_and_clear_orange_lava():
    pools = line("3031", 0, -8, colour=43), line("3022", 200, -8, colour=57)
    others = (
        line("3024", 10, -16, 10),
        line("3024", -210, -8, 10, colour=33),
        line("3022", 0, -8, 200, colour=1),
    )
    liquids = model(line("3811"), *pools, *others).liquids
    assert sorted((kind, len(cells), {cell.h for cell in cells}) for kind, cells in liquids) == [
        ("lava", 4, {2}),
        ("water", 15, {2}),
    ]


KNIGHT = [
    "0 FILE knight.ldr",
    line("973p41", 0, -72, colour=1),
    line("3626bp01", 0, -96, colour=14),
    line("3844", 0, -96, colour=8),
    line("3815", 0, -40, colour=0),
    *(line(leg, 0, -28, colour=4) for leg in ("3816", "3817")),
    *(line("3820", x, -46, -10, colour=14) for x in (-24, 24)),
    line("3847", -24, -47, -20),
]


@pytest.mark.parametrize(
    ("degrees", "pose"),
    [(0, Pose(8, 8, 1, Facing.S)), (180, Pose(7, 8, 1, Facing.N)), (170, Pose(7, 8, 1, Facing.N))],
)
def test_g5_a_minifigure_is_offered_and_is_not_scenery(degrees, pose):
    read = model(
        "0 FILE a.ldr", line("3867"), line("knight.ldr", 0, 0, 10, turn=rotation("y", degrees)), *KNIGHT
    )
    (knight,) = read.figures
    assert knight[:7] == (pose, 1, 4, 14, "helmet", 8, "sword")
    assert (len(knight.pieces), len(read.pieces), read.placements) == (9, 1, 10)


def test_figures_in_a_row_keep_their_own_parts():
    row = [line("knight.ldr", 60 * x, 0, 10, turn=np.eye(3)) for x in range(4)]
    assert [len(figure.pieces) for figure in model("0 FILE a.ldr", *row, *KNIGHT).figures] == [9] * 4


def test_g5_an_animal_is_shown_and_is_not_solid():
    (horse,) = model(line("4493c01")).pieces
    assert (horse.shape.kind, horse.solid) == (Kind.FIGURE, False)
