"""`studwise roll`."""

from collections.abc import Sequence

import click

from studwise.cli.terminal import say, say_json
from studwise.dice.code import DieCode
from studwise.dice.roll import Dice, Throw, Wild
from studwise.errors import Refused

code_argument = click.argument("code", nargs=-1, required=True, metavar="CODE")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
wild_option = click.option(
    "--wild",
    type=click.Choice(Wild, case_sensitive=False),
    default=Wild.COMPLICATION,
    help="What a 1 on the Wild Die does; a complication unless told.",
)


@click.command()
@code_argument
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same roll.")
@wild_option
@json_option
def run(code: Sequence[str], seed: int | None, wild: Wild, as_json: bool) -> None:
    """Roll a die code. One die is wild: its 6 is added and rolled again.

    \b
    Example:
      studwise roll 4D+2
    """
    rolled = rollable(code)
    throw = Dice(seed).throw(rolled, wild)
    if not as_json:
        say(f"{rolled}: {_sum(throw, rolled.pips)} = {throw.total}", *_remarks(throw))
        return
    say_json(
        {
            "code": str(rolled),
            "total": throw.total,
            "dice": throw.faces,
            "wild": throw.wild,
            "pips": rolled.pips,
            "complication": throw.complication,
            "cancelled": throw.cancelled,
        }
    )


def rollable(words: Sequence[str]) -> DieCode:
    """The code to roll; the shell splits an unquoted `4D6 + 2` into three words."""
    code = DieCode.parse(" ".join(words))
    if code.dice < 1:
        raise Refused(f"{code} has no dice to roll; it takes at least 1D", "D1")
    return code


def _sum(throw: Throw, pips: int) -> str:
    wild = "wild " + "+".join(map(str, throw.wild))
    faces = ", ".join([wild, *map(str, throw.plain)])
    return f"[{faces}] {pips:+}" if pips else f"[{faces}]"


def _remarks(throw: Throw) -> list[str]:
    if throw.complication:
        return ["The Wild Die is a 1: a complication!"]
    if throw.dropped is not None:
        return [f"The Wild Die is a 1: it and the {throw.plain[throw.dropped]} do not count."]
    return ["The Wild Die is a 1: it does not count."] if throw.cancelled else []
