"""`studwise print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from studwise.cli.options import PaperOption
from studwise.cli.terminal import say
from studwise.formats.printing.paper import Paper


def run(
    what: Annotated[
        Literal["sheets", "devices", "rules", "map", "strings"], typer.Argument(help="What to print.")
    ],
    pdf: Annotated[Path, typer.Option(help="The file to write.")],
    scenario: Annotated[str, typer.Argument(help="A shipped scenario, or a file.")] = "scrapyard",
    paper: PaperOption = Paper.A4,
    setting: Annotated[str | None, typer.Option(help="A setting to use instead of the scenario's.")] = None,
    secrets: Annotated[bool, typer.Option("--secrets", help="Mark hidden things on the map.")] = False,
) -> None:
    """Make a PDF of a scenario's character sheets, device cards, rules, map or teleport strings.

    \b
    Examples:
      studwise print rules --pdf rules.pdf --paper letter
      studwise print map scrapyard --secrets --pdf map.pdf
    """
    from studwise.formats.printing import cards, map_view, reference, sheets, strings
    from studwise.formats.scenario import read_scenario
    from studwise.model.figure import HEROES

    state = read_scenario(scenario, setting)
    rules, figures = state.setting, state.figures.values()
    match what:
        case "sheets":
            heroes = [figure.sheet for figure in figures if figure.side == HEROES and not figure.device]
            printed = sheets.character_sheets(heroes or rules.heroes.values(), rules, paper)
        case "devices":
            printed = cards.device_cards(figures, rules, paper)
        case "rules":
            printed = reference.rules_reference(rules, paper)
        case "map":
            printed = map_view.map_view(state.scene, paper, secrets)
        case "strings":
            printed = strings.teleport_strings(rules, paper)
    pdf.write_bytes(printed)
    say(f"Wrote {pdf}")
