"""Options that several commands share."""

from typing import Annotated

import typer

from studwise.formats.printing.paper import Paper

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
PaperOption = Annotated[Paper, typer.Option(case_sensitive=False, help="The size of paper.")]
SettingOption = Annotated[str, typer.Option(help="A shipped setting's name, or your own TOML file.")]
