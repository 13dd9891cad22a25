"""The map editor and the scenes, through the palette and the pointer."""

import re

from playwright.sync_api import expect

from tests.browser.games import ARENA, figure
from tests.browser.workshop import Workshop


def named(truth, kind, name):
    return next(one for one in truth.catch_up().view[kind].values() if name in (one["name"], one["kind"]))


def bare_map(serve, browsers, **options):
    server = serve(ARENA)
    server.request("POST", "api/campaigns", data={"start": "baseplate"})
    gm = browsers.gm(server, **options)
    return server.gm(), gm, Workshop(gm)


def build_the_dungeon(gm, workshop):
    workshop.new_map("The Crypt")
    gm.press("Top view")
    workshop.take("Room")
    workshop.drag((2, 14, 1), (15, 27, 1))
    workshop.drag((29, 14, 1), (15, 27, 1))

    workshop.take("Door")
    gm.tap_cell(8, 12, 1)
    workshop.switch("Locked")
    workshop.selected.get_by_label("To unlock").select_option(label="Very Easy (5)")

    workshop.take("Trap")
    workshop.drag((7, 18, 1), (10, 20, 1))
    workshop.set("Damage", "3")

    workshop.take("Tile")
    gm.tap_cell(26, 7, 1)
    gm.tap_cell(21, 19, 1)
    bar = workshop.take("Teleport")
    gm.tap_cell(4, 6, 1)
    expect(gm.toast).to_contain_text("Only a flat, studless 2 × 2 tile")
    gm.tap_cell(26, 7, 2)
    expect(bar).to_contain_text("Now click the tile that it leads to")
    gm.tap_cell(21, 19, 2)
    expect(gm.toast).to_contain_text("The tiles are linked")

    workshop.take("Rock")
    gm.tap_cell(27, 8, 2)
    expect(workshop.selected.get_by_role("heading")).to_have_text("Rock")
    workshop.set("Body Points", "1")
    workshop.set("Resistance", "0D")

    workshop.take("Foe").get_by_role("switch", name="Hidden").click()
    gm.tap_cell(24, 22, 1)
    expect(workshop.selected.get_by_role("heading")).to_have_text("Minion")
    workshop.set("Name", "Lurker")
    expect(workshop.selected.get_by_role("heading")).to_have_text("Lurker")


def test_a_dungeon_is_built_exported_opened_as_a_new_campaign_and_played(serve, browsers):
    server = serve(ARENA)
    truth, gm = server.gm(), browsers.gm(server)
    workshop = Workshop(gm)
    build_the_dungeon(gm, workshop)
    assert gm.accessibility_faults() == []
    built_in, built = truth.catch_up().campaign, dict(truth.pieces)

    name, scenario = workshop.download(lambda: gm.menu("Export the scenario"))
    with gm.page.expect_file_chooser() as asked:
        workshop.home("Open a file")
    asked.value.set_files({"name": name, "mimeType": "application/zip", "buffer": scenario})
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    assert truth.catch_up().campaign != built_in and truth.pieces == built
    gm.page.close()

    secrets = server.join("Spy").catch_up().view
    assert (secrets["hazards"], secrets["links"]) == ({}, {})
    assert {one["side"] for one in secrets["figures"].values()} == {"heroes"}

    ann = browsers.player(server, "Ann", "Pia")
    ann.target("Door")
    expect(ann.offer("Open")).to_have_class(re.compile("refused"))
    ann.act("Unlock")
    truth.wait_until(lambda _: not named(truth, "fixtures", "Door")["locked"])
    ann.target("Door")
    ann.act("Open")
    truth.wait_until(lambda _: named(truth, "fixtures", "Door")["open"])

    ann.press("Top view")
    ann.tap_cell(8, 22, 1)
    truth.wait_until(lambda _: not named(truth, "hazards", "trap")["hidden"])
    assert figure(truth, "Pia")["truth"]["damage"] == 3

    ann.target("Rock")
    ann.act("Smash")
    truth.wait_until(lambda _: len(truth.view["fixtures"]) == 1)
    ann.tap_cell(26, 7, 2)
    truth.wait_until(lambda _: truth.view["figures"]["pia"]["pose"][1:3] in ([19, 2], [20, 2]))
    assert figure(truth, "Lurker")["hidden"]


def test_pieces_are_placed_copied_moved_painted_and_erased_with_undo(serve, browsers):
    truth, gm, workshop = bare_map(serve, browsers)

    def bricks(count):
        truth.wait_until(lambda _: len(truth.pieces) == 1 + count)
        return sorted(piece[1:5] for piece in truth.pieces.values() if piece[0][0] == "3001")

    workshop.take("Piece")
    gm.page.get_by_label("Find a piece").fill("3001")
    gm.page.get_by_role("region", name="Pieces").get_by_role("button", name="Brick 2×4").first.click()
    gm.tap_cell(5, 12, 1)
    assert bricks(1) == [(4, 12, 1, 71)]

    workshop.take("Select")
    workshop.drag((2, 10, 1), (9, 15, 1))
    expect(workshop.selected).to_contain_text("Brick 2 × 4")
    assert gm.accessibility_faults() == []
    gm.page.keyboard.press("Control+c")
    gm.page.get_by_role("button", name="Turn (R)").click()
    gm.tap_cell(20, 18, 1)
    assert bricks(2) == [(4, 12, 1, 71), (20, 17, 1, 71)]

    workshop.take("Select")
    workshop.drag((5, 12, 4), (5, 18, 4))
    truth.wait_until(lambda _: bricks(2)[0] == (4, 18, 1, 71))
    gm.press("Repaint: Light grey")
    gm.press("Red", gm.dialog)
    truth.wait_until(lambda _: bricks(2)[0] == (4, 18, 1, 4))
    workshop.switch("Unsmashable")

    gm.page.keyboard.press("Delete")
    assert bricks(1) == [(20, 17, 1, 71)]
    gm.settle().page.keyboard.press("Control+z")
    assert bricks(2)[0] == (4, 18, 1, 4)
    expect(gm.panel("Map").get_by_role("button", name="Redo")).to_be_enabled()
    gm.page.keyboard.press("Control+y")
    assert bricks(1) == [(20, 17, 1, 71)]


