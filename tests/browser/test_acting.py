"""Two taps to act, and the questions that can hold a roll up."""

from playwright.sync_api import expect

from tests.browser.games import ARENA, figure, give_orders, start_fight


def test_the_gm_can_answer_for_a_player_who_keeps_the_table_waiting(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    give_orders(truth, "Zee", real_dice=True)
    server.join("Ann", "zee").play({"type": "RollSkill", "figure": "zee", "skill": "sneak"})
    gm = browsers.gm(server)
    expect(gm.page.get_by_text("Waiting for Zee")).to_be_visible()
    gm.press("Answer for them")
    gm.question.get_by_role("spinbutton").fill("17")
    gm.page.keyboard.press("Enter")
    gm.hears("Zee rolls Sneak: 17")


def test_acting_twice_lowers_the_odds_and_leaves_a_second_action(serve, browsers):
    server = serve(ARENA)
    start_fight(server.gm(), "Zee", "Oma", "Clank")
    gm = browsers.gm(server)
    gm.target("Clank")
    once = gm.offer("Win over").locator(".chance").inner_text()
    gm.card.get_by_role("switch", name="Act twice").click()
    expect(gm.offer("Win over").locator(".chance")).not_to_have_text(once)
    gm.act("Win over")
    expect(gm.log).to_contain_text("−1D")
    expect(gm.turn_bar).to_contain_text("1 action")


def test_f1_reduce_range_shows_its_trade_of_dice(serve, browsers):
    gm = browsers.gm(serve(ARENA))
    gm.select("Oma")
    gm.target("Clank")
    expect(gm.offer("Scuffle from afar")).to_contain_text("short range −2D, The Force +2D")
    best = gm.offer("Scuffle from afar").locator(".chance").inner_text()
    gm.press("Try harder")
    for _ in range(3):
        gm.press("Less Reduce Range")
    expect(gm.offer("Scuffle from afar").locator(".chance")).not_to_have_text(best)


def test_t5_the_party_spell_is_aimed_at_a_place_and_takes_an_ally_along(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    sheet = figure(truth, "Oma")["standing"]["sheet"] | {"spells": ["blink", "party-blink"]}
    truth.play({"type": "EditFigure", "figure": "oma", "sheet": sheet})
    ben = browsers.player(server, "Ben", "Oma", phone=True)
    ben.press("Actions")
    ben.act("Party Blink")
    ben.tap_cell(19, 11, 1)
    ben.act("Party Blink")
    ben.hears("Oma casts Party Blink")
    assert figure(truth, "Zee")["pose"][1] > 8


def test_a_refused_action_says_why_and_the_gm_can_overrule(serve, browsers):
    server = serve(ARENA)
    start_fight(server.gm(), "Oma", "Zee", "Clank")
    gm = browsers.gm(server)
    gm.target("Zee")
    gm.press("Play Zee")
    gm.target("Clank")
    gm.offer("Shoot").click()
    expect(gm.card).to_contain_text("It is not Zee's turn. Rule A1")
    gm.press("Overrule")
    expect(gm.log).to_contain_text("Zee rolls Shoot")
    expect(gm.log).to_contain_text("overrules")


def test_without_a_board_range_and_cover_are_stated(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    truth.play({"type": "GoToScene", "scene": "kitchen"})
    give_orders(truth, "Zee")  # Or a near miss would stop to offer a Character Point.
    gm = browsers.gm(server)
    gm.page.get_by_role("button", name="Baron Rust").click()
    gm.card.get_by_label("Range").select_option(label="long")
    gm.card.get_by_label("½").check()
    gm.act("Shoot")
    expect(gm.log).to_contain_text("long range")
    expect(gm.log).to_contain_text("half cover")


def test_dice_tumble_and_the_view_keeps_up_with_animations_on(serve, browsers):
    server = serve(ARENA)
    truth = server.gm()
    gm = browsers.gm(server, reduced_motion="no-preference")
    gm.say("/roll 4D+2")
    tray = gm.page.locator(".dice-tray")
    expect(tray.locator(".die.plain")).to_have_count(3)
    expect(tray.locator(".die.wild").first).to_be_visible()
    gm.hears("GM rolls 4D+2")

    for lap in range(12):
        truth.play({"type": "Move", "figure": "zee", "to": [6, 2 + 8 * (lap % 2), 1, "N"]})
    expect(gm.log.get_by_text("Zee walks")).to_have_count(12)
    gm.tap_figure("zee")
    expect(gm.card.get_by_role("heading")).to_have_text("Zee")


def test_a_browser_without_webgl_gets_cards_instead(serve, browsers):
    gm = browsers.gm(serve(ARENA))
    gm.page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    gm.page.reload()
    expect(gm.toast).to_contain_text("needs WebGL 2")
    gm.page.get_by_role("button", name="Clank").click()
    gm.act("Shoot")
    gm.hears("Zee rolls Shoot")
    browsers.errors = [error for error in browsers.errors if "WebGL" not in error]
