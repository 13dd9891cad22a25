"""Chromium, and what the topics that use it ask of a page."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM_FLAGS

VIEWPORT = {"width": 1280, "height": 800}
STAGE = "document.querySelector('.board')?.stage"
OUR_VIEWER = f"{STAGE}.theatre"

# Reading a pixel back waits until the picture is really there.
_FINISH = """
    const gl = viewer.renderer.getContext();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS)
        try:
            # Whoever asks first for WebGL would otherwise pay for starting it.
            with new_page(browser) as page:
                page.evaluate("() => document.createElement('canvas').getContext('webgl2').finish()")
            yield browser
        finally:
            browser.close()


@contextmanager
def new_page(browser, viewport=VIEWPORT):
    """With nothing cached."""
    with browser.new_context(viewport=viewport, reduced_motion="reduce") as context:
        context.set_default_timeout(240_000)
        yield context.new_page()


def open_table(page, link):
    page.goto(link, wait_until="commit")
    table_drawn(page)


def table_drawn(page):
    """Returns once every piece has been drawn."""
    page.wait_for_function(f"() => {STAGE}?.stats().pieces > 0", polling=10)
    drawn(page)


def drawn(page):
    page.evaluate(f"() => {STAGE}.settled()")
    finish(page, OUR_VIEWER)


def finish(page, viewer):
    page.evaluate(f"() => {{ const viewer = {viewer}; {_FINISH} }}")


def frame_seconds(page, viewer):
    finish(page, viewer)
    began = time.perf_counter()
    page.evaluate(f"() => {{ const viewer = {viewer}; viewer.draw(); {_FINISH} }}")
    return time.perf_counter() - began
