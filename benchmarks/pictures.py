"""A real model of 4,000 pieces in the browser, beside three.js's LDrawLoader."""

import re
import shutil
import statistics
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from benchmarks.browsing import OUR_VIEWER, STAGE, chromium, finish, frame_seconds, new_page, open_table
from benchmarks.report import at_most, faster, under
from benchmarks.timing import seconds
from studwise.ldraw.library import Library

PEER = "LDrawLoader"
_CANVAS = f"() => ({{width: {STAGE}.canvas.width, height: {STAGE}.canvas.height}})"


def run(bench):
    model, frames = bench.real_model("omr_10214"), bench.repeats(3)
    ours = {}
    with chromium() as browser:
        for shapes, options in ("built-in", ()), ("the library's", ("--library", bench.library_zip)):
            with bench.server(model, *options, pages=True) as server, new_page(browser) as page:
                server.gm().catch_up()
                ours[shapes] = seconds(open_table, page, server.gm_link), _frame(page, OUR_VIEWER, frames)
                pieces, canvas = _stats(page)["pieces"], page.evaluate(_CANVAS)
                idle = _idle_frames(page)

        with _peer_site(bench, model) as link, new_page(browser, canvas) as page:
            their_first = seconds(_open_peer, page, link)
            their_frame = _frame(page, "window.viewer", frames)
            page.evaluate("() => { viewer.merge(); viewer.draw(); }")
            their_frame = min(their_frame, _frame(page, "window.viewer", frames))

        for shapes, (first, frame) in ours.items():
            work = f"Link opened to first picture, {pieces:,} pieces, {shapes} shapes"
            yield faster(work, first, PEER, their_first, 2)
            yield faster("Frame time there", frame, PEER, their_frame, 2)
        yield idle
        yield _draw_calls(bench, browser)


def _stats(page):
    return page.evaluate(f"() => {STAGE}.stats()")


def _frame(page, viewer, repeats):
    return statistics.median(frame_seconds(page, viewer) for _ in range(repeats))


def _idle_frames(page):
    before = _stats(page)["frames"]
    page.wait_for_timeout(1000)
    return under("Frames drawn in a second while nothing changes", _stats(page)["frames"] - before, 0, str)


def _draw_calls(bench, browser):
    calls = []
    for pieces in (5000, 500):
        with bench.server(bench.file_of(bench.town(pieces)), pages=True) as server, new_page(browser) as page:
            open_table(page, server.gm_link)
            frame_seconds(page, OUR_VIEWER)
            calls.append(_stats(page)["calls"])
    return at_most("Draw calls, 5,000 pieces", calls[0], "500 of the same kinds", calls[1], 1.5, str)


def _open_peer(page, link):
    page.goto(link, wait_until="commit")
    page.wait_for_function("() => window.viewer !== undefined", polling=10)
    finish(page, "window.viewer")


@contextmanager
def _peer_site(bench, model):
    site = bench.folder()
    shutil.copy(bench.node_peers / "ldraw.html", site)
    shutil.copytree(bench.node_peers / "node_modules" / "three", site / "node_modules" / "three")
    (site / "model.mpd").write_text(_packed(model, Library(bench.library_zip)), "utf-8")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/ldraw.html"
        finally:
            server.shutdown()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def _packed(model, library):
    """The model with its colours and every part that it uses in one file, as the peer's packer makes it."""
    text = model.read_text("utf-8", "replace")
    first_line, rest = text.split("\n", 1)
    colours = [line for line in library.text("ldconfig.ldr").splitlines() if "!COLOUR" in line]
    packed, unread = [first_line, *colours, rest], [text]
    known = {name.strip().lower() for name in re.findall(r"^0 FILE (.*)", text, re.M)}
    while unread:
        for name in re.findall(r"^\s*1\s+(?:\S+\s+){13}(.+)", unread.pop(), re.M):
            name = name.strip().lower().replace("\\", "/")
            if name not in known:
                known.add(name)
                unread.append(library.text(name) or "")
                folder = {"s": "parts/", "48": "p/"}.get(name.partition("/")[0], "")
                packed += [f"0 FILE {folder}{name}", unread[-1]]
    return "\n".join(packed)
