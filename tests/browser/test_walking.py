"""Walking a board together, from the links to a restart."""

from playwright.sync_api import expect

from tests.browser.games import ARENA, figure, start_fight

DECK = 17


def test_a_gm_and_two_players_climb_shimmy_fall_undo_and_outlive_a_restart(serve, browsers):
    server = serve("scrapyard")
    truth = server.gm()
    gm = browsers.gm(server)
    ann = browsers.player(server, "Ann", "Pia")
    ben = browsers.player(server, "Ben", "Zee", phone=True)

    ann.tap_cell(10, 16, DECK)
    ann.hears("Pia climbs")
    assert figure(truth, "Pia")["pose"][2] == DECK

    ben.tap_cell(10, 22, DECK)
    ben.hears("Zee climbs")
    ben.tap_cell(2, 33, DECK)
    ben.hears("shimmies")
    perch = figure(truth, "Zee")["pose"]

    # The stairs lead down there too, so the fall has to be asked for.
    ben.press("Actions")
    ben.act("Pick a place")
    ben.tap_cell(2, 30, 1)
    expect(ben.offer("Jump down")).to_contain_text("5 Body Points")
    assert figure(truth, "Zee")["pose"] == perch
    ben.act("Jump down")
    gm.hears("Zee falls")
    expect(ben.turn_bar).to_contain_text("22/27")

    ben.press("Undo")
    expect(ben.turn_bar).to_contain_text("27/27")
    assert figure(truth, "Zee")["pose"] == perch

    before, log = truth.view, gm.settle().log.inner_text()
    server.kill()
    for table in gm, ann, ben:
        expect(table.page.get_by_text("Offline")).to_be_visible()
    server.start()
    for table in gm, ann, ben:
        table.settle()
    truth.connect()
    assert truth.view == before
    assert gm.log.inner_text() == log
    expect(ben.turn_bar.get_by_role("heading")).to_have_text("Zee")

    ann.tap_cell(12, 20, DECK)
    gm.hears("Pia walks")


def test_the_first_move_is_one_click_from_the_gms_link(serve, browsers):
    server = serve(ARENA)
    gm = browsers.gm(server)
    assert "#" not in gm.page.url, "the secret leaves the address bar"
    gm.tap_cell(6, 5, 1)
    gm.hears("Zee walks")


def test_pointing_shows_the_cost_and_undo_refunds_it(serve, browsers):
    server = serve(ARENA)
    start_fight(server.gm(), "Zee", "Oma", "Clank")
    gm = browsers.gm(server)
    gm.hover_cell(8, 7, 1)
    expect(gm.page.locator(".board").get_by_text("5 Move")).to_be_visible()
    gm.tap_cell(8, 7, 1)
    expect(gm.turn_bar).to_contain_text("7 Move")
    gm.press("Turn left")
    expect(gm.turn_bar).to_contain_text("6 Move")
    gm.press("Undo")
    expect(gm.turn_bar).to_contain_text("7 Move")
    gm.press("End turn")
    expect(gm.turn_bar.get_by_role("heading")).to_have_text("Oma")


def test_in_a_fight_a_finger_sees_the_cost_before_it_goes(serve, browsers):
    server = serve(ARENA)
    ben = browsers.player(server, "Ben", "Zee", phone=True)
    start_fight(server.gm(), "Zee", "Oma", "Clank")
    ben.hears("Zee's turn")
    ben.tap_cell(8, 7, 1)
    expect(ben.card).to_contain_text("Go here · 5 Move")
    expect(ben.page.get_by_text("12 Move")).to_be_attached()
    ben.tap_cell(8, 7, 1)
    expect(ben.turn_bar).to_contain_text("7 Move")


def test_the_board_holds_still_between_a_fingers_two_taps_as_the_goals_fold_away(serve, browsers):
    server = serve("scrapyard")
    ben = browsers.player(server, "Ben", "Zee", phone=True)
    start_fight(server.gm(), "Zee", "Pia", "Brok", "Oma")
    ben.hears("Zee's turn")
    spot = ben.spot([22.5, 0.5, 1])
    ben.page.touchscreen.tap(*spot)
    expect(ben.card).to_contain_text("Go here")
    ben.settle().page.touchscreen.tap(*spot)
    ben.hears("Zee walks")


def test_an_unreachable_place_says_why_the_gm_can_overrule_and_a_fall_asks_first(serve, browsers):
    server = serve(ARENA)
    gm = browsers.gm(server)
    gm.tap_cell(2, 15, 16)
    expect(gm.card).to_contain_text("5 bricks")
    gm.press("Rule M4", gm.card)
    expect(gm.dialog.get_by_role("heading", name="M4 Climb")).to_be_visible()
    gm.press("Close", gm.dialog)
    gm.press("Put it here anyway")
    gm.hears("puts Zee")
    assert figure(server.gm(), "Zee")["pose"][2] == 16

    gm.tap_cell(2, 12, 1)
    expect(gm.card).to_contain_text("Fall 5 bricks: 5 Body Points")
    expect(gm.turn_bar).to_contain_text("27/27")
    gm.press("Jump anyway")
    expect(gm.turn_bar).to_contain_text("22/27")


def test_a_formation_moves_with_one_tap(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    gm = browsers.gm(server)
    gm.press("More")
    gm.press("Join Oma")
    expect(gm.dialog).to_contain_text("With Oma")
    gm.press("Close", gm.dialog)
    gm.tap_cell(6, 9, 1)
    gm.hears("Oma walks")
    assert figure(truth, "Zee")["pose"][1] > 5
    assert figure(truth, "Oma")["pose"][1] > 5
