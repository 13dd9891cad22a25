"""`studwise odds`."""

import math
import re
from collections.abc import Sequence

import click

from studwise.cli.roll import code_argument, json_option, rollable, wild_option
from studwise.cli.terminal import bar, say, say_json
from studwise.dice.code import DieCode
from studwise.dice.odds import Odds, odds, percent, rolls_to_build, rolls_to_smash
from studwise.dice.roll import Wild
from studwise.errors import Malformed

DIFFICULTIES = {
    "very easy": 5,
    "easy": 10,
    "moderate": 15,
    "difficult": 20,
    "very difficult": 25,
    "heroic": 30,
}
CHART_ROWS = 12
CHART_WIDTH = 36

Answer = tuple[dict[str, object], list[str]]


@click.command()
@code_argument
@click.option("--vs", metavar="DIFFICULTY_OR_CODE", help="A difficulty (15, moderate) or an opposing code.")
@click.option("--smash", metavar="CODE", help="The target's Damage Resistance.")
@click.option("--body", type=click.IntRange(min=1), metavar="N", help="Its Body Points, with --smash.")
@click.option("--build", metavar="DIFFICULTY", help="The device's difficulty.")
@click.option("--pips", type=click.IntRange(min=1), metavar="N", help="Its cost in pips, with --build.")
@click.option("--helper", multiple=True, metavar="CODE", help="A helper's Build; give it once for each.")
@wild_option
@json_option
def run(
    code: Sequence[str],
    vs: str | None,
    smash: str | None,
    body: int | None,
    build: str | None,
    pips: int | None,
    helper: Sequence[str],
    wild: Wild,
    as_json: bool,
) -> None:
    """Work out the exact chance of a roll, or how many rolls a Smash or a Build takes.

    \b
    Examples:
      studwise odds 4D+2 --vs 15
      studwise odds 4D --vs 3D --wild cancel
      studwise odds 4D --smash 2D --body 10
      studwise odds 5D --build 10 --pips 24 --helper 3D
    """
    if sum(question is not None for question in (vs, smash, build)) > 1:
        raise Malformed("ask one thing at a time: --vs, --smash or --build")
    if (smash is None) != (body is None):
        raise Malformed("--smash and --body go together, as in: --smash 2D --body 10")
    if helper and build is None:
        raise Malformed("--helper goes with --build, as in: --build 10 --pips 24 --helper 3D")
    if (build is None) != (pips is None):
        raise Malformed("--build and --pips go together, as in: --build 10 --pips 24")
    rolled = rollable(code)
    if smash is not None and body is not None:
        facts, lines = _smashing(rolled, DieCode.parse(smash), body, wild)
    elif build is not None and pips is not None:
        facts, lines = _building(rolled, build, pips, helper, wild)
    elif vs is not None:
        facts, lines = _against(rolled, vs, wild)
    elif as_json:
        raise Malformed("say what the roll is against: --vs, --smash or --build")
    else:
        totals = odds(rolled, wild)
        facts, lines = {}, [f"{rolled} comes to {totals.mean:.1f} on average", *_chart(totals, "Total")]
    if as_json:
        say_json({"code": str(rolled), "wild": wild, **facts})
    else:
        say(*lines)


def _against(code: DieCode, opposition: str, wild: Wild) -> Answer:
    totals = odds(code, wild)
    difficulty = _difficulty(opposition)
    if difficulty is not None:
        against, success = str(difficulty), totals.at_least(difficulty)
        chart = _chart(totals, "Total", difficulty)
    elif not re.search(r"(?<![a-z])d(?![a-z])", opposition.lower()):
        names = ", ".join(DIFFICULTIES)
        raise Malformed(f"--vs takes a whole number, a die code or one of: {names}; not {opposition[:40]!r}")
    else:
        opposing = DieCode.parse(opposition)
        theirs = odds(opposing, wild)
        against, success = str(opposing), totals.beats(theirs)
        chart = _chart(totals - theirs, "Lead", 0)
    headline = f"{code} against {against}: {percent(success, 2)}"
    return {"vs": against, "success": success, "mean": totals.mean}, [headline, *chart]


def _smashing(code: DieCode, resistance: DieCode, body: int, wild: Wild) -> Answer:
    rolls = rolls_to_smash(code, resistance, body, wild)
    chart = _chart(odds(code, wild) - odds(resistance, wild), "Damage", 1)
    return _rolls(f"Smash {code} against {resistance} and {body} Body Points", rolls, chart)


def _building(code: DieCode, against: str, pips: int, helpers: Sequence[str], wild: Wild) -> Answer:
    difficulty = _difficulty(against)
    if difficulty is None:
        raise Malformed(f"--build takes a difficulty such as 10 or easy, not {against!r}")
    rolls = rolls_to_build(code, difficulty, pips, wild, [rollable([helper]) for helper in helpers])
    chart = _chart(odds(code, wild) - difficulty, "Pips, unhelped" if helpers else "Pips", 1)
    return _rolls(f"Build {code} against {difficulty} for {pips} pips", rolls, chart)


def _rolls(task: str, rolls: float, chart: list[str]) -> Answer:
    if math.isinf(rolls):
        raise Malformed(f"{task} takes more rolls than can be counted")
    shown = f"{rolls:.2f}" if rolls < 1e6 else f"{rolls:.2e}"
    return {"mean_rolls": rolls}, [f"{task}: {shown} rolls on average", *chart]


def _difficulty(text: str) -> int | None:
    if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", text):
        return int(text)
    return DIFFICULTIES.get(" ".join(text.lower().replace("-", " ").split()))


def _chart(totals: Odds, title: str, needed: int | None = None) -> list[str]:
    """The chance of each total or more, in steps that land on the one that is needed."""
    likely = [total for total, chance in totals.chances.items() if chance > 0.001]
    step = math.ceil((likely[-1] - likely[0] + 1) / CHART_ROWS)
    first = likely[0] + ((needed or 0) - likely[0]) % step
    rows = sorted({*range(first, likely[-1] + 1, step), first if needed is None else needed})
    lines = ["", f"{title}, at least"]
    for total in rows:
        chance = totals.at_least(total)
        mark = ">" if total == needed else " "
        lines.append(f"{mark}{total:>5} {percent(chance, 2):>8} {bar(chance, CHART_WIDTH)}".rstrip())
    return lines
