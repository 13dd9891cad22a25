"""`studwise simulate`: is the fight fair?"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from studwise.cli.options import JsonFlag
from studwise.cli.terminal import bar, say, say_json

if TYPE_CHECKING:
    from studwise.bots import Report
    from studwise.model.state import State

WIDTH = 40
SHADES = ".:+*#"
MAP_COLUMNS = 36


def run(
    scenario: Annotated[str, typer.Argument(help="A shipped adventure's name, or a scenario file.")],
    runs: Annotated[int, typer.Option(help="How many fights.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    scene: Annotated[str | None, typer.Option(help="The id of a scene other than the first.")] = None,
    setting: Annotated[str | None, typer.Option(help="A setting's name, or a file.")] = None,
    cores: Annotated[int | None, typer.Option(min=1, max=61, help="By default, all of them.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a scenario's fight many times, with bots on every side. Ctrl-C cancels.

    \b
    Example:
      studwise simulate scrapyard --runs 1000 --seed 7
    """
    from rich.console import Console
    from rich.progress import Progress

    from studwise.bots import simulate

    state = _in_scene(scenario, scene, setting)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Fighting", total=runs)
        report = simulate(
            state, runs, seed, cores=cores, progress=lambda done: progress.update(task, completed=done)
        )
    if as_json:
        say_json(asdict(report))
    else:
        say(f"{state.scene.name}: {runs:,} fight{'s' * (runs > 1)}, seed {report.seed}", *_charts(report))


def _in_scene(scenario: str, scene: str | None, setting: str | None) -> "State":
    from studwise.errors import Malformed
    from studwise.formats.scenario import read_scenario
    from studwise.formats.toml import did_you_mean
    from studwise.rules.act import Act
    from studwise.rules.workshop.scenes import change_scene

    act = Act(read_scenario(scenario, setting), None)
    if scene is not None:
        scenes = [act.state.scene.id, *act.state.shelf]
        if scene not in scenes:
            raise Malformed(f"{scenario} has no scene {scene!r}" + did_you_mean(scene, scenes))
        change_scene(act, scene)
    return act.state


def _charts(report: "Report") -> Iterator[str]:
    names = [*report.wins, "stalemate", *(figure.name for figure in report.down.values())]
    indent = min(24, max(map(len, names)))

    def row(name: str, share: float, note: str = "", scale: float = 1) -> str:
        return f"  {name[:indent]:<{indent}} {share:6.1%}{note:<8} {bar(share / scale, WIDTH)}".rstrip()

    yield from (report.verdict, "", "Wins (± is the margin of error, 19 times in 20)")
    yield from (row(side, share, f" ± {report.margins[side]:.1%}") for side, share in report.wins.items())
    yield row("stalemate", report.stalemates)
    yield from ("", f"Rounds ({report.mean_rounds:.1f} on average)")
    commonest = max(report.rounds.values()) / report.runs
    yield from (
        row(str(rounds), count / report.runs, scale=commonest) for rounds, count in report.rounds.items()
    )
    yield from ("", "Who goes down")
    yield from (row(figure.name, figure.share) for figure in report.down.values())
    if report.falls:
        yield from _fall_map(report)


def _fall_map(report: "Report") -> Iterator[str]:
    xs, ys = [fall.at.x for fall in report.falls], [fall.at.y for fall in report.falls]
    west, south = min(xs), min(ys)
    studs = max(max(xs) - west, max(ys) - south) // MAP_COLUMNS + 1
    counts: Counter[tuple[int, int]] = Counter()
    for fall in report.falls:
        counts[(fall.at.x - west) // studs, (fall.at.y - south) // studs] += fall.count
    most = max(counts.values())
    yield from ("", f"Where they fall (x {west} to {max(xs)}, north is up; {SHADES} from seldom to often)")
    for y in reversed(range((max(ys) - south) // studs + 1)):
        line = (counts[x, y] for x in range((max(xs) - west) // studs + 1))
        marks = (SHADES[round((count / most) ** 0.5 * (len(SHADES) - 1))] if count else " " for count in line)
        yield f"  {south + y * studs:>4} {' '.join(marks)}".rstrip()
