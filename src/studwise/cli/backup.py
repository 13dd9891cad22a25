"""`studwise backup`: copy a campaign to a file."""

from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from studwise.cli.options import JsonFlag
from studwise.cli.play import DataOption
from studwise.cli.terminal import say, say_json
from studwise.errors import Refused


def run(
    file: Annotated[Path | None, typer.Argument(help="A new file or a folder. Default: this folder.")] = None,
    campaign: Annotated[str | None, typer.Option(help="Which one, if not the one played last.")] = None,
    listing: Annotated[bool, typer.Option("--list", help="Only list the campaigns.")] = False,
    data: DataOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Copy a campaign, with its whole history, to one file. It can be in play meanwhile.

    \b
    Example:
      studwise backup
      studwise backup saturday.campaign --campaign the-scrapyard
    """
    from studwise.server.storage.backups import copy_campaign, dated_name
    from studwise.server.storage.home import Home

    if data and not data.exists():
        raise Refused(f"There are no campaigns in {data}: there is no such folder")
    with closing(Home(data)) as home:
        ids = home.ids()
        if not ids:
            raise Refused(f"There are no campaigns in {home.campaigns} yet; `studwise play` starts one")
        if listing:
            cards = [home.card(id) for id in ids]
            if as_json:
                say_json({"campaigns": [vars(card) for card in cards]})
                return
            for card in cards:
                played = datetime.fromtimestamp(card.played)
                say(f"{card.id:<30} {played:%Y-%m-%d %H:%M}  {card.problem or card.title}")
            return
        source = home.path(campaign or ids[0])
    file = file or Path()
    if file.is_dir():
        file /= dated_name(source.stem)
    if file.exists():
        raise Refused(f"{file} exists already; choose another name")
    if not file.parent.is_dir():
        raise Refused(f"There is no folder {file.parent}")
    copy_campaign(source, file)
    if as_json:
        say_json({"campaign": source.stem, "file": str(file)})
    else:
        say(f"Copied {source.stem} to {file}")
