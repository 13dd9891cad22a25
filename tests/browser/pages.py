"""The table's page, worked as a person works it: by its words, its roles and the pointer."""

import re
from pathlib import Path

from playwright.sync_api import expect

PATIENCE_MS = 60_000
"""WebGL is drawn in software here, which is slow."""

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
DESKTOP = {"viewport": {"width": 1100, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 720}, "has_touch": True, "is_mobile": True}

_SETTLED = """async () => {
    await new Promise(requestAnimationFrame);
    await document.querySelector(".board")?.stage?.settled();
}"""

# Turns the table until the spot shows, as a player would, and gives its place on the screen.
_FIND = """async ({point, figure}) => {
    const board = document.querySelector(".board"), stage = board.stage;
    const shows = (hit) => figure
        ? hit?.figure === figure || hit?.thing === figure
        : hit && !hit.figure && hit.point.every((value, axis) => Math.abs(value - point[axis]) < 0.6);
    for (let attempt = 0; attempt < 11; attempt++) {
        const {x, y} = figure ? stage.locate({figure}) : stage.project(point);
        const corner = board.getBoundingClientRect(), at = {x: corner.x + x, y: corner.y + y};
        if (shows(stage.pick(x, y)) && document.elementFromPoint(at.x, at.y) === stage.canvas) return at;
        if (attempt === 0) stage.focus(figure ? {figure} : {at: point});
        else if (attempt < 9) stage.orbit(45);
        else stage.topView(true);
        await stage.settled();
    }
    throw new Error(`${figure ?? point} cannot be seen from any side`);
}"""


class Browsers:
    """Each page is a device of its own."""

    def __init__(self, chromium):
        self.chromium, self.contexts, self.errors = chromium, [], []

    def open(self, link, phone=False, **options):
        options = {"reduced_motion": "reduce"} | (PHONE if phone else DESKTOP) | options
        self.contexts.append(self.chromium.new_context(**options))
        page = self.contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._hear)
        page.goto(link)
        return Table(page, touch=phone)

    def gm(self, server, **options):
        return self.open(server.gm_link, **options).settle()

    def player(self, server, name, *heroes, **options):
        """Joins by the invitation and picks these heroes by name, or just watches."""
        table = self.open(server.players_link, **options)
        table.page.get_by_label("Your name").fill(name)
        table.press("Join")
        for hero in heroes:
            choice = table.dialog.get_by_role("button", name=re.compile(f"^{re.escape(hero)}"))
            table.touch_or_click(choice)
            expect(choice).to_have_attribute("aria-pressed", "true")
        table.press("Play" if heroes else "Just watch", table.dialog)
        return table.settle()

    def close(self):
        for context in self.contexts:
            context.close()

    def _hear(self, message):
        # The browser itself reports a stopped server and a refused request, which tests cause on purpose.
        expected = message.text.startswith(("WebSocket connection to", "Failed to load resource"))
        if message.type == "error" and not expected:
            self.errors.append(message.text)


class Table:
    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.dialog = page.get_by_role("dialog").last
        self.card = page.get_by_role("region", name=re.compile("^Target: "))
        self.question = page.get_by_role("form", name=re.compile("^Question: "))
        self.turn_bar = page.get_by_role("region", name="Your turn")
        self.strip = page.get_by_role("region", name=re.compile("^(Turn order|The party)$"))
        self.toast = page.locator(".toast")
        self.news = page.get_by_role("log")
        """The last dozen lines, as a screen reader hears them."""
        self.log = page.get_by_role("region", name="Game log")

    def settle(self):
        """Waits until the page is online, has acted out all that it was told, and has drawn it."""
        self.page.locator(".table[data-online=true][data-performing=false]").wait_for()
        self.page.wait_for_function(
            "() => !document.querySelector('.board') || document.querySelector('.board').stage"
        )
        self.page.evaluate(_SETTLED)
        return self

    def touch_or_click(self, locator):
        locator.tap() if self.touch else locator.click()

    def press(self, name, within=None):
        """The button with just this name."""
        self.touch_or_click((within or self.page).get_by_role("button", name=name, exact=True))

    def menu(self, entry):
        self.press("Menu")
        self.press(entry, self.dialog)

    def panel(self, label):
        """Opens a side panel, and gives it."""
        tab = self.page.get_by_role("navigation", name="Panels").get_by_role("button", name=label, exact=True)
        if tab.get_attribute("aria-expanded") != "true":
            self.touch_or_click(tab)
        return self.page.get_by_role("complementary", name=label)

    def spot(self, point=None, figure=None):
        """Where a point (studs east and north, plates up) or a figure's id is on the screen."""
        at = self.settle().page.evaluate(_FIND, {"point": point, "figure": figure})
        return at["x"], at["y"]

    def tap_point(self, x, y, h):
        """Any point on a face, such as the side of a wall."""
        self._tap(*self.spot([x, y, h]))

    def tap_cell(self, x, y, h):
        """The surface under this free cell."""
        self.tap_point(x + 0.5, y + 0.5, h)

    def hover_cell(self, x, y, h):
        self.page.mouse.move(*self.spot([x + 0.5, y + 0.5, h]))

    def tap_figure(self, id):
        """A figure, or a device, pile or site."""
        self._tap(*self.spot(figure=id))

    def select(self, name):
        """Takes up a figure of the party strip."""
        token = self.strip.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))
        if token.get_attribute("aria-pressed") != "true":
            self.touch_or_click(token)
        expect(self.turn_bar.get_by_role("heading")).to_have_text(name)

    def target(self, name):
        """Opens the target card from the list of targets."""
        self.press("Targets", self.turn_bar)
        self.touch_or_click(self.dialog.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first)
        expect(self.card).to_be_visible()

    def offer(self, label):
        """The first picture button of the target card whose label begins so."""
        tiles = self.card.locator(".tiles:not([aria-busy=true])")
        return tiles.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first

    def act(self, label):
        self.touch_or_click(self.offer(label))
        expect(self.card).to_be_hidden()

    def say(self, text):
        chat = self.panel("Log").get_by_label("Chat")
        chat.fill(text)
        chat.press("Enter")

    def hears(self, words):
        expect(self.news).to_contain_text(words)

    def accessibility_faults(self):
        """What axe-core finds serious or critical, in one line each."""
        self.page.evaluate(AXE.read_text("utf-8"))
        violations = self.page.evaluate("() => axe.run({resultTypes: ['violations']})")["violations"]
        return [
            f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]

    def _tap(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
