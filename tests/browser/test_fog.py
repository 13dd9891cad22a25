"""An explored scene, as a player and as a GM who looks as one (V2)."""

from playwright.sync_api import expect

from studwise.model.commands.workshop import DescribeScene

PIECES = "() => document.querySelector('.board').stage.stats().pieces"


def test_v2_pointing_into_the_fog_walks_part_of_the_way_and_shows_more(serve, browsers):
    server = serve("scrapyard")
    server.gm().play(DescribeScene(explored=True))
    ann = browsers.player(server, "Ann", "Pia")
    at_first = ann.page.evaluate(PIECES)
    ann.hover_cell(8, 44, 1)
    expect(ann.page.get_by_text("Part of the way")).to_be_attached()
    ann.tap_cell(8, 44, 1)
    ann.hears("Pia ")
    assert ann.settle().page.evaluate(PIECES) > at_first > 0


def test_v2_the_gm_explores_a_scene_and_looks_at_it_as_a_player(serve, browsers):
    gm = browsers.gm(serve("scrapyard"))
    everything = gm.page.evaluate(PIECES)
    scenes = gm.panel("Scenes")
    scenes.get_by_text("Explored", exact=True).click()
    expect(scenes).to_contain_text("Only the scenery that a hero has seen")
    gm.press("View as player", scenes)
    expect(gm.page.get_by_role("button", name="Back to the GM’s view")).to_be_visible()
    assert 0 < gm.settle().page.evaluate(PIECES) < everything / 2
    gm.press("Back to the GM’s view")
    expect(gm.page.get_by_role("button", name="Back to the GM’s view")).to_be_hidden()
    assert gm.settle().page.evaluate(PIECES) == everything
