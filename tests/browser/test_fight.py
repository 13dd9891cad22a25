"""Two players fight to the end. Rolls are typed in, or have too many pips for the dice to matter."""

import re

from playwright.sync_api import expect

from tests.browser.games import ARENA, figure, start_fight


def rewrite(gm, name, **changes):
    was = figure(gm, name)
    gm.play({"type": "EditFigure", "figure": was["id"], "sheet": was["standing"]["sheet"] | changes})


def switch_on(table, order):
    table.press("More", table.turn_bar)
    switch = table.dialog.get_by_role("switch", name=re.compile(f"^{order}"))
    table.touch_or_click(switch)
    expect(switch).to_be_checked()
    table.press("Close", table.dialog)


def type_in(table, asked, total, button="That’s my roll"):
    expect(table.question).to_contain_text(asked)
    table.question.get_by_role("spinbutton").fill(str(total))
    table.press(button, table.question)


def test_two_players_fight_to_the_end(serve, browsers):
    server = serve(str(ARENA))
    gm = server.gm()
    start_fight(gm, "Zee", "Oma", "Clank")
    skills = {"acrobat": "+15", "stamina": "+5", "shoot": "3D+200", "scuffle": "+1"}
    dart = {"name": "Dart", "skill": "shoot", "damage": "+1"}
    rewrite(gm, "Clank", skills=skills, gear=[dart], body_points=40)
    rewrite(gm, "Oma", skills={"smash": "1D+60"})
    gm.play({"type": "SetOrders", "figure": figure(gm, "Zee")["id"], "orders": {"offer_points": True}})
    ann = browsers.player(server, "Ann", "Zee")
    bo = browsers.player(server, "Bo", "Oma", phone=True)

    # Zee walks onto a tile that nobody knew was live.
    ann.tap_cell(2, 6, 2)
    bo.hears("The tile flashes, and Zee is somewhere else")
    assert figure(gm, "Zee")["pose"][0] >= 20

    # She shoots with real dice, and falls short. The server is killed while she thinks about a point.
    switch_on(ann, "I roll real dice")
    ann.target("Clank")
    ann.act("Shoot")
    type_in(ann, "Roll 6D for Zee's Shoot", 12)
    expect(ann.question).to_contain_text("Shoot of 12 is 3 short")
    expect(bo.page.get_by_text("Waiting for Zee")).to_be_visible()
    server.restart()
    gm = server.gm()
    assert [question["kind"] for question in gm.view["questions"].values()] == ["boost"]
    for table in (ann, bo):
        table.page.reload()
        table.settle()
    type_in(ann, "Spend a Character Point?", 4, "Spend a point")
    type_in(ann, "Roll 4D for Zee's Blaster damage", 15)
    bo.hears("Clank loses 10 Body Points and is Stunned")
    assert figure(gm, "Zee")["standing"]["sheet"]["character_points"] == 4
    expect(ann.panel("Log")).to_contain_text("real dice")
    ann.press("End turn")

    # Oma blinks to Clank's side.
    switch_on(bo, "Ask me before I defend")
    bo.press("Actions", bo.turn_bar)
    bo.touch_or_click(bo.offer("Blink"))
    bo.tap_cell(13, 11, 1)
    bo.act("Blink")
    ann.hears("Oma casts Blink")
    bo.press("End turn")

    # Clank hits her, and she resists with the Force.
    expect(ann.turn_bar).to_contain_text("Clank’s turn")
    clank, oma = figure(gm, "Clank")["id"], figure(gm, "Oma")["id"]
    gm.play({"type": "Attack", "figure": clank, "target": oma, "weapon": "Dart"})
    expect(bo.question).to_contain_text("Oma defends")
    bo.press("Roll", bo.question)
    expect(bo.question).to_contain_text("Oma resists")
    bo.touch_or_click(bo.question.get_by_role("switch", name=re.compile("^Augment")))
    bo.press("Roll", bo.question)
    ann.hears("Oma loses 1 Body Point")
    expect(ann.panel("Log")).to_contain_text("reflexive Augment −1D")
    gm.play({"type": "EndTurn", "figure": clank})

    ann.press("End turn")
    expect(bo.turn_bar.get_by_role("button", name="End turn")).to_be_visible()
    bo.target("Clank")
    bo.act("Scuffle")
    for table in (ann, bo):
        table.hears("The heroes win the fight")
    assert (figure(gm, "Clank")["out"], gm.view["encounter"]) == ("knocked_apart", None)
