"""An adventure with no GM, and the GM's panels for bots and triggers."""

import re
import time

import pytest
from playwright.sync_api import expect

from studwise.bots.attacking import foes_of
from studwise.formats.scenario import read_scenario
from studwise.model.figure import HEROES
from studwise.rules.knowledge import known
from studwise.server.autoplay import Autoplay
from tests.browser.games import ARENA
from tests.server.inside import Inside

MOST_TRIES = 80
PATIENCE = 60


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(Autoplay, "pause", 0.01)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Solo:
    """One player's page. The server is looked into only to know when a roll has landed."""

    def __init__(self, server, table):
        self.server, self.table = server, table
        self.goal = table.page.get_by_role("region", name="Goals").locator("[aria-current]")

    def do(self, press):
        before = self.server.last.number
        press()
        wait_until(lambda: self.server.last.number > before)
        self.decline()

    def decline(self):
        while any(question.figure == "pia" for question in self.server.state.questions):
            before = self.server.last.number
            self.table.touch_or_click(
                self.table.question.get_by_role("button", name=re.compile("^(No|Keep)"))
            )
            wait_until(lambda before=before: self.server.last.number > before)
        self.table.settle()

    def walk(self, *cell):
        self.table.tap_cell(*cell)
        wait_until(
            lambda: max(abs(self.server.state.figures["pia"].pose[axis] - cell[axis]) for axis in (0, 1)) <= 2
        )

    def keep_at(self, label, aim, done):
        for _ in range(MOST_TRIES):
            if done(self.server.state):
                return
            if not self.table.settle().card.is_visible():
                aim()
            self.do(lambda: self.table.touch_or_click(self.table.offer(label)))
        raise AssertionError(f"{label} never got there")

    def smash(self, point, gone):
        self.table.page.keyboard.press("Escape")
        self.keep_at("Smash", lambda: self.table.tap_point(*point), gone)

    def build(self, blueprint, *cell):
        table = self.table
        table.touch_or_click(
            table.panel("Build").get_by_role("button", name=re.compile(f"^{blueprint}")).first
        )
        table.tap_cell(*cell)
        wait_until(lambda: self.server.state.scene.sites)
        expect(table.card).to_be_visible()
        self.keep_at("Build", lambda: table.target(blueprint), lambda state: not state.scene.sites)

    def fight(self):
        """Pia shoots if she can. The bots play the other heroes, whom nobody picked."""
        server, table = self.server, self.table
        for _ in range(MOST_TRIES):
            wait_until(
                lambda: (
                    (turns := server.state.encounter) is None
                    or turns.current == "pia"
                    or any(question.figure == "pia" for question in server.state.questions)
                )
            )
            self.decline()
            state = server.state
            if state.victory:
                return
            if table.page.get_by_role("dialog", name="In pieces!").is_visible():
                self.do(lambda: table.press("Try again", table.dialog))
            elif state.encounter is None:
                table.page.keyboard.press("Escape")
                table.press("Pia", table.page.get_by_role("group", name="Pia and devices"))
                self.do(lambda: table.tap_cell(38, 35, 17))
            elif state.encounter.current == "pia":
                self.take_turn(state)
        raise AssertionError("the fight never ended")

    def take_turn(self, state):
        table = self.table
        table.select("Pia")
        for foe in foes_of(known(state, HEROES), state.figures["pia"])[:1]:
            table.target(foe.name)
            if "refused" not in table.offer("Shoot").get_attribute("class"):
                self.do(lambda: table.touch_or_click(table.offer("Shoot")))
        if self.server.state.encounter and self.server.state.encounter.current == "pia":
            table.page.keyboard.press("Escape")
            self.do(lambda: table.press("End turn"))


