"""Running a command that is a typed function, through Typer, and the list of commands."""

from collections.abc import Callable, Mapping
from typing import Annotated

import typer

from studwise.errors import Malformed
from studwise.version import __version__


def run_typed(
    commands: Mapping[str, str], arguments: list[str], command: Callable[..., None] | None = None
) -> object:
    """Run `command`, which the first argument names. With none, answer --help, --version or a misspelling."""
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
    )
    app.callback()(_studwise)
    if command:
        app.command(arguments[0])(command)
    else:
        for name, summary in commands.items():
            app.command(name, help=summary)(_name_it_first)
    try:
        return app(arguments, prog_name="studwise", standalone_mode=False)
    except typer.Abort:
        return 130
    except typer.TyperException as mistake:
        helping = f"studwise {arguments[0]}" if command else "studwise"
        cause = mistake.format_message().replace("Value error, ", "")
        raise Malformed(f"{cause} (see {helping} --help)") from None


def _name_it_first() -> None:
    raise Malformed("the command comes first, as in: studwise roll 4D")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"studwise {__version__}")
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
