"""Cards for built devices, six to a page, to cut out."""

from collections.abc import Iterable

from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, Spacer, Table

from studwise.errors import Refused
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner, tiles, track
from studwise.formats.printing.sheets import gear_effects
from studwise.formats.printing.style import BLUE, GREY, document, room, text
from studwise.model.device import Device
from studwise.model.figure import Figure
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet

_ROWS = 3
_PAD = 4 * mm


def device_cards(figures: Iterable[Figure], setting: Setting, paper: Paper = Paper.A4) -> bytes:
    """A card for each of the figures that is a device."""
    page_width, page_height = room(paper.size)
    width, height = page_width / 2, page_height / _ROWS - 1
    inside = width - 2 * _PAD
    cards = [
        KeepInFrame(inside, height - 2 * _PAD, _card(figure.sheet, figure.device, setting, inside))
        for figure in figures
        if figure.device
    ]
    if not cards:
        raise Refused("No device has been built yet, so there is no card to print")
    rows = [[*cards[left : left + 2], ""][:2] for left in range(0, len(cards), 2)]
    style = [
        ("GRID", (0, 0), (-1, -1), 0.4, GREY, None, (3, 3)),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), _PAD) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    return document(
        [Table(rows, [width] * 2, [height] * len(rows), style)], paper.size, "Device cards", setting.name
    )


def _card(sheet: Sheet, device: Device, setting: Setting, width: float) -> list[Flowable]:
    numbers = [
        ("Body Points", sheet.body_points),
        ("Move", sheet.move or 0),
        ("Seats", device.seats),
        ("Bricks", sheet.yields),
    ]
    dice = [f"{setting.title(key)} {code}" for key, code in (sheet.attributes | sheet.skills).items() if code]
    facts = [("Dice", ", ".join(dice))] if dice else []
    facts += [(gear.name, gear_effects(gear, setting)) for gear in sheet.gear]
    if device.machine:
        facts.append(("Machine", "It can break thick walls (S5)."))
    if device.flies:
        facts.append(("Flies", "It needs no footing (M11)."))
    gap = Spacer(0, 2 * mm)
    return [
        banner(sheet.name, "", BLUE, width, 10 * mm),
        gap,
        tiles(numbers, width, 14),
        gap,
        track("Body", [white] * sheet.body_points, width, 4.6 * mm),
        track("Smash", [white] * sheet.body_points, width, 4.6 * mm),
        gap,
        *(text(fact, 9.5, lead=f"{title}:") for title, fact in facts),
        gap,
        text(sheet.about[:400], 8, ink=GREY),
    ]
