"""Smash and Build, played through the page."""

import re

from playwright.sync_api import expect

from tests.browser.games import figure

MOST_ROLLS = 40


def put(gm, name, *pose):
    gm.play({"type": "Place", "figure": figure(gm, name)["id"], "to": pose})


def stock(gm):
    return gm.catch_up().view["stock"]["heroes"]


def keep_at(table, gm, label, done):
    """Presses the card's button until the job is done. The card comes back by itself after each roll."""
    for _ in range(MOST_ROLLS):
        lines = len(gm.catch_up().lines)
        table.touch_or_click(table.offer(label))
        gm.wait_until(lambda _, lines=lines: len(gm.lines) > lines)
        table.settle()
        if done():
            return
    raise AssertionError(f"{label} never got there")


def smash(table, gm, name):
    before = stock(gm)
    table.target(name)
    keep_at(table, gm, "Smash", lambda: stock(gm) > before)


def choose(table, blueprint):
    table.touch_or_click(table.panel("Build").get_by_role("button", name=re.compile(f"^{blueprint}")).first)


def over_the_chasm(table):
    """Between the banks, where the pointer meets only the depths further back."""
    (left, top), (right, bottom) = table.spot([23.5, 22.5, 17]), table.spot([30.5, 22.5, 17])
    return (left + right) / 2, (top + bottom) / 2


def laid_out(gm):
    gm.wait_until(lambda _: gm.view["sites"])
    return gm.view["sites"].values()


def finish(table, gm):
    keep_at(table, gm, "Build", lambda: not gm.view["sites"])


def without_questions(gm):
    for hero in list(gm.catch_up().view["figures"].values()):
        gm.play({"type": "SetOrders", "figure": hero["id"], "orders": {}})


def test_the_wall_becomes_the_bridge_and_the_ram_becomes_a_turret(serve, browsers):
    server = serve("scrapyard")
    gm = server.gm()
    table = browsers.player(server, "Ann", "Pia", "Brok")
    without_questions(gm)
    gm.play({"type": "HandOver", "side": "foes", "bot": False})  # The foes are to stay out of this.
    put(gm, "Brok", 12, 22, 17, "E")
    put(gm, "Pia", 11, 25, 17, "E")
    header = table.page.get_by_role("banner")
    expect(header.get_by_role("button", name="Stock: 10 bricks")).to_be_visible()

    table.select("Brok")
    table.page.mouse.move(*table.spot([15, 22.5, 23]))
    expect(table.page.get_by_text(re.compile(r"^Smash \S+% · about \d turns?$"))).to_be_visible()
    table.tap_point(15, 22.5, 23)
    keep_at(table, gm, "Smash", lambda: stock(gm) > 10)
    table.hears("Brok grabs")
    for x, y in (19, 18), (21, 17), (19, 26), (21, 25):
        before = stock(gm)
        table.tap_point(x + 1, y + 1, 24)
        keep_at(table, gm, "Smash", lambda before=before: stock(gm) >= before + 8)
    expect(header.get_by_role("button", name=f"Stock: {stock(gm)} bricks")).to_be_visible()

    table.select("Pia")
    choose(table, "Bridge")
    table.page.mouse.click(*over_the_chasm(table))
    assert [site["box"][1] for site in laid_out(gm)] in ([20], [21], [22])
    table.press("Brok helps", table.card)
    expect(table.card).to_contain_text("Helping: Brok")
    finish(table, gm)
    table.hears("Bridge is finished!")
    assert any(line["speaker"] == "Brok" and "Build" in line["text"] for line in gm.lines)

    table.tap_cell(33, 20, 17)
    gm.wait_until(lambda _: gm.view["figures"]["pia"]["pose"][0] >= 32)

    table.tap_point(38.5, 30, 22)
    expect(table.card).to_contain_text("Only a machine can break a wall 2 studs thick")

    choose(table, "Ram")
    table.tap_cell(38, 24, 17)
    finish(table, gm)
    expect(table.page.get_by_role("group", name="Pia and devices")).to_contain_text("Ram")
    before = stock(gm)
    table.tap_point(38.5, 30, 22)
    keep_at(table, gm, "Smash with Ram", lambda: stock(gm) > before)
    if gm.view["encounter"]:
        gm.play({"type": "EndEncounter"})
    pia = figure(gm, "Pia")["id"]
    assert gm.ask({"type": "PlanWay", "figure": pia, "to": [38, 33, 17]})["command"]

    table.select("Brok")
    before = stock(gm)
    smash(table, gm, "Ram")
    assert stock(gm) == before + 30

    table.select("Pia")
    choose(table, "Turret")
    table.press("Put it here")
    finish(table, gm)
    assert figure(gm, "Turret")["device"]["operator"] == pia


def test_an_invention_in_two_parts_is_approved_and_built_on_a_phone_without_a_board(serve, browsers):
    server = serve("scrapyard")
    gm = server.gm()
    gm.play({"type": "AddScene", "name": "The kitchen table", "ground": None, "go": True})
    gm.play({"type": "SetStock", "bricks": 40})
    table = browsers.player(server, "Ann", "Pia", "Brok", phone=True)
    without_questions(gm)
    gms = browsers.gm(server)

    choose(table, "Invent")
    table.dialog.get_by_label("What is it called?").fill("Moon buggy")
    for button in ("More Move", "More Move", "More Seats", "More Damage"):
        table.press(button, table.dialog)
    expect(table.dialog).to_contain_text("9 bricks")
    table.touch_or_click(table.dialog.get_by_role("button", name=re.compile("^Brok")))
    expect(table.dialog).to_contain_text("14 bricks")
    assert table.accessibility_faults() == []
    table.press("Ask the GM", table.dialog)
    expect(table.card).to_contain_text("has not approved")

    request = gms.page.get_by_role("region", name="Invention: Moon buggy")
    for difficulty in request.get_by_role("combobox").all():
        difficulty.select_option(label="Very Easy (5)")
    gms.press("Approve", request)
    table.hears("at difficulty 5 and 5")

    def lacking(name):
        site = next(iter(gm.view["sites"].values()), {"parts": []})
        return [part for part in site["parts"] if part["builder"] == name and part["paid"] < part["cost"]]

    keep_at(table, gm, "Build", lambda: not lacking("pia"))
    table.press("Close", table.card)
    table.touch_or_click(table.page.get_by_role("main").get_by_role("button", name=re.compile("^Brok")).first)
    table.target("Moon buggy")
    finish(table, gm)
    table.target("Moon buggy")
    table.act("Get in")
    table.hears("Brok climbs aboard Moon buggy")
    assert stock(gm) == 26