def test_one_player_finishes_the_scrapyard_with_no_gm(tmp_path, browsers):
    with Inside(tmp_path, read_scenario("scrapyard")) as server:
        table = browsers.player(server, "Ann", "Pia")
        solo = Solo(server, table)
        expect(solo.goal).to_contain_text("Tap the ground to walk")
        solo.walk(11, 22, 17)
        expect(solo.goal).to_contain_text("Smash through the rusty wall")
        expect(table.page.get_by_role("region", name="Story so far")).to_contain_text("Up at last!")
        solo.smash((15, 22.5, 23), lambda state: state.scene.triggers["wall"].fired)
        for crate, x, y in ((3, 20, 19), (4, 22, 18), (5, 20, 27), (6, 22, 26)):
            solo.smash((x, y, 24), lambda state, crate=crate: f"crate-{crate}" not in state.scene.fixtures)
        expect(solo.goal).to_contain_text("Build a bridge")
        solo.build("Bridge", 23, 22, 17)
        solo.walk(34, 20, 17)
        solo.build("Ram", 38, 24, 17)
        expect(solo.goal).to_contain_text("Ram the striped gate")
        table.press("Ram", table.page.get_by_role("group", name="Pia and devices"))
        solo.smash((38.5, 30, 22), lambda state: state.scene.triggers["gate"].fired)
        solo.fight()

        victory = table.page.get_by_role("dialog", name="Victory!")
        expect(victory).to_contain_text("Every brick in the yard is free again")
        assert table.accessibility_faults() == []
        table.press("Keep playing")
        expect(table.page.get_by_role("region", name="Goals")).to_contain_text("7 of 7")
        assert {visitor.eyes.role for visitor in server.table.visitors} == {"player"}


def test_the_gm_tests_a_fight_and_lends_a_turn(serve, browsers):
    server = serve(ARENA)
    table = browsers.gm(server)
    bots = table.panel("Bots")
    table.press("Test this fight")
    table.press("Cancel", bots)
    bots.get_by_text("100", exact=True).click()
    table.press("Test this fight")
    expect(bots.get_by_role("table", name="Wins")).to_contain_text(re.compile(r"100 fights.*heroes\d+% ±\d"))
    expect(bots.get_by_role("img", name="A map of falls")).to_be_visible()
    assert table.accessibility_faults() == []
    assert server.gm().view["encounter"] is None

    table.press("Start fight")
    name = bots.get_by_role("heading", name=re.compile("’s turn$")).text_content()
    table.press("Let a bot play this turn")
    expect(bots.get_by_role("heading", name=name)).to_be_hidden()
    expect(bots.get_by_role("button", name="A bot plays", pressed=True)).to_have_count(0)


@pytest.mark.parametrize("phone", [False, True])
def test_the_gm_writes_a_trigger_and_it_fires(tmp_path, browsers, phone):
    with Inside(tmp_path, read_scenario(ARENA)) as server:
        table = browsers.gm(server, phone=phone)
        story = table.panel("Story")
        table.press("New trigger")
        story.get_by_label("Add a condition").select_option(label="a hero reaches …")
        table.press("Save")
        expect(table.toast).to_contain_text("Fill in")
        table.press("Pick a place")
        table.tap_cell(11, 6, 1)
        expect(story).to_contain_text("3 × 3 studs at 10, 5")
        story.get_by_label("Add what happens").select_option(label="give … bricks")
        story.get_by_label("Goal").fill("Find the <b>stash</b>")
        assert table.accessibility_faults() == []
        table.press("Save")
        card = story.get_by_role("article", name="Find the <b>stash</b>")
        expect(card).to_contain_text("When a hero reaches a place, then give 1 brick.")

        table.press("Edit", card)
        story.get_by_label("How many").fill("5")
        story.get_by_label("How many").press("Tab")
        table.press("Save")
        expect(card).to_contain_text("give 5 bricks")
        server.gm().play({"type": "Move", "figure": "zee", "to": [11, 6, 1, "N"]})
        expect(card).to_contain_text("Happened")
        assert server.state.stock[HEROES] == 15
