"""Hatch hook: builds the browser client, so that a wheel or an sdist needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        if not web.is_dir():  # An sdist carries the client ready built.
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building Studwise from source needs Node 20.19 or newer, and npm is not on PATH."
            )
        subprocess.run([npm, "ci"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
