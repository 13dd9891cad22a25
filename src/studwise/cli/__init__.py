"""The `studwise` command. Each subcommand is a module with a `run`, imported only when it is run.

`run` is a function for Typer, except in `roll` and `odds`. Those are Click commands, because they
answer in less time than Typer takes to load.
"""

import io
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from studwise.cli.terminal import printable
from studwise.errors import Malformed, Refused

COMMANDS = {
    "play": "Serve the table to browsers.",
    "reach": "List every pose that a figure can reach on a model.",
    "roll": "Roll a die code.",
    "odds": "Work out the exact chance of a roll, a Smash or a Build.",
    "map": "Report on a brick model as a game board.",
    "parts": "Install the LDraw library, or search for a part.",
    "sheet": "Read a character or a typed stat block, and print its sheet.",
    "print": "Make a PDF of sheets, cards, the rules, a map or teleport strings.",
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
    try:
        exit_code = _dispatch(list(arguments) or ["--help"])
    except (click.Abort, KeyboardInterrupt):
        return 130
    except click.ClickException as mistake:
        return _complain(f"{mistake.format_message()} (see studwise {arguments[0]} --help)")
    except (Malformed, Refused) as mistake:
        return _complain(str(mistake))
    except OSError as mistake:
        cause = mistake.strerror or str(mistake)
        return _complain(f"{mistake.filename}: {cause}" if mistake.filename else cause)
    return exit_code if isinstance(exit_code, int) else 0


def _dispatch(arguments: list[str]) -> object:
    name = arguments[0]
    command = import_module(f"studwise.cli.{name}").run if name in COMMANDS else None
    if isinstance(command, click.Command):
        return command.main(
            arguments[1:], f"studwise {name}", standalone_mode=False, help_option_names=["--help", "-h"]
        )
    from studwise.cli.typed import run_typed

    return run_typed(COMMANDS, arguments, command)


def _complain(cause: str) -> int:
    # In this module `print` and `map` can be the subcommands.
    sys.stderr.write(f"studwise: {printable(' '.join(cause.split()))}\n")
    return 2
