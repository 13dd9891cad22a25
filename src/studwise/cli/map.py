"""`studwise map`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from studwise.board.boxes import boxes_of, studs_of
from studwise.board.pieces import Box, Kind
from studwise.board.pose import Cell
from studwise.cli.options import JsonFlag
from studwise.cli.terminal import printable, say_json
from studwise.errors import Malformed
from studwise.formats.map_report import MapReport, map_report
from studwise.ldraw import MODEL_SUFFIXES, Model, find_library, read_model

_LISTED = 8
_RED, _ORANGE, _GREEN, _PURPLE = (230, 30, 30), (255, 150, 0), (0, 230, 120), (170, 60, 255)
_KEY = "red: floor out of reach; orange: doors; green: ladders; purple: teleport tiles"


def run(
    model: Annotated[Path, typer.Argument(metavar="MODEL", help="An .ldr, .mpd or Studio .io file.")],
    library: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="An LDraw library, for parts newer than our catalogue."),
    ] = None,
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the map from above.")] = None,
    below: Annotated[
        int | None, typer.Option(min=1, metavar="H", help="In the picture, cut away all from this height up.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Report on a brick model as a game board.

    \b
    Example:
      studwise map castle.io --png castle.png
    """
    if png and png.suffix.lower() in MODEL_SUFFIXES:
        raise Malformed(f"--png would write a picture over a model's file: {png}")
    read = read_model(model, find_library(library))
    report = map_report(read)
    if png:
        _draw(read, report, png, below)
    if as_json:
        say_json(report.as_json())
    else:
        _print(report, png)


def _draw(model: Model, report: MapReport, png: Path, below: int | None) -> None:
    from studwise.formats.map_picture import map_picture

    board, ceiling = model.board, below or model.size[2] + 1
    # Only the floor that shows in the picture.
    unreachable = [Cell(*row) for row in report.unreachable.tolist()]
    marks = {(x, y): _RED for x, y, h in unreachable if h == board.floor(Cell(x, y, ceiling)) < ceiling}
    features = {
        _ORANGE: [box for door in model.doors for leaf in door for box in boxes_of(board.pieces[leaf])],
        _GREEN: [box for piece in model.pieces if piece.shape.kind is Kind.LADDER for box in boxes_of(piece)],
        _PURPLE: [Box(x, y, h - 1, 2, 2, 1) for x, y, h in report.teleport_tiles],
    }
    for rgb, boxes in features.items():
        marks.update((stud, rgb) for box in boxes if box.h < ceiling for stud in studs_of(box))
    area = (-1, -1, model.size[0] + 2, model.size[1] + 2)
    map_picture(model.pieces, marks=marks, below=below, area=area).save(png, "PNG")


def _print(report: MapReport, png: Path | None) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in [*_rows(report), *([("Picture", f"{png} ({_KEY})")] if png else [])]:
        table.add_row(label, Text(printable(value)))
    console = Console()
    console.print(Text(printable(report.title), style="bold underline"))
    console.print(table)


def _rows(report: MapReport) -> Iterator[tuple[str, str]]:
    yield "Size", "{} x {} studs, {} plates high".format(*report.size)
    yield "Pieces", f"{report.pieces:,}"
    yield "Unknown pieces", f"{report.unknown_pieces:,}" if report.unknown_pieces else "none"
    yield from (("", f"{count:,} of {name}") for name, count in report.unknown_parts.items())
    yield "Teleport tiles", _places(report.teleport_tiles)
    yield "Doors", _places(report.doors)
    yield "Ladders", _places(report.ladders)
    walls = report.thick_wall_pieces
    yield (
        "Thick walls",
        f"{walls:,} piece{'s' * (walls > 1)} that only a machine can break" if walls else "none",
    )
    yield "Minifigures", f"{report.figures or 'none'}"
    yield from (
        (name, f"{studs:,} studs")
        for name, studs in (("Water", report.water), ("Lava", report.lava))
        if studs
    )
    yield "Floor", _share(report.floor, report.unreachable_floor)
    yield "Under a roof", _share(report.roofed_floor, report.unreachable_roofed_floor)
    if report.unreachable_floor:
        largest = sorted(report.unreachable_by_height.items(), key=lambda level: -level[1])[:4]
        yield "Out of reach", "mostly " + ", ".join(f"at height {h} ({studs:,})" for h, studs in largest)
    yield from (("Note", note) for note in report.notes)


def _places(cells: Sequence[Cell]) -> str:
    listed = "  ".join(f"{x},{y},{h}" for x, y, h in cells[:_LISTED])
    return f"{len(cells):,}, at {listed}{'  ...' if len(cells) > _LISTED else ''}" if cells else "none"


def _share(studs: int, unreachable: int) -> str:
    if not studs:
        return "none"
    return (
        f"{studs:,} studs, {100 * (studs - unreachable) // studs}% within reach of the table with doors open"
    )
