"""Cards for devices and blueprints, six to a page, to cut out."""

from collections.abc import Iterable, Iterator, Sequence

from reportlab.lib.colors import white
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, Spacer, Table

from studwise.errors import Refused
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner, tiles, track
from studwise.formats.printing.sheets import gear_effects
from studwise.formats.printing.style import AMBER, BLUE, GREY, document, room, text
from studwise.model.device import Blueprint, Design, Device
from studwise.model.figure import Figure
from studwise.model.setting import Setting
from studwise.model.sheet import Sheet
from studwise.rules.building.designs import gear_of, price, sheet_of, suggested_difficulty

_ROWS = 3
_PAD, _GAP, _BANNER, _BOX = 4 * mm, 2 * mm, 10 * mm, 4.6 * mm


def device_cards(figures: Iterable[Figure], setting: Setting, paper: Paper = Paper.A4) -> bytes:
    """A card for each device among the figures, or each of its parts (B5), then for each blueprint."""
    page_width, page_height = room(paper.size)
    width, height = page_width / 2, page_height / _ROWS - 1
    inside = width - 2 * _PAD
    devices = [(figure, figure.device) for figure in figures if figure.device]
    faces = [
        *(
            _built(figure.sheet, device, place, setting, inside)
            for figure, device, place in _in_order(devices)
        ),
        *(
            _planned(plan, plan.design, setting, inside)
            for plan in setting.blueprints.values()
            if plan.design
        ),
    ]
    if not faces:
        raise Refused("There is no device and no blueprint, so there is no card to print")
    cards = [KeepInFrame(inside, height - 2 * _PAD, face) for face in faces]
    rows = [[*cards[left : left + 2], ""][:2] for left in range(0, len(cards), 2)]
    style = [
        ("GRID", (0, 0), (-1, -1), 0.4, GREY, None, (3, 3)),
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        *((f"{side}PADDING", (0, 0), (-1, -1), _PAD) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    return document(
        [Table(rows, [width] * 2, [height] * len(rows), style)], paper.size, "Device cards", setting.name
    )


def _in_order(devices: Sequence[tuple[Figure, Device]]) -> Iterator[tuple[Figure, Device, str]]:
    """The parts of one device follow each other, each with its place among them."""
    ids = {figure.id for figure, _ in devices}
    for whole, carrier in devices:
        if carrier.part_of in ids:
            continue
        parts = [(whole, carrier), *(part for part in devices if part[1].part_of == whole.id)]
        for number, (figure, device) in enumerate(parts, 1):
            yield figure, device, f"Part {number} of {len(parts)}" if len(parts) > 1 else ""


def _built(sheet: Sheet, device: Device, place: str, setting: Setting, width: float) -> list[Flowable]:
    facts = _facts(sheet, device, setting)
    if device.build:
        crewed = f", or its crew's {setting.title('operations')}" if device.seats else ""
        facts["Resists with"] = f"{setting.title('build')} {device.build}{crewed} (A4)."
    if place:
        facts["One part"] = "When any part is destroyed, the whole comes apart (B5)."
    return [
        banner(sheet.name, place, BLUE, width, _BANNER),
        *_stat_block(sheet, device, width),
        *_paragraphs(facts, sheet.about),
    ]


def _planned(blueprint: Blueprint, design: Design, setting: Setting, width: float) -> list[Flowable]:
    """Its pips are ticked off as they are paid, and then it serves as the device's card."""
    pips = price(setting, design)
    facts = {"To build": f"{setting.title('build')} against {suggested_difficulty(setting, pips)}."}
    if blueprint.needs:
        facts["Needs"] = blueprint.needs
    if design.hand_gear:
        facts["Hand gear"] = gear_effects(gear_of(design, pips), setting)
        numbers: list[Flowable] = [Spacer(0, _GAP)]
    else:
        sheet = sheet_of(setting, design, blueprint.name, pips)
        device = Device(machine=design.machine, flies=design.flies, seats=design.seats)
        facts |= _facts(sheet, device, setting)
        numbers = _stat_block(sheet, device, width)
    return [
        banner(blueprint.name, "Blueprint", AMBER, width, _BANNER),
        *numbers,
        track("Paid", [white] * pips, width, _BOX),
        *_paragraphs(facts, blueprint.about),
    ]


def _stat_block(sheet: Sheet, device: Device, width: float) -> list[Flowable]:
    numbers = [
        ("Body Points", sheet.body_points),
        ("Move", sheet.move or 0),
        ("Seats", device.seats),
        ("Bricks", sheet.yields),
    ]
    return [
        Spacer(0, _GAP),
        tiles(numbers, width, 14),
        Spacer(0, _GAP),
        *(track(title, [white] * sheet.body_points, width, _BOX) for title in ("Body", "Smash")),
    ]


def _facts(sheet: Sheet, device: Device, setting: Setting) -> dict[str, str]:
    dice = [f"{setting.title(key)} {code}" for key, code in (sheet.attributes | sheet.skills).items() if code]
    facts = {"Dice": ", ".join(dice)} if dice else {}
    facts |= {gear.name: gear_effects(gear, setting) for gear in sheet.gear}
    if device.machine:
        facts["Machine"] = "It can break thick walls (S5)."
    if device.flies:
        facts["Flies"] = "It needs no footing (M11)."
    return facts


def _paragraphs(facts: dict[str, str], about: str) -> list[Flowable]:
    lines = [text(fact, 9.5, lead=f"{title}:") for title, fact in facts.items()]
    return [Spacer(0, _GAP), *lines, Spacer(0, _GAP), text(about[:400], 8, ink=GREY)]
