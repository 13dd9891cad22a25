"""`python -m tests.server.proofs NAME [COUNT] [--seed N]`"""

import argparse
import tempfile
from importlib import import_module
from pathlib import Path

COUNTS = {"crashes": 200, "connections": 20_000, "fuzz": 50_000, "long_game": 100_000}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.server.proofs")
    parser.add_argument("proof", choices=COUNTS)
    parser.add_argument("count", type=int, nargs="?", help=f"by default {COUNTS}")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    prove = import_module(f"tests.server.proofs.{asked.proof}").prove
    with tempfile.TemporaryDirectory() as folder:
        figures = prove(Path(folder), asked.count or COUNTS[asked.proof], asked.seed)
    print(f"{asked.proof} passed:", ", ".join(f"{name} {figure}" for name, figure in figures.items()))
