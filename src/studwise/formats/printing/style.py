"""The type, colours and page that all printed things share."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate, Paragraph, Table

from studwise.ldraw import colour

REGULAR, BOLD = "FiraGO", "FiraGO-Bold"
MARGIN = 13 * mm
GUTTER = 5 * mm

INK, GREY, RULE, WASH = map(HexColor, ("#1c2330", "#5b6472", "#c5cad3", "#f2f4f7"))
RED, GREEN, AMBER, BLUE, PURPLE = map(HexColor, ("#c62f2a", "#24804a", "#b8690a", "#1f62b5", "#7343a6"))
ACCENTS = (RED, GREEN, AMBER, BLUE, PURPLE)


@cache
def load_fonts() -> None:
    """FiraGO has all of Europe's Latin letters, Greek and Cyrillic; ReportLab's own fonts do not."""
    from pymupdf_fonts import myfont

    for name, file in ((REGULAR, "figo"), (BOLD, "figbo")):
        pdfmetrics.registerFont(TTFont(name, io.BytesIO(myfont(file))))
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


def plain(words: object) -> str:
    """One line, with each accent joined to its letter."""
    composed = unicodedata.normalize("NFC", str(words))
    return " ".join("".join(letter if letter.isprintable() else " " for letter in composed).split())


def text(
    words: object, size: float = 9, *, lead: str = "", bold: bool = False, ink: Color = INK, align: int = 0
) -> Paragraph:
    """A paragraph, after a bold `lead`. This is the only way in for text, so none is read as markup."""
    load_fonts()
    style = ParagraphStyle(
        "text", fontName=BOLD if bold else REGULAR, fontSize=size, leading=size * 1.28, textColor=ink
    )
    style.alignment = align
    opening = f"<b>{escape(plain(lead))}</b> " if lead else ""
    return Paragraph(opening + escape(plain(words)), style)


def fitted_size(line: str, font: str, size: float, width: float) -> float:
    """The largest type, up to `size`, in which a line fits."""
    load_fonts()
    return float(min(size, size * width / max(1.0, pdfmetrics.stringWidth(line, font, size))))


def brick_colour(code: int) -> Color:
    return HexColor(colour(code).hex)


def ink_on(ground: Color) -> Color:
    return INK if 0.3 * ground.red + 0.59 * ground.green + 0.11 * ground.blue > 0.58 else white


def grid(rows: Sequence[Sequence[Any]], widths: Sequence[float], *style: Any, pad: float = 0) -> Table:
    """A table with no padding or lines but those asked for."""
    sides = [(f"{side}PADDING", (0, 0), (-1, -1), pad) for side in ("LEFT", "RIGHT")]
    ends = [(f"{side}PADDING", (0, 0), (-1, -1), pad * 0.6) for side in ("TOP", "BOTTOM")]
    commands = [*sides, *ends, ("VALIGN", (0, 0), (-1, -1), "TOP"), *style]
    return Table([list(row) for row in rows], list(widths), style=commands, hAlign="LEFT")


def room(page: tuple[float, float]) -> tuple[float, float]:
    """The width and height inside the margins."""
    return page[0] - 2 * MARGIN, page[1] - 2 * MARGIN


def document(story: list[Flowable], page: tuple[float, float], title: str, footer: str) -> bytes:
    load_fonts()

    def decorate(canvas: Canvas, _: BaseDocTemplate) -> None:
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setFont(REGULAR, 7)
        canvas.setFillColor(GREY)
        canvas.drawRightString(page[0] - MARGIN, MARGIN - 4 * mm, f"Studwise · {plain(footer)}")

    output = io.BytesIO()
    frame = Frame(MARGIN, MARGIN, *room(page), 0, 0, 0, 0)
    template = PageTemplate(frames=[frame], onPage=decorate)
    pdf = BaseDocTemplate(
        output, pagesize=page, pageTemplates=[template], title=plain(title), author="", creator="Studwise"
    )
    pdf.build(story)
    return output.getvalue()
