"""The table by keyboard, by screen reader, on a small phone and zoomed in."""

import pytest
from playwright.sync_api import expect

from tests.browser.games import ARENA, figure, give_orders, start_fight

FINGER_PX = 44
ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}
"""A 1280 × 720 window at 200%."""

_TOO_SMALL = """(least) => [...document.querySelectorAll("button:not(.link), .input")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < least)
    .map((control) => control.outerHTML.slice(0, 120))"""


def tab_to(table, locator):
    expect(locator).to_be_visible()
    for _ in range(60):
        if locator.evaluate("(element) => element === document.activeElement"):
            return
        table.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {locator}")


def enter(table, locator):
    tab_to(table, locator)
    table.page.keyboard.press("Enter")


def test_a_whole_turn_by_keyboard(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    start_fight(truth, "Zee", "Oma", "Clank")
    gm = browsers.gm(server)

    tab_to(gm, gm.page.get_by_role("application"))
    for key in "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter":
        gm.page.keyboard.press(key)
    gm.hears("Zee walks")

    targets = gm.turn_bar.get_by_role("button", name="Targets")
    enter(gm, targets)
    enter(gm, gm.dialog.get_by_role("button", name="Clank"))
    expect(gm.card).to_be_focused()
    enter(gm, gm.offer("Win over"))
    gm.hears("Zee rolls Bluster")
    expect(targets).to_be_focused()

    enter(gm, gm.turn_bar.get_by_role("button", name="End turn"))
    gm.hears("Oma's turn")
    assert truth.catch_up().view["encounter"]["current"] == figure(truth, "Oma")["id"]


@pytest.mark.parametrize("screen", [{}, {"phone": True}, ZOOMED], ids=["desktop", "phone", "zoomed"])
def test_every_screen_passes_axe_and_fits_with_finger_sized_buttons(serve, browsers, screen):
    def check(table):
        assert table.accessibility_faults() == []
        assert table.page.evaluate(_TOO_SMALL, FINGER_PX) == []
        assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    server = serve(ARENA)
    truth = server.gm()
    table = browsers.open(server.players_link, **screen)
    table.page.get_by_label("Your name").fill("Ann")
    check(table)
    table.press("Join")
    table.dialog.get_by_role("button", name="Oma").click()
    check(table)
    table.press("Play")

    start_fight(truth, "Oma", "Zee", "Clank")
    table.say("/roll 3D")
    table.hears("Ann rolls")
    check(table.settle())
    table.press("Close Log")
    expect(table.turn_bar.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=1)

    give_orders(truth, "Oma", real_dice=True)
    table.target("Clank")
    table.press("Try harder")
    check(table)
    table.press("Try harder")
    table.act("Win over")
    expect(table.question).to_be_visible()
    check(table)
    table.press("Roll for me")

    table.press("Menu")
    check(table)
    table.press("The rules")
    expect(table.dialog).to_contain_text("M4 Climb")
    check(table)
    table.press("Close", table.dialog)

    truth.play({"type": "GoToScene", "scene": "kitchen"})
    table.page.get_by_role("button", name="Baron Rust").last.click()
    expect(table.offer("Scuffle")).to_be_visible()
    check(table)
