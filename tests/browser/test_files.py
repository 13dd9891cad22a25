"""The home screen, dropped models, exports and printing."""

import io
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from studwise import ldraw
from tests.browser.games import ARENA
from tests.browser.workshop import Workshop


def placed(part, x, y, z, colour=4):
    return f"1 {colour} {x} {y} {z} 1 0 0 0 1 0 0 0 1 {part}.dat"


MILL = "\n".join(
    [
        "0 The old mill",
        placed("3867", 0, 0, 0, 2),
        placed("3031", -80, -8, 0, 43),
        placed("3068b", 80, -8, 80),
        placed("no-such-part", 100, -24, -100),
        *(placed(part, 0, y, 10) for part, y in [("973", -72), ("3626b", -96), ("3815", -40)]),
        *(placed(leg, 0, -28, 10) for leg in ("3816", "3817")),
    ]
).encode()


def test_a_dropped_model_is_reported_and_its_figure_and_water_are_offered(serve, browsers):
    server = serve(ARENA)
    truth, gm = server.gm(), browsers.gm(server)
    Workshop(gm).drop("mill.ldr", MILL)
    gm.dialog.get_by_role("button", name="Play in it now").click()
    report = gm.page.get_by_role("dialog", name="The old mill")
    expect(report).to_contain_text("no-such-part × 1")
    expect(report.locator("dd")).to_have_text(["9", "0", "0", "1"])
    assert gm.accessibility_faults() == []

    gm.press("Add 1 foe", report)
    gm.press("Make it water", report)
    expect(report.get_by_role("button", name="No thanks")).to_have_count(0)
    view = truth.catch_up().view
    assert [len(hazard["cells"]) for hazard in view["hazards"].values()] == [16]
    assert sum(figure["side"] == "foes" for figure in view["figures"].values()) == 1


def test_a_model_is_set_down_as_a_building_and_the_board_exported(serve, browsers):
    server = serve(ARENA)
    server.request("POST", "api/campaigns", data={"start": "baseplate"})
    truth, gm = server.gm(), browsers.gm(server)
    workshop = Workshop(gm)
    workshop.drop("hut.ldr", "\n".join(placed("3001", 0, -24 * course, 0) for course in range(3)).encode())
    gm.dialog.get_by_role("button", name="A building").click()
    gm.press("Set it down")
    gm.tap_cell(10, 15, 1)
    truth.wait_until(lambda _: len(truth.pieces) == 4)

    name, text = workshop.download(lambda: gm.menu("Export as LDraw"))
    corners = sorted((piece.x, piece.y, piece.h) for piece in ldraw.read_upload(text, name).pieces)
    assert corners == [(0, 0, 0), (9, 15, 1), (9, 15, 4), (9, 15, 7)]


def test_a_broken_or_cancelled_file_leaves_the_table_untouched(serve, browsers):
    server = serve(ARENA)
    truth, gm = server.gm(), browsers.gm(server)
    before, workshop = dict(truth.view), Workshop(gm)
    workshop.drop("cat.png", b"meow")
    expect(gm.toast).to_contain_text("cannot open cat.png")

    workshop.drop("loop.mpd", b"0 FILE a.ldr\n1 16 0 0 0 1 0 0 0 1 0 0 0 1 a.ldr\n")
    gm.dialog.get_by_role("button", name="Play in it now").click()
    refusal = gm.page.get_by_role("dialog", name="loop.mpd cannot be opened")
    expect(refusal.get_by_role("alert")).to_contain_text(re.compile("loop|itself"))
    gm.press("OK")

    gm.page.route("**/api/models/scene*", lambda _: None)
    workshop.drop("mill.ldr", MILL)
    gm.dialog.get_by_role("button", name="Play in it now").click()
    with gm.page.expect_event("requestfailed"):
        gm.press("Cancel", gm.page.get_by_role("dialog", name="Opening mill.ldr"))
    expect(gm.page.get_by_role("dialog")).to_have_count(0)
    assert truth.catch_up().view == before


def test_the_home_screen_starts_with_a_setting_file_and_resumes(serve, browsers):
    server = serve(ARENA)
    truth, gm = server.gm(), browsers.gm(server, phone=True)
    title = gm.page.get_by_role("heading", level=1)
    gm.menu("Home")
    expect(gm.page.get_by_role("button", name="The Scrapyard").locator("img")).to_be_visible()
    assert gm.accessibility_faults() == []
    with gm.page.expect_file_chooser() as asked:
        gm.press("Use a setting file")
    rules = b'extends = "space-bricks"\nname = "House rules"'
    asked.value.set_files({"name": "house.toml", "mimeType": "text/plain", "buffer": rules})
    gm.page.get_by_role("button", name="No board").tap()
    gm.dialog.get_by_label("Name").fill("Zoë's table")
    gm.press("Create")
    expect(title).to_have_text("Zoë's table")
    view = truth.catch_up().view
    assert (view["setting"]["name"], view["scene"]["bounds"]) == ("House rules", None)

    gm.menu("Home")
    gm.press("Resume The Arena")
    expect(title).to_have_text("The Arena")


def test_each_page_prints_on_the_chosen_paper(serve, browsers):
    gm = browsers.gm(serve(ARENA))
    gm.menu("Print")
    gm.dialog.get_by_role("radio", name="A4").click()
    assert gm.accessibility_faults() == []
    expected = {
        "Character sheets": "Zee",
        "Device cards": "Blueprint",
        "Rules reference": "Smash and Build",
        "Map": "north up",
        "Teleport strings": "20 studs",
    }
    for title, words in expected.items():
        _, pdf = Workshop(gm).download(lambda title=title: gm.press(f"{title} as PDF"))
        page = PdfReader(io.BytesIO(pdf)).pages[0]
        assert words in page.extract_text()
        assert round(min(page.mediabox.width, page.mediabox.height)) == 595
