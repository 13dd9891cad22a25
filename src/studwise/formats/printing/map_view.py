"""A scene's map from above, with a key to what the GM has marked on it."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from math import floor

from reportlab.lib.colors import Color, white
from reportlab.lib.pagesizes import landscape
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.platypus import Flowable, Spacer

from studwise.board.board import Board
from studwise.board.boxes import around
from studwise.board.pieces import Box
from studwise.errors import Refused
from studwise.formats.map_picture import map_picture
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner
from studwise.formats.printing.style import (
    AMBER,
    BLUE,
    BOLD,
    GREEN,
    GREY,
    PURPLE,
    RED,
    REGULAR,
    document,
    grid,
    room,
    text,
)
from studwise.model.scene import Scene

_HAZARD_TINTS = {
    "abyss": (12, 12, 24),
    "lava": (255, 90, 0),
    "water": (40, 130, 255),
    "trap": (230, 20, 60),
    "difficult": (150, 110, 40),
}
_KEY_COLUMNS = 3
_RULER = 7 * mm
_MOST_PIXELS = 2400


@dataclass(frozen=True)
class _Pin:
    x: float
    y: float
    about: str
    colour: Color


def map_view(scene: Scene, paper: Paper = Paper.A4, secrets: bool = False) -> bytes:
    """The whole scenery. Hidden traps, links and fixtures are marked only with `secrets`, for the GM."""
    board = scene.board
    if board is None or not board.pieces:
        raise Refused("This scene has no map to print")
    pins = list(_pins(scene, board, secrets))
    # A start or a trap may lie on the bare table, beside the model.
    extent = around([board.extent, *(Box(floor(pin.x), floor(pin.y), 0, 1, 1, 1) for pin in pins)])
    page = landscape(paper.size) if extent.width > 1.25 * extent.depth else paper.size
    width, height = room(page)
    note = f"{extent.width} × {extent.depth} studs, north up" + (" · for the GM" if secrets else "")
    title = banner(scene.name, note, GREEN, width, 11 * mm)
    key = _key(pins, width)
    key_height = min(height / 3, sum(part.wrap(width, height)[1] for part in key))
    tints = {
        (cell.x, cell.y): _HAZARD_TINTS[hazard.kind]
        for hazard in scene.hazards.values()
        if secrets or not hazard.hidden
        for cell in hazard.cells
    }
    scale = max(1, min(32, _MOST_PIXELS // max(extent.width, extent.depth)))
    area = (extent.x, extent.y, extent.width, extent.depth)
    picture = io.BytesIO()
    map_picture(board.pieces.values(), scale=scale, marks=tints, area=area).save(
        picture, "PNG", compress_level=1
    )
    plan = _Plan(ImageReader(picture), extent, pins, width, height - title.height - key_height - 5 * mm)
    return document([title, Spacer(0, 4 * mm), plan, *key], page, scene.name, scene.name)


def _pins(scene: Scene, board: Board, secrets: bool) -> Iterator[_Pin]:
    if scene.starts:
        yield _Pin(*scene.starts[0].centre[:2], "Heroes start here", GREEN)
    for hazard in scene.hazards.values():
        if hazard.cells and (secrets or not hazard.hidden):
            middle = sorted(hazard.cells)[len(hazard.cells) // 2]
            about = _described(hazard.name or hazard.kind.capitalize(), hidden=hazard.hidden)
            yield _Pin(middle.x + 0.5, middle.y + 0.5, about, RED)
    for fixture in scene.fixtures.values():
        standing = [piece for piece in fixture.pieces if piece in board.pieces]
        if standing and (secrets or not fixture.hidden):
            about = _described(fixture.name, locked=secrets and fixture.locked, hidden=fixture.hidden)
            yield _Pin(*_middle(board, standing[0]), about, AMBER if fixture.kind == "prop" else BLUE)
    for link in scene.links.values():
        if link.tile in board.pieces and link.to in board.pieces and (secrets or not link.hidden):
            east, north = map(int, _middle(board, link.to))
            about = _described(f"Teleport to {east}, {north}", hidden=link.hidden)
            yield _Pin(*_middle(board, link.tile), about, PURPLE)


def _described(name: str, **marks: bool) -> str:
    return ", ".join([name, *(mark for mark, holds in marks.items() if holds)])


def _middle(board: Board, piece_id: int) -> tuple[float, float]:
    piece = board.pieces[piece_id]
    width = max((box.x + box.width for box in piece.shape.boxes), default=1)
    depth = max((box.y + box.depth for box in piece.shape.boxes), default=1)
    return piece.x + width / 2, piece.y + depth / 2


def _numbers(pins: list[_Pin]) -> dict[str, int]:
    """Things that are described alike share a number."""
    return {about: number for number, about in enumerate(dict.fromkeys(pin.about for pin in pins), 1)}


def _key(pins: list[_Pin], width: float) -> list[Flowable]:
    lines = [text(about[:120], 8.5, lead=str(number)) for about, number in _numbers(pins).items()]
    lines += [""] * (-len(lines) % _KEY_COLUMNS)
    rows = [lines[first : first + _KEY_COLUMNS] for first in range(0, len(lines), _KEY_COLUMNS)]
    return [grid(rows, [width / _KEY_COLUMNS] * _KEY_COLUMNS, pad=2)] if rows else []


class _Plan(Flowable):  # type: ignore[misc]
    """The picture, between rulers that count studs."""

    def __init__(
        self, picture: ImageReader, extent: Box, pins: list[_Pin], width: float, height: float
    ) -> None:
        super().__init__()
        self.picture, self.extent, self.pins = picture, extent, pins
        self.stud = min(8 * mm, (width - _RULER) / extent.width, (height - _RULER) / extent.depth)
        self.width, self.height = extent.width * self.stud + _RULER, extent.depth * self.stud + _RULER
        self.hAlign = "CENTER"

    def draw(self) -> None:
        canvas, extent, stud = self.canv, self.extent, self.stud
        canvas.translate(_RULER, _RULER)
        canvas.drawImage(self.picture, 0, 0, extent.width * stud, extent.depth * stud)
        canvas.setFont(REGULAR, 7)
        canvas.setFillColor(GREY)
        step = next(step for step in (2, 4, 8, 16, 32, 64, 128, 1024) if step * stud > 8 * mm)
        for east in range(-extent.x % step, extent.width, step):
            canvas.drawCentredString((east + 0.5) * stud, -9, str(extent.x + east))
        for north in range(-extent.y % step, extent.depth, step):
            canvas.drawRightString(-3, (north + 0.5) * stud - 2.5, str(extent.y + north))
        canvas.setFont(BOLD, 7.5)
        canvas.setStrokeColor(white)
        numbers = _numbers(self.pins)
        for pin in self.pins:
            x, y = (pin.x - extent.x) * stud, (pin.y - extent.y) * stud
            canvas.setFillColor(pin.colour)
            canvas.circle(x, y, 6, fill=1)
            canvas.setFillColor(white)
            canvas.drawCentredString(x, y - 2.6, str(numbers[pin.about]))
