"""From typing `studwise play` to a usable page. The browser is open already."""

import statistics
import time

from benchmarks.browsing import chromium, new_page, table_drawn
from benchmarks.report import features, under


def run(bench):
    with bench.server(pages=True):
        pass  # Bytecode is compiled when a package is installed.
    server = bench.server(pages=True)
    server.environment["NUMBA_CACHE_DIR"] = str(bench.folder())
    with chromium() as browser:
        first = _start(server, browser)
        runs = [_start(server, browser) for _ in range(bench.repeats(3))]
    server.hang_up()
    later = {step: statistics.median(times[step] for times in runs) for step in first}
    yield under("`studwise play` to the GM's table drawn, later runs", later["The GM's table is drawn"], 2)
    yield from features("Cold start of `studwise play`", {"First run": first, "Later runs": later})


def _start(server, browser):
    with new_page(browser) as page:
        times, began = {}, time.perf_counter()
        try:
            server.start()
            times["The links are printed"] = time.perf_counter() - began
            page.goto(server.gm_link, wait_until="commit")
            page.wait_for_function(
                "() => document.querySelector('.table[data-online=true]') !== null", polling=10
            )
            times["The GM's page is online"] = time.perf_counter() - began
            table_drawn(page)
            times["The GM's table is drawn"] = time.perf_counter() - began
            gm = server.gm()
            gm.ask("Reach", figure=gm.heroes[0])
            times["A hero's reach has been answered too"] = time.perf_counter() - began
            gm.close()
        finally:
            server.stop()
    return times
