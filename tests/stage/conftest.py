"""The stage alone in Chromium, with no table behind it."""

import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest

from studwise.ldraw.drawing import meshes

WEB = Path(__file__).parents[2] / "web"
HARNESS = Path(__file__).parent / "harness"


class Stage:
    def __init__(self, page):
        self.page = page

    def run(self, script, given=None):
        """Runs a script, which sees `given`, and waits until the stage is still."""
        wrapped = f"async given => {{ const result = await (async () => {{ {script} }})();"
        return self.page.evaluate(wrapped + " await stage.settled(); return result; }", given)

    def get(self, expression):
        return self.page.evaluate(expression)

    def show(self, pieces):
        listed = [piece._asdict() | {"shape": asdict(piece.shape)} for piece in pieces]
        board = {"x": 0, "y": 0, "width": 16, "depth": 16}
        self.run(f"window.pieces = given; stage.setBoard({board}); stage.setPieces(given)", listed)

    def spot(self, *point):
        found = self.get(f"stage.project({list(point)})")
        return found["x"], found["y"]

    def pick(self, *point):
        return self.get("stage.pick({}, {})".format(*self.spot(*point)))


@pytest.fixture(scope="session")
def harness(tmp_path_factory):
    built = tmp_path_factory.mktemp("stage")
    vite = WEB / "node_modules" / "vite" / "bin" / "vite.js"
    subprocess.run([shutil.which("node"), vite, "build", HARNESS, "--outDir", built], check=True, cwd=WEB)
    return built


@pytest.fixture
def open_stage(chromium, harness):
    pages, problems = [], []

    def open_one(**context):
        size = {"width": 520, "height": 400}
        page = chromium.new_page(**{"viewport": size, "reduced_motion": "reduce", **context})
        pages.append(page)
        page.on("pageerror", lambda error: problems.append(error.stack))
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.expose_function("loadParts", meshes)
        page.route("**/*", lambda route: route.fulfill(path=harness / route.request.url.split("/", 3)[3]))
        page.goto("http://127.0.0.1/index.html")
        return Stage(page)

    yield open_one
    for page in pages:
        problems += page.evaluate("errors")
        page.close()
    assert problems == []


@pytest.fixture
def stage(open_stage):
    return open_stage()
