"""Times Studwise beside its peers, and prints the tables of docs/performance.md."""

import argparse
import gc
import sys
import time
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.bench import Bench, Missing

TOPICS = [
    *("odds", "routes", "moves", "importing", "pictures", "growth", "starting", "simulator"),
    *("library", "commands", "serving", "pages"),
]


def main():
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(TOPICS)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="fewer repeats, for a rough look")
    parser.add_argument("--write", action="store_true", help="put the tables in docs/performance.md")
    parser.add_argument("--seed", type=int, help="of the random boards (default: a fresh one)")
    options = parser.parse_args()
    if unknown := set(options.names) - set(TOPICS):
        parser.error(f"there is no benchmark called {', '.join(sorted(unknown))}")
    if options.write and (options.names or options.quick):
        parser.error("--write takes a full run")

    rows = []
    with TemporaryDirectory(prefix="studwise-benchmarks-") as scratch:
        bench = Bench(Path(scratch), options.quick, options.seed)
        for name in options.names or TOPICS:
            rows += run_topic(name, bench)
    text = report.markdown(rows, bench.seed)
    print(text)
    if options.write:
        report.write(text)
    return any(isinstance(row, report.Skipped) for row in rows)


def run_topic(name, bench):
    began, rows = time.perf_counter(), []
    try:
        for row in import_module(f"benchmarks.{name}").run(bench):
            rows.append(row)
    except (Missing, ModuleNotFoundError) as cause:
        rows.append(report.Skipped(name, str(cause)))
    except Exception as cause:
        traceback.print_exc()
        rows.append(report.Skipped(name, f"it failed with {type(cause).__name__}"))
    gc.collect()
    print(f"{name}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return rows


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    sys.exit(main())