def test_figures_are_dragged_switches_wired_and_marks_erased(serve, browsers):
    truth, gm, workshop = bare_map(serve, browsers)
    workshop.take("Trap")
    workshop.drag((4, 20, 1), (7, 22, 1))
    workshop.take("Switch")
    gm.tap_cell(24, 20, 1)
    workshop.switch("Trap")
    assert named(truth, "fixtures", "switch")["works"] == list(truth.view["hazards"])

    workshop.take("Start")
    gm.tap_cell(14, 26, 1)
    truth.wait_until(lambda _: [14, 26, 1, "N"] in truth.view["scene"]["starts"])

    workshop.take("Select")
    gm.page.mouse.move(*gm.spot(figure="oma"))
    gm.page.mouse.down()
    gm.page.mouse.move(*gm.spot([16.5, 15.5, 1]))
    gm.page.mouse.up()
    truth.wait_until(lambda _: truth.view["figures"]["oma"]["pose"] == [16, 15, 1, "N"])

    workshop.take("Erase")
    gm.tap_figure("oma")
    gm.tap_cell(14, 26, 1)
    gm.tap_cell(5, 21, 1)
    workshop.drag((21, 17, 1), (29, 27, 1))
    truth.wait_until(lambda _: not (truth.view["hazards"] or truth.view["fixtures"]))
    assert "oma" in truth.heroes and [14, 26, 1, "N"] not in truth.view["scene"]["starts"]
    assert len(truth.pieces) == 1


def test_the_check_shows_what_stairs_and_a_ladder_put_in_reach(serve, browsers):
    truth, gm, workshop = bare_map(serve, browsers)
    for x in 4, 20:
        truth.play({"type": "Lay", "kind": "thick_wall", "start": [x, 20, 1], "end": [x + 6, 20, 1]})
    workshop.take("Stairs")
    workshop.drag((6, 10, 1), (6, 20, 19))
    workshop.take("Ladder")
    gm.tap_point(23.5, 20, 10)
    truth.wait_until(lambda _: any(piece[0][1] == "ladder" for piece in truth.pieces.values()))
    reachable = truth.ask("CheckMap")["reachable"]
    assert [6, 21, 19] in reachable and [23, 21, 19] in reachable

    gm.press("Check my map")
    expect(gm.panel("Map")).to_contain_text("Scenery, by machine")
    assert gm.accessibility_faults() == []


def test_a_scene_is_prepared_backstage_and_read_aloud_when_the_heroes_come(serve, browsers):
    server = serve(ARENA)
    ann, gm = server.join("Ann", "zee"), browsers.gm(server)
    before = dict(ann.catch_up().view)
    gm.press("Add a scene", gm.panel("Scenes"))
    gm.dialog.get_by_label("Name").fill("The cellar")
    gm.dialog.get_by_role("button", name="Rooms").click()
    assert gm.accessibility_faults() == []
    gm.press("Add the scene")
    expect(gm.page.get_by_role("complementary", name="Map")).to_be_visible()

    scenes = gm.panel("Scenes")
    scenes.get_by_label("Read aloud").fill("It smells of <b>turnips</b>.")
    scenes.get_by_label("Your notes").fill("The butler did it.")
    scenes.get_by_role("radio", name="Explored").click()
    expect(scenes).to_contain_text("Only the scenery that a hero has seen")
    assert gm.accessibility_faults() == []
    assert ann.catch_up().view == before

    gm.press("Bring the heroes")
    gm.hears("It smells of <b>turnips</b>.")
    gm.press("Read it out")
    ann.wait_until(lambda _: ann.texts.count("It smells of <b>turnips</b>.") == 2)
    assert ann.view["scene"]["explored"] and "butler" not in str(ann.view)
    gm.press("View as player")
    expect(scenes).to_be_hidden()


def test_on_a_phone_the_palette_steps_aside_and_settings_are_a_tap_away(serve, browsers):
    truth, gm, workshop = bare_map(serve, browsers, phone=True)
    gm.panel("Map")
    assert gm.accessibility_faults() == []
    bar = workshop.take("Chest")
    gm.tap_cell(15, 14, 1)
    expect(bar.get_by_role("button", name="Edit")).to_be_visible()
    assert gm.accessibility_faults() == []
    gm.press("Edit")
    workshop.selected.get_by_label("It holds").select_option(label="Sabre")
    expect(workshop.selected.get_by_role("button", name="Take out Sabre")).to_be_visible()
    assert gm.accessibility_faults() == []
    assert [gear["name"] for gear in named(truth, "fixtures", "Chest")["loot"]] == ["Sabre"]
