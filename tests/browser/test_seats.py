"""Links, seats and saves, as the page shows them."""

from playwright.sync_api import expect

from tests.browser.games import ARENA, figure

MARKUP = '<img src=x onerror="a=1"><b>Bo</b>'


def shown_link(table):
    link = table.dialog.get_by_role("textbox", name="Link").input_value()
    table.press("Close", table.dialog)
    return link


def test_without_a_link_the_page_says_how_to_get_one(serve, browsers):
    server = serve(ARENA)
    expect(browsers.open(server.url).page.get_by_text("You need a link to join")).to_be_visible()
    expect(
        browsers.open(server.url + "#join=wrong").page.get_by_text("does not open the table")
    ).to_be_visible()
    expect(browsers.open(server.url + "#gm=wrong").page.get_by_text("This seat is closed")).to_be_visible()


def test_markup_in_names_and_chat_stays_text(serve, browsers):
    server = serve(ARENA)
    server.gm().play({"type": "Describe", "figure": "zee", "name": MARKUP})
    player = browsers.player(server, MARKUP, "Oma")
    player.say(MARKUP)
    expect(player.log).to_contain_text(f"{MARKUP}: {MARKUP}")
    player.target("<img")
    expect(player.card.get_by_role("heading")).to_have_text(MARKUP)
    player.menu("Players")
    expect(player.dialog).to_contain_text(MARKUP)
    expect(player.page.locator("img[src=x], b")).to_have_count(0)


def test_a_refused_chat_line_is_given_back(serve, browsers):
    gm = browsers.gm(serve(ARENA))
    gm.say("/roll 4X")
    expect(gm.toast).to_contain_text("not a die code")
    expect(gm.page.get_by_label("Chat")).to_have_value("/roll 4X")


def test_a_watcher_can_take_several_heroes_later_and_keeps_them_after_a_reload(serve, browsers):
    server = serve(ARENA)
    server.join("Ann")
    table = browsers.player(server, "Ben")
    table.press("Pick a hero")
    for hero in "Zee", "Oma":
        table.dialog.get_by_role("button", name=hero).click()
    expect(table.dialog.get_by_text("Yours")).to_have_count(2)
    table.page.reload()
    table.settle().select("Oma")
    table.tap_cell(15, 5, 1)
    table.hears("Oma walks")


def test_a_seat_moves_to_another_device_and_the_gm_can_close_it(serve, browsers):
    server = serve(ARENA)
    laptop = browsers.player(server, "Ann", "Zee")
    laptop.menu("Move to another device")
    phone = browsers.open(shown_link(laptop), phone=True).settle()
    expect(phone.turn_bar.get_by_role("heading")).to_have_text("Zee")

    gm = browsers.gm(server)
    gm.menu("Players")
    gm.press("Remove Ann")
    gm.press("Remove", gm.dialog)
    expect(phone.page.get_by_text("This seat is closed")).to_be_visible()
    gm.press("Invite players")
    gm.press("Renew the invitation")
    gm.press("Make a new link", gm.dialog)
    expect(gm.dialog.get_by_role("textbox", name="Link")).not_to_have_value(server.players_link)
    expect(browsers.open(server.players_link).page.get_by_text("does not open the table")).to_be_visible()
    expect(browsers.open(shown_link(gm)).page.get_by_label("Your name")).to_be_visible()


def test_offline_a_tap_is_refused_instead_of_landing_later(serve, browsers):
    server = serve(ARENA)
    gm = browsers.gm(server)
    server.kill()
    expect(gm.page.get_by_text("Offline.")).to_be_visible()
    gm.press("Turn left")
    expect(gm.toast).to_contain_text("You are offline")
    server.start()
    gm.settle()
    assert figure(server.gm(), "Zee")["pose"] == [8, 2, 1, "N"]


def test_a_command_lost_with_its_connection_is_sent_again_and_done_once(serve, browsers):
    server = serve(ARENA)
    gm = browsers.gm(server)
    sent = []

    def drop_the_first_play(page_side):
        server_side = page_side.connect_to_server()

        def forward(message):
            server_side.send(message)
            if '"Play"' in message:
                sent.append(message)
                if len(sent) == 1:
                    server_side.on_message(lambda _: page_side.close())

        page_side.on_message(forward)

    gm.page.route_web_socket("**/api/socket", drop_the_first_play)
    gm.page.reload()
    gm.settle().say("Only once")
    expect(gm.log).to_contain_text("Only once")
    gm.settle().say("And then")
    expect(gm.log).to_contain_text("And then")
    assert sent[0] == sent[1]
    expect(gm.log.get_by_text("Only once")).to_have_count(1)


def test_the_gm_rewinds_and_restores_a_backup(serve, browsers, tmp_path):
    server = serve(ARENA)
    truth = server.gm()
    for y in 4, 9:
        truth.play({"type": "Move", "figure": "zee", "to": [8, y, 1, "N"]})
    gm = browsers.gm(server)
    gm.menu("Backups")
    with gm.page.expect_download() as download:
        gm.press("Download a backup")
    saved = tmp_path / download.value.suggested_filename
    download.value.save_as(saved)
    gm.press("Close", gm.dialog)

    gm.menu("History")
    gm.dialog.get_by_role("button", name="Rewind to: Zee walks (2 Move)").click()
    gm.hears("rewinds")
    assert figure(truth, "Zee")["pose"][1] == 4

    gm.menu("Backups")
    with gm.page.expect_file_chooser() as chooser:
        gm.press("Restore from a file")
    chooser.value.set_files(saved)
    gm.press("Restore", gm.dialog)
    expect(gm.toast).to_contain_text("is restored")
    assert figure(truth, "Zee")["pose"][1] == 9
