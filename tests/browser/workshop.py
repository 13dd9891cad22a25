"""The GM's workshop, worked through its palette and the pointer."""

import re

from playwright.sync_api import expect

_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    for (const type of ["dragover", "drop"])
        document.body.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true}));
}"""


class Workshop:
    def __init__(self, table):
        self.table, self.page = table, table.page
        self.selected = self.page.get_by_role("region", name="Selected")

    def home(self, choice):
        # Without a graphics card, the adventures' covers take longer to draw than the rest of a test.
        self.page.route("**/api/adventures/**", lambda route: route.abort())
        self.table.menu("Home")
        self.table.touch_or_click(self.page.get_by_role("button", name=re.compile(f"^{choice}")))

    def new_map(self, title):
        self.home("New map")
        self.table.dialog.get_by_label("Name").fill(title)
        self.table.press("Create")
        expect(self.page.get_by_role("heading", level=1)).to_have_text(title)
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        self.table.settle()

    def take(self, tool):
        """Gives the tool's bar."""
        self.table.press(tool, self.table.panel("Map").locator(".map-tools"))
        bar = self.page.get_by_role("region", name=tool, exact=True)
        expect(bar).to_be_visible()
        return bar

    def hold(self, start, end):
        """Drags from one surface to another, and keeps the button down."""
        points = [[x + 0.5, y + 0.5, h] for x, y, h in (start, end)]
        first = self.table.spot(points[0])
        there = self.page.evaluate("at => document.querySelector('.board').stage.project(at)", points[1])
        corner = self.page.locator(".board").bounding_box()
        self.page.mouse.move(*first)
        self.page.mouse.down()
        self.page.mouse.move(corner["x"] + there["x"], corner["y"] + there["y"])

    def drag(self, start, end):
        self.hold(start, end)
        self.page.mouse.up()

    def switch(self, label):
        """Turns on a switch of what is selected."""
        switch = self.selected.get_by_role("switch", name=label)
        self.table.touch_or_click(switch)
        expect(switch).to_have_attribute("aria-checked", "true")

    def set(self, label, text):
        self.selected.get_by_label(label, exact=True).fill(text)
        self.page.keyboard.press("Tab")

    def drop(self, name, data):
        self.page.evaluate(_DROP, [name, list(data)])

    def download(self, press):
        with self.page.expect_download() as started:
            press()
        return started.value.suggested_filename, started.value.path().read_bytes()
