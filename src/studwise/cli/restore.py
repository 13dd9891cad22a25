"""`studwise restore`: bring a campaign back from a backup."""

import shutil
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from studwise.cli.options import JsonFlag
from studwise.cli.play import DataOption
from studwise.cli.terminal import say, say_json


def run(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Bring a backup back as a new campaign, which `studwise play` then opens. Nothing is overwritten.

    \b
    Example:
      studwise restore saturday.campaign
    """
    from studwise.server.storage.campaign import verify
    from studwise.server.storage.home import Home

    with closing(Home(data)) as home, home.scratch() as scratch:
        copy = shutil.copyfile(file, Path(scratch) / "copy")
        campaign = home.restore(copy, verify(copy, file), file.name)
    if as_json:
        say_json({"campaign": campaign})
    else:
        say(f"Restored as {campaign}; `studwise play` opens it.")
