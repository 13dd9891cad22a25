import io
from dataclasses import replace

import pytest
from pypdf import PdfReader

from studwise.board.board import Board
from studwise.board.pose import Cell
from studwise.cli import run
from studwise.dice.code import DieCode
from studwise.errors import Refused
from studwise.formats.printing.cards import device_cards
from studwise.formats.printing.map_view import map_view
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.reference import rules_reference
from studwise.formats.printing.sheets import character_sheets
from studwise.formats.printing.strings import teleport_strings
from studwise.formats.setting import read_setting
from studwise.ldraw import place
from studwise.model.device import Device
from studwise.model.figure import Figure
from studwise.model.scene import Hazard, Scene
from studwise.model.sheet import Sheet

SETTING = read_setting()
AWKWARD = "Zoë Łucja Dvořák Győző Ștefan <b>&amp;"
POINTS_PER_MM = 72 / 25.4


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def words(pdf):
    return " ".join(" ".join(page.extract_text() for page in pages(pdf)).split())


def changed(changes):
    return read_setting(f'extends = "space-bricks"\n{changes}'.encode())


@pytest.mark.parametrize(("paper", "millimetres"), [(Paper.A4, (210, 297)), (Paper.LETTER, (216, 279))])
def test_each_ready_hero_takes_one_page(paper, millimetres):
    printed = pages(character_sheets(SETTING.heroes.values(), SETTING, paper))
    assert len(printed) == len(SETTING.heroes)
    assert tuple(round(side / POINTS_PER_MM) for side in printed[0].mediabox[2:]) == millimetres


def test_a_sheet_keeps_accents_and_markup_as_text():
    sheet = Sheet(AWKWARD, {"might": DieCode(2, 1)}, body_points=10, notes='<img src="x"/> e\u0301')
    printed = words(character_sheets([sheet], SETTING))
    for expected in (AWKWARD, '<img src="x"/> é', "Stunned at 8", "Wounded at 5", "Incapacitated at 1"):
        assert expected in printed


def test_the_largest_sheet_flows_onto_more_pages():
    gear = tuple(SETTING.gear.values())[:10] * 10
    sheet = Sheet("W" * 80, body_points=100_000, gear=gear, about="W" * 10_000, notes="note\n" * 200 + "last")
    assert "last" in words(character_sheets([sheet], SETTING))


@pytest.mark.parametrize("paper", Paper)
def test_the_reference_is_one_page_from_the_setting(paper):
    more = "".join(f'skills.s{n} = {{name = "Extra {n}", attribute = "wit"}}\n' for n in range(60))
    setting = changed(more + 'skills.shoot.name = "Archery"\ndice.wild = "cancel"\nteleports = false')
    pdf = rules_reference(setting, paper)
    assert len(pages(pdf)) == 1
    assert all(expected in words(pdf) for expected in ("Archery or Throwing", "is dropped", "Extra 59"))
    assert "Teleport" not in words(pdf)


@pytest.mark.parametrize("paper", Paper)
def test_six_device_cards_to_a_page(paper):
    ram = Figure("ram", Sheet(AWKWARD, skills={"smash": DieCode(4)}), device=Device(machine=True))
    pdf = device_cards([ram] * 7 + [replace(ram, device=None)], replace(SETTING, blueprints={}), paper)
    assert (len(pages(pdf)), words(pdf).count("Smash 4D")) == (2, 7)
    assert AWKWARD in words(pdf)


def test_b5_each_part_has_its_own_card_after_the_part_that_carries_it():
    gun = Figure("gun", Sheet("Tank gun", body_points=7), device=Device(build=DieCode(3), part_of="tank"))
    droid = Figure("droid", Sheet("Scout"), device=Device())
    tank = Figure("tank", Sheet("Tank hull", body_points=9), device=Device(build=DieCode(5), seats=2))
    printed = words(device_cards([gun, tank, droid], SETTING))
    expected = ["Tank hull", "Part 1 of 2", "Build 5D", "Tank gun", "Part 2 of 2", "Build 3D", "Scout"]
    assert sorted(expected, key=printed.index) == expected
    assert printed.count("comes apart") == 2


def test_b6_blueprints_have_cards_and_the_reference_has_the_settings_prices():
    setting = changed("building.machine = 13\nsmashing.thick.body_points = 44")
    ram = setting.blueprints["ram"].name
    assert all(expected in words(device_cards([], setting)) for expected in (ram, "Paid 33", "against 15"))
    reference = words(rules_reference(setting))
    assert all(expected in reference for expected in (f"{ram} 33", "being a machine 13", "thick has 44"))


@pytest.mark.parametrize("paper", Paper)
def test_t4_strings_are_eight_millimetres_a_stud(paper):
    pdf = teleport_strings(changed("spells.blink.distance = 45\nspells.party-blink = false"), paper)
    drawn = pages(pdf)[0].get_contents().operations
    rectangles = [
        [round(side / POINTS_PER_MM, 1) for side in box[2:]] for box, verb in drawn if verb == b"re"
    ]
    lengths = [length for length, height in rectangles if height == 16 and length != 12]  # 12 is a glue tab
    assert (len(lengths), sum(lengths)) == (2, 45 * 8)


def test_v1_a_map_marks_hidden_things_only_for_the_gm():
    trap = Hazard("t", "trap", frozenset({Cell(1, 1, 3)}), name="Spring floor", hidden=True)
    scene = Scene("yard", AWKWARD, Board.of([place("3001", 0, 0, 0, 4)]), hazards={"t": trap})
    handout, marked = map_view(scene), map_view(scene, secrets=True)
    assert AWKWARD in words(handout)
    assert "Spring floor, hidden" in words(marked)
    assert "Spring" not in words(handout)
    bare = map_view(replace(scene, hazards={}))
    assert (
        pages(handout)[0].images[0].data == pages(bare)[0].images[0].data != pages(marked)[0].images[0].data
    )


def test_a_map_takes_in_what_is_marked_beside_the_model():
    trap = Hazard("t", "trap", frozenset({Cell(0, -4, 0)}))
    scene = Scene("yard", "Yard", Board.of([place("3001", 0, 0, 0, 4)]), hazards={"t": trap})
    assert "4 × 6 studs" in words(map_view(scene, secrets=True))


def test_nothing_to_print_is_refused_in_words():
    for attempt in (
        lambda: character_sheets([], SETTING),
        lambda: device_cards([], replace(SETTING, blueprints={})),
        lambda: teleport_strings(changed("teleports = false")),
        lambda: map_view(Scene("table", "Kitchen table")),
    ):
        with pytest.raises(Refused, match="to print"):
            attempt()


@pytest.mark.parametrize(
    ("what", "expected"),
    [("sheets", "Pia"), ("rules", "Wild Die"), ("map", "north up"), ("strings", "Blink")],
)
def test_the_print_command(tmp_path, what, expected):
    assert run(["print", what, "--pdf", str(tmp_path / "out.pdf")]) == 0
    assert expected in words((tmp_path / "out.pdf").read_bytes())
