"""Parts of a page: a title on a brick, panels, tiles of numbers and rows of boxes to tick."""

import math
from collections.abc import Sequence
from typing import Any

from reportlab.graphics.shapes import Drawing, Rect, String
from reportlab.lib.colors import Color, white
from reportlab.lib.enums import TA_CENTER
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer, Table

from studwise.formats.printing.style import (
    BOLD,
    GREY,
    REGULAR,
    RULE,
    WASH,
    fitted_size,
    grid,
    ink_on,
    plain,
    text,
)

PAD = 5
MOST_BOXES = 120


def banner(title: str, note: str, colour: Color, width: float, height: float = 16 * mm) -> Drawing:
    """A long brick with a title on its side, and a note at its right end."""
    stud_height, pitch = height * 0.14, height * 0.62
    drawing = Drawing(width, height + stud_height)
    edge = Color(colour.red * 0.75, colour.green * 0.75, colour.blue * 0.75)
    brick = {"fillColor": colour, "strokeColor": edge, "strokeWidth": 0.7}
    studs = max(2, round(width / pitch))
    for stud in range(studs):
        left = (stud + 0.2) * width / studs
        drawing.add(Rect(left, height - 2, 0.6 * width / studs, stud_height + 2, 1.2, 1.2, **brick))
    drawing.add(Rect(0, 0, width, height, 2.5, 2.5, **brick))
    title, note, inset, ink = plain(title), plain(note), height * 0.28, ink_on(colour)
    size = fitted_size(title, BOLD, height * 0.52, width * (0.66 if note else 1) - 2 * inset)
    baseline = height / 2 - size * 0.35
    drawing.add(String(inset, baseline, title, fontName=BOLD, fontSize=size, fillColor=ink))
    size = fitted_size(note, REGULAR, min(10, height * 0.3), width * 0.34 - inset)
    drawing.add(
        String(
            width - inset, baseline, note, fontName=REGULAR, fontSize=size, fillColor=ink, textAnchor="end"
        )
    )
    return drawing


def heading(words: str, colour: Color, width: float, size: float = 11) -> list[Flowable]:
    underline = ("LINEBELOW", (0, 0), (-1, -1), 1.2, colour), ("BOTTOMPADDING", (0, 0), (-1, -1), 1.5)
    line, below = (
        grid([[text(words, size, bold=True, ink=colour)]], [width], *underline),
        Spacer(0, size * 0.35),
    )
    line.keepWithNext = below.keepWithNext = True
    return [Spacer(0, size * 0.75), line, below]


def panel(rows: Sequence[Sequence[Any]], widths: Sequence[float], colour: Color) -> Table:
    """A ruled table whose first row is coloured."""
    return grid(
        rows,
        widths,
        ("BACKGROUND", (0, 0), (-1, 0), colour),
        ("LINEBELOW", (0, 1), (-1, -2), 0.4, RULE),
        ("BOX", (0, 0), (-1, -1), 0.8, colour),
        ("ROUNDEDCORNERS", [3] * 4),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        pad=PAD,
    )


def tiles(numbers: Sequence[tuple[object, object]], width: float, size: float = 18) -> Table:
    """Numbers side by side, each over its title."""
    cells = [
        [
            text(number, size, bold=True, align=TA_CENTER),
            text(title, max(6.5, size * 0.44), ink=GREY, align=TA_CENTER),
        ]
        for title, number in numbers
    ]
    ground = ("BACKGROUND", (0, 0), (-1, -1), WASH), ("LINEAFTER", (0, 0), (-2, -1), 3, white)
    return grid([cells], [width / len(cells)] * len(cells), *ground, pad=size * 0.25)


def boxes(fills: Sequence[Color], width: float, side: float = 5.4 * mm) -> Drawing:
    """A box for each point, numbered from the last down to 1, to be crossed off."""
    per_row = max(1, int(width // side))
    height = math.ceil(len(fills) / per_row) * side
    drawing = Drawing(width, height)
    for index, fill in enumerate(fills):
        left, bottom = index % per_row * side, height - (index // per_row + 1) * side
        drawing.add(
            Rect(
                left, bottom, side - 1.5, side - 1.5, 2, 2, fillColor=fill, strokeColor=GREY, strokeWidth=0.4
            )
        )
        number = String(
            left + (side - 1.5) / 2, bottom + side * 0.31, str(len(fills) - index), textAnchor="middle"
        )
        number.fontName, number.fontSize, number.fillColor = REGULAR, side * 0.42, GREY
        drawing.add(number)
    return drawing


def track(title: str, fills: Sequence[Color], width: float, side: float = 5.4 * mm) -> Table:
    """A titled row of boxes, or a space to write in when there would be too many."""
    label = side * 2.6
    marks = (
        boxes(fills, width - label, side) if len(fills) <= MOST_BOXES else text(f"{'_' * 12} of {len(fills)}")
    )
    middle = ("VALIGN", (0, 0), (-1, -1), "MIDDLE"), ("BOTTOMPADDING", (0, 0), (-1, -1), 3)
    return grid([[text(title, side * 0.55, bold=True), marks]], [label, width - label], *middle)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
