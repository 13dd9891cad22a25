"""Features in the browser, until their result is drawn."""

from benchmarks.bench import SIZES
from benchmarks.browsing import OUR_VIEWER, STAGE, chromium, drawn, frame_seconds, new_page, open_table
from benchmarks.report import features
from benchmarks.timing import seconds
from studwise import Move
from studwise.model.commands.workshop import Lay


def run(bench):
    with chromium() as browser:
        towns = {f"{pieces:,} pieces": _on_town(bench, browser, bench.town(pieces)) for pieces in SIZES}
    yield from features("Browser: random towns", towns)


def _on_town(bench, browser, town):
    with bench.server(bench.file_of(town), pages=True) as server, new_page(browser) as page:
        gm = server.gm()
        for command in town.gathering(gm.heroes):
            gm.play(command)

        def shown(command):
            frames = page.evaluate(f"() => {STAGE}.stats().frames")
            gm.play(command)
            page.wait_for_function(f"() => {STAGE}.stats().frames > {frames}", polling=5)
            page.locator(".table[data-performing=false]").wait_for()
            drawn(page)

        return {
            "Open the GM's link": seconds(open_table, page, server.gm_link),
            "Draw a frame": frame_seconds(page, OUR_VIEWER),
            "Find what is under the pointer": page.evaluate(_PICK),
            "Show a move": seconds(shown, Move(gm.heroes[0], town.pose(0, -2))),
            "Show a new room": seconds(shown, Lay("room", town.cell(-8, -7), town.cell(5, 6))),
        }


_PICK = f"""() => {{
    const began = performance.now(), picks = 200;
    for (let pick = 0; pick < picks; pick++) {STAGE}.pick(400 + 2 * pick, 300 + pick);
    return (performance.now() - began) / picks / 1000;
}}"""
