"""The hero maker, the sheet and the GM's tools, in a scene that is played with real bricks."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.games import ARENA, figure, start_fight

KITCHEN = Path(__file__).parent / "kitchen"


@pytest.fixture
def server(serve):
    return serve(str(KITCHEN))


def starting(table, words, within=None, role="button"):
    table.touch_or_click((within or table.page).get_by_role(role, name=re.compile(f"^{words}")))


def enter(field, text):
    field.fill(text)
    field.blur()


def test_a_hero_is_made_on_a_phone_and_played_from_its_sheet(server, browsers):
    gm, ann = server.gm(), browsers.open(server.players_link, phone=True)
    ann.page.get_by_label("Your name").fill("Ann")
    ann.press("Join")
    starting(ann, "Make your own")
    maker = ann.page.get_by_role("dialog", name="Make a hero")
    maker.get_by_label("Hero’s name").fill("Kit")
    maker.get_by_role("group", name="Top").get_by_label("pink").check()
    maker.get_by_role("radio", name="crown").check()
    assert ann.accessibility_faults() == []

    ann.press("Next")
    ann.press("More Might")
    expect(maker).to_contain_text("Attributes are 1 pip over the 12D allowed")
    ann.press("Less Tech")
    expect(maker).to_contain_text("All spent")
    ann.press("Next")
    for _ in range(6):
        ann.press("More Shoot")
    expect(maker.get_by_role("button", name="More Shoot")).to_be_disabled()
    expect(maker).to_contain_text("5D to spend")
    ann.press("Next")
    starting(ann, "Blaster")
    ann.press("Join the game")
    ann.press("Join anyway")
    ann.press("Play", ann.dialog)

    kit = figure(gm, "Kit")["standing"]["sheet"]
    assert (kit["body_points"], kit["skills"], kit["gear"][0]["name"]) == (30, {"shoot": "5D"}, "Blaster")
    assert (kit["look"]["torso"], kit["look"]["headgear"]) == (29, "crown")

    ann.press("Roll Shoot 5D", ann.panel("Sheet"))
    ann.hears("rolls Shoot")
    sheet = ann.panel("Sheet")
    assert ann.accessibility_faults() == []
    starting(ann, "Grow", sheet, "tab")
    ann.press("Raise Shoot for 5")
    expect(sheet).to_contain_text("5D+1 → 5D+2")
    expect(sheet.get_by_role("button", name="Raise Search for 3")).to_be_disabled()
    starting(ann, "Gear", sheet, "tab")
    ann.press("Give Blaster")
    ann.press("Pia", ann.dialog)
    expect(sheet).to_contain_text("Kit carries nothing")


def test_the_gm_runs_a_scene_without_a_board(server, browsers):
    truth, gm, ann = server.gm(), browsers.gm(server), browsers.player(server, "Ann", "Pia")
    sheet = gm.panel("Sheet")
    gm.press("Add a foe", sheet)
    gm.press("More How many")
    gm.press("Add", gm.dialog)
    ann.hears("Minion 2 arrives")

    ann.target("Minion 1")
    ann.card.get_by_label("Range (studs)").select_option(label="medium (32)")
    expect(ann.offer("Shoot")).to_have_accessible_description("Shoot 4D against Acrobat 2D, medium range +5")
    ann.press("Close", ann.card)

    gm.press("Edit", sheet)
    enter(sheet.get_by_label("Body Points left"), "12")
    enter(sheet.get_by_label("Search", exact=True), "5d6 + 1")
    hers = ann.panel("Sheet")
    expect(hers).to_contain_text("Wounded")
    expect(hers.get_by_role("button", name="Roll Search 5D+1")).to_be_visible()
    enter(sheet.get_by_label("Search", exact=True), "lots")
    expect(gm.toast).to_contain_text("not a die code")
    expect(sheet.get_by_label("Search", exact=True)).to_have_value("5D+1")
    assert gm.accessibility_faults() == []

    gm.press("Call for a check", sheet)
    gm.dialog.get_by_label("Skill").select_option(label="· Search")
    enter(gm.dialog.get_by_role("spinbutton", name="Difficulty"), "1")
    assert gm.accessibility_faults() == []
    gm.press("Call for it")
    expect(ann.question).to_contain_text("roll Search 4D+1")
    ann.press("Roll", ann.question)
    gm.hears("Pia passes the Search check")

    gm.press("Rest", sheet)
    gm.press("Rest now")
    ann.hears("Pia rests, and gets")
    gm.press("Award points", sheet)
    gm.press("Award", gm.dialog)
    ann.hears("Pia is awarded 3 Character Points")

    gm.menu("Paste a stat block")
    gm.dialog.get_by_label("Stat block").fill(
        "Dock Guard\nDexterity 3D, blaster 4D+1, juggling 5D\nStrength 2D+2"
    )
    expect(gm.dialog).to_contain_text("Shoot 4D+1")
    expect(gm.dialog.locator(".notice").first).to_contain_text("juggling")
    gm.press("Add as a foe")
    ann.hears("Dock Guard arrives")
    assert "juggling" in figure(truth, "Dock Guard")["standing"]["sheet"]["notes"]

    gm.menu("Paste a stat block")
    with gm.page.expect_file_chooser() as chooser:
        gm.press("Open a file", gm.dialog)
    chooser.value.set_files({"name": "cook.txt", "mimeType": "text/plain", "buffer": b"Name: Cook\nWit 3D"})
    expect(gm.dialog).to_contain_text("Wit 3D")
    gm.press("Add as a foe")
    ann.hears("Cook arrives")


def test_the_gm_taps_where_a_foe_drops_into_the_fight(serve, browsers):
    server = serve(str(ARENA))
    truth = server.gm()
    start_fight(truth, "Zee", "Oma", "Clank")
    gm = browsers.gm(server)
    gm.menu("Add a foe")
    starting(gm, "Boss", gm.dialog)
    gm.press("Add", gm.dialog)
    gm.tap_cell(16, 8, 1)
    gm.hears("Boss arrives")
    boss = figure(truth, "Boss")
    assert (boss["pose"][:3], truth.view["encounter"]["order"][-1]) == ([16, 8, 1], boss["id"])
