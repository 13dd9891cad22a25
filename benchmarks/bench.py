"""What one run shares: its scratch folder, inputs, and ways to start programs."""

import os
import random
import shutil
import subprocess
import sys
from functools import cached_property
from itertools import count
from pathlib import Path
from zipfile import ZipFile

from benchmarks.towns import Town
from tests.server.running import Server

ROOT = Path(__file__).parents[1]
PEERS = ROOT / "benchmarks" / "peers"
LDRAW = ROOT.parent / "shared" / "ldraw"
SIZES = 500, 5_000, 50_000
"""The pieces of a small, a usual and a ten-times town."""
PATIENCE = 300


class Missing(Exception):
    """A peer or an input is not on this machine."""


class Bench:
    def __init__(self, scratch, quick, seed=None):
        self.scratch, self.quick = scratch, quick
        self.seed = random.randrange(10_000) if seed is None else seed
        self._folders, self._towns = count(), {}
        # Every program that we start has its bytecode cached, as after an ordinary install.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")

    def repeats(self, usual):
        return max(1, usual // 3) if self.quick else usual

    def folder(self):
        path = self.scratch / str(next(self._folders))
        path.mkdir()
        return path

    def town(self, pieces):
        if pieces not in self._towns:
            self._towns[pieces] = Town.of(pieces, self.seed)
        return self._towns[pieces]

    def file_of(self, town):
        path = self.scratch / f"town-{len(town.pieces)}.ldr"
        if not path.exists():
            path.write_text(town.text, "utf-8")
        return path

    def real_model(self, name):
        for path in (LDRAW / "models").glob(f"{name}*"):
            return path
        raise Missing(f"the real model {name} is not in ../shared/ldraw/models")

    @property
    def library_zip(self):
        if not (LDRAW / "complete.zip").exists():
            raise Missing("the parts library is not at ../shared/ldraw/complete.zip")
        return LDRAW / "complete.zip"

    @cached_property
    def library_folder(self):
        with ZipFile(self.library_zip) as archive:
            archive.extractall(self.scratch)
        return self.scratch / "ldraw"

    @cached_property
    def client(self):
        """Built afresh, so that it is never older than its source."""
        _need_modules(ROOT / "web")
        folder = self.folder()
        run(shutil.which("npm"), "run", "build", "--", "--outDir", folder, cwd=ROOT / "web")
        return folder

    @property
    def node_peers(self):
        _need_modules(PEERS)
        return PEERS

    def server(self, *arguments, pages=False):
        """`studwise play` on 127.0.0.1, with no campaigns yet."""
        return Server(self.folder(), *arguments, client=self.client if pages else None)


def run(*words, cwd=None):
    """A whole program's output."""
    done = subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, timeout=PATIENCE)
    if done.returncode:
        raise RuntimeError(f"{words} failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def studwise(*arguments):
    return run(sys.executable, "-m", "studwise", *arguments)


def _need_modules(folder):
    if not (shutil.which("npm") and (folder / "node_modules").is_dir()):
        raise Missing(f"run `npm ci` in {folder.relative_to(ROOT).as_posix()}")
