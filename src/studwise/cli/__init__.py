"""The `studwise` command. Each subcommand is a module with a `run` function, imported only when it is run."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from studwise.cli.terminal import printable
from studwise.errors import Malformed, Refused

COMMANDS = {
    "play": "Serve the table to browsers.",
    "reach": "List every pose that a figure can reach on a model.",
    "roll": "Roll a die code.",
    "odds": "Work out the exact chance of a roll, a Smash or a Build.",
    "map": "Report on a brick model as a game board.",
    "parts": "Look at the library of brick shapes.",
    "sheet": "Read a character or a typed stat block, and print its sheet.",
    "simulate": "Play an encounter many times with bots.",
    "backup": "Copy a campaign to a file.",
    "restore": "Bring a campaign back from a backup.",
}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: Sequence[str]) -> int:
    """Run a command line and give its exit code. A user's mistake is one line on standard error, and 2."""
    arguments = list(arguments) or ["--help"]
    try:
        exit_code = _app(arguments[0])(arguments, prog_name="studwise", standalone_mode=False)
    except typer.Abort:
        return 130
    except typer.TyperException as mistake:
        command = f"studwise {arguments[0]}" if arguments[0] in COMMANDS else "studwise"
        return _complain(f"{mistake.format_message()} (see {command} --help)")
    except (Malformed, Refused) as mistake:
        return _complain(str(mistake))
    except OSError as mistake:
        cause = mistake.strerror or str(mistake)
        return _complain(f"{mistake.filename}: {cause}" if mistake.filename else cause)
    return exit_code if isinstance(exit_code, int) else 0


def _app(wanted: str) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_studwise)
    if wanted in COMMANDS:
        app.command(wanted)(import_module(f"studwise.cli.{wanted}").run)
    else:
        for name, summary in COMMANDS.items():
            app.command(name, help=summary)(_name_it_first)
    return app


def _name_it_first() -> None:
    raise Malformed("the command comes first, as in: studwise roll 4D")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"studwise {version('studwise')}")
        raise typer.Exit


def _studwise(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A tabletop for role-playing games played with building bricks.

    \b
    Example:
      studwise play
      studwise odds 4D+2 --vs 15
    """


def _complain(cause: str) -> int:
    print("studwise: " + printable(" ".join(cause.split())), file=sys.stderr)
    return 2
