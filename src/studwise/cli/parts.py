"""`studwise parts`."""

from contextlib import closing
from enum import StrEnum
from typing import Annotated

import typer

from studwise.cli.terminal import say
from studwise.errors import Malformed
from studwise.ldraw import find_library, search
from studwise.ldraw.install import LIBRARY_URL, install_library


class Action(StrEnum):
    STATUS = "status"
    INSTALL = "install"
    SEARCH = "search"


def run(
    action: Annotated[Action, typer.Argument(help="What to do.")] = Action.STATUS,
    words: Annotated[list[str] | None, typer.Argument(help="What to search the catalogue for.")] = None,
    url: Annotated[str, typer.Option(help="Where to download the library from.")] = LIBRARY_URL,
) -> None:
    """Install the LDraw library for true shapes, see which is in use, or search for a part.

    \b
    Example:
      studwise parts install
      studwise parts search 2x4 brick
    """
    if action is Action.SEARCH:
        found = search(" ".join(words or ()), limit=30)
        say(
            *(f"{part.name:<10} {part.title}" for part in found)
            if found
            else ["No part has all those words."]
        )
    elif words:
        raise Malformed(f"`studwise parts {action}` takes no words after it")
    elif action is Action.INSTALL:
        _install(url)
    elif library := find_library():
        with closing(library):
            say(f"Pieces are drawn from the library at {library.path}.")
    else:
        say(
            "There is no library, so pieces are drawn in simple shapes. For true ones: studwise parts install"
        )


def _install(url: str) -> None:
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

    columns = (BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    with Progress("LDraw library", *columns, transient=True) as bar:
        task = bar.add_task("download", total=None)
        path = install_library(url, lambda done, total: bar.update(task, completed=done, total=total))
    say(
        f"Installed the library at {path}.",
        "It is the work of LDraw.org's contributors, under CC BY 2.0 and 4.0.",
    )
