"""Teleport strings (T4): strips at true scale, to measure a spell on real bricks."""

import math

from reportlab.graphics.shapes import Circle, Drawing, Line, Rect, String
from reportlab.lib.colors import Color, white
from reportlab.lib.pagesizes import landscape
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Spacer

from studwise.errors import Refused
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner
from studwise.formats.printing.style import (
    BOLD,
    GREY,
    INK,
    PURPLE,
    REGULAR,
    WASH,
    document,
    fitted_size,
    plain,
    room,
    text,
)
from studwise.model.setting import Setting

STUD = 8 * mm
MOST_STUDS = 1000

_STRIP_HEIGHT = 2 * STUD
_TAB = 1.5 * STUD


def teleport_strings(setting: Setting, paper: Paper = Paper.A4) -> bytes:
    if not (setting.teleports and setting.spells):
        raise Refused("This setting has no teleport spells, so there is no string to print", "T4")
    page = landscape(paper.size)
    width, _ = room(page)
    per_strip = int((width - _TAB) // STUD)
    story: list[Flowable] = [
        banner("Teleport strings", setting.name, PURPLE, width, 12 * mm),
        Spacer(0, 3 * mm),
        text(
            "Print at 100%, not “fit to page”: the marks are 8 mm apart, like a real brick's studs. Cut"
            " out each strip"
            " and glue any tab under the next. Hold one end at the caster, who may go anywhere that the"
            " other reaches.",
            10,
        ),
    ]
    for spell in setting.spells.values():
        if spell.distance > MOST_STUDS:
            raise Refused(f"{spell.name} reaches too far to print; the most is {MOST_STUDS} studs", "T4")
        strips = math.ceil(spell.distance / per_strip)
        for number, first in enumerate(range(0, spell.distance, per_strip), 1):
            label = f"{spell.name} · {spell.distance} studs" + (
                f" · {number} of {strips}" if strips > 1 else ""
            )
            studs = range(first, min(first + per_strip, spell.distance))
            story += [Spacer(0, 7 * mm), _strip(plain(label), studs, tab=number < strips)]
    return document(story, page, "Teleport strings", setting.name)


def _strip(label: str, studs: range, tab: bool) -> Drawing:
    length = len(studs) * STUD
    strip = Drawing(length + _TAB, _STRIP_HEIGHT)

    def write(x: float, y: float, words: str, font: str, size: float, ink: Color) -> None:
        strip.add(String(x, y, words, fontName=font, fontSize=size, fillColor=ink, textAnchor="middle"))

    if tab:
        strip.add(
            Rect(length, 0, _TAB, _STRIP_HEIGHT, fillColor=WASH, strokeColor=GREY, strokeDashArray=[2, 2])
        )
        write(length + _TAB / 2, STUD - 2, "glue", REGULAR, 8, GREY)
    strip.add(Rect(0, 0, length, _STRIP_HEIGHT, fillColor=white, strokeColor=INK, strokeWidth=0.6))
    for place, stud in enumerate(studs):
        left, fifth = place * STUD, (stud + 1) % 5 == 0
        strip.add(Line(left, STUD, left, _STRIP_HEIGHT, strokeColor=GREY, strokeWidth=0.4))
        strip.add(
            Circle(
                left + STUD / 2,
                1.5 * STUD,
                2.4 * mm,
                fillColor=PURPLE if fifth else white,
                strokeColor=PURPLE,
            )
        )
        write(left + STUD / 2, 1.5 * STUD - 2.5, str(stud + 1), BOLD, 7, white if fifth else PURPLE)
    write(length / 2, STUD * 0.35, label, BOLD, fitted_size(label, BOLD, 11, length - 4), INK)
    return strip
