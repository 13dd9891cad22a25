"""The mistakes of files that are written by hand."""

import re

import pytest

from studwise import ldraw
from studwise.errors import Malformed
from studwise.formats.scenario import read_scenario
from studwise.formats.setting import read_setting
from studwise.formats.stat_block import read_stat_block

SCENE = '[scenes.a]\nmap = "a.ldr"\n'


@pytest.fixture
def read(tmp_path):
    (tmp_path / "a.ldr").write_text(ldraw.write_model([ldraw.place("3867", 0, 0, 0, colour=2)]), "utf-8")

    def read(text):
        (tmp_path / "scenario.toml").write_text(text, "utf-8")
        return read_scenario(tmp_path)

    return read


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('map = "a.ldr"', "map: no such key here; it belongs under a heading"),
        (SCENE + 'heroes = ["pia"]', "scenes.a.heroes: no such key here; it belongs at the top"),
        (SCENE + "explored = True", "true and false take small letters"),
        (SCENE + 'foes = [{ like = "minion",\npose = [1, 1, 1, "N"] }]', "has to end on the line"),
        ('[scenes.a]\nmap = "maps\\a.ldr"', "write paths with /"),
        ('scenes.a.foes = [{ like = "minion", count = 3 }]', "list each figure by itself"),
        ('stock = "ten"', "should be a whole number, not 'ten'"),
        ("stock = { heros = 3 }", "stock.heros: no such key; did you mean 'heroes'?"),
        (SCENE + 'hazards.t = { kind = "trap", cells = [1, 1, 7] }', "this stud has them at h = 1"),
        (SCENE + 'fixtures.d = { kind = "door" }', "say which pieces are the door"),
        (
            SCENE + 'foes = [{ name = "Al", pose = [1, 1, 1, "N"] }, { name = "Bo", pose = [2, 1, 1, "N"] }]',
            "foes[2].pose: Al stands here already",
        ),
    ],
)
def test_a_scenario_says_what_to_change(read, text, cause):
    with pytest.raises(Malformed, match=re.escape(cause)):
        read(text)


def test_one_piece_of_gear_needs_no_brackets(read):
    (hero,) = read('heroes = [{ like = "pia", gear = "sabre" }]').figures.values()
    assert [gear.name for gear in hero.sheet.gear] == ["Sabre"]


@pytest.mark.parametrize("joint", [" — ", " - ", ": "])
def test_dice_before_their_labels_can_follow_the_name(joint):
    sheet = read_stat_block(f"Lady Q{joint}3D Might, 2D+1 Agility; 25 Body Points", read_setting()).sheet
    assert (sheet.name, str(sheet.attributes["might"]), sheet.body_points) == ("Lady Q", "3D", 25)


@pytest.mark.parametrize("joint", [", ", "/", " & ", " and "])
def test_a_label_that_may_share_the_next_one_s_dice_is_not_lost(joint):
    reading = read_stat_block(f"Al\nAgility 3D\nShoot{joint}Sneak 4D", read_setting())
    assert reading.unplaced == ("Shoot (no dice of its own)",)


@pytest.mark.parametrize("gear", ["[blaster, sabre]", '["blaster", "sabre"]'])
def test_gear_can_be_listed_in_brackets(gear):
    reading = read_stat_block(f"name: Kit\nmight: 2D\ngear: {gear}", read_setting())
    assert [item.name for item in reading.sheet.gear] == ["Blaster", "Sabre"]


def test_a_digital_designer_file_is_named_as_one():
    with pytest.raises(Malformed, match="export it as LDraw"):
        ldraw.read_upload(b"PK\x03\x04", "castle.lxf")
