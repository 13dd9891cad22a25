"""Character sheets, each beginning a page."""

from collections.abc import Iterable
from itertools import cycle

from reportlab.lib.colors import Color, HexColor, white
from reportlab.lib.enums import TA_RIGHT
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, KeepInFrame, PageBreak, Spacer, Table

from studwise.errors import Refused
from studwise.formats.printing.paper import Paper
from studwise.formats.printing.parts import banner, heading, panel, tiles, track
from studwise.formats.printing.portrait import portrait
from studwise.formats.printing.style import (
    ACCENTS,
    GREY,
    GUTTER,
    INK,
    RULE,
    brick_colour,
    document,
    grid,
    room,
    text,
)
from studwise.model.setting import Setting
from studwise.model.sheet import Gear, Sheet
from studwise.rules.fighting.wounds import Wound, wound_dice
from studwise.rules.movement.allowance import capacity, load, sheet_move

_PORTRAIT = 36 * mm
_SHADES = {
    Wound.STUNNED: HexColor("#fff6cf"),
    Wound.WOUNDED: HexColor("#ffe0b0"),
    Wound.SEVERE: HexColor("#ffbfa8"),
    Wound.INCAPACITATED: HexColor("#cfd3da"),
}


def character_sheets(sheets: Iterable[Sheet], setting: Setting, paper: Paper = Paper.A4) -> bytes:
    sheets = list(sheets)
    if not sheets:
        raise Refused("There is no character to print yet")
    story = [part for sheet in sheets for part in (PageBreak(), *_page(sheet, setting, *room(paper.size)))]
    title = sheets[0].name if len(sheets) == 1 else "Character sheets"
    return document(story[1:], paper.size, title, setting.name)


def gear_effects(gear: Gear, setting: Setting) -> str:
    """What a piece of gear does, in a line."""
    effects = []
    if gear.skill:
        damage = f"{setting.title('smash')} + {gear.damage}" if gear.skill == "scuffle" else gear.damage
        effects.append(f"{setting.title(gear.skill)}, damage {damage}")
    if gear.armour:
        effects.append(f"armour +{gear.armour}")
    effects += [f"{setting.title(skill)} +{code}" for skill, code in gear.bonus.items()]
    if gear.rope:
        effects.append(f"reaches {gear.rope} studs")
    if gear.flight:
        effects.append("flies")
    return "; ".join(effects).replace("+0D+", "+")


def _page(sheet: Sheet, setting: Setting, width: float, height: float) -> list[Flowable]:
    return [
        _head(sheet, setting, width),
        Spacer(0, 2 * mm),
        *([text(sheet.about, 9.5, ink=GREY), Spacer(0, 2 * mm)] if sheet.about else []),
        *_dice(sheet, setting, width, height),
        *_health(sheet, setting, width),
        *_belongings(sheet, setting, width),
        *(heading("Notes", INK, width) if sheet.notes.strip() else []),
        *(text(line) for line in sheet.notes.splitlines()),
        _Ruled(),
    ]


def _head(sheet: Sheet, setting: Setting, width: float) -> Table:
    beside = width - _PORTRAIT * 0.6 - GUTTER
    numbers = [
        ("Move", sheet_move(setting, sheet)),
        ("Body Points", sheet.body_points),
        ("Character Points", sheet.character_points),
        ("Fate Points", sheet.fate_points),
        ("Load", f"{load(sheet)} of {capacity(setting, sheet)}"),
    ]
    title = [
        banner(sheet.name, "", brick_colour(sheet.look.torso), beside),
        Spacer(0, 3 * mm),
        tiles(numbers, beside),
    ]
    return grid([[portrait(sheet.look, _PORTRAIT), title]], [width - beside, beside])


def _dice(sheet: Sheet, setting: Setting, width: float, height: float) -> list[Flowable]:
    half = (width - GUTTER) / 2
    panels = [
        KeepInFrame(half, height / 2, [_attribute(key, sheet, setting, half, colour)])
        for (key, attribute), colour in zip(setting.attributes.items(), cycle(ACCENTS))
        if not attribute.extranormal or setting.code(sheet, key)
    ]
    rows = [[*panels[left : left + 2], ""][:2] for left in range(0, len(panels), 2)]
    return [grid([row], [half + GUTTER, half], ("TOPPADDING", (0, 0), (-1, -1), 2.5 * mm)) for row in rows]


def _attribute(key: str, sheet: Sheet, setting: Setting, width: float, colour: Color) -> Table:
    attribute = setting.attributes[key]
    code = setting.code(sheet, key)
    title = text(attribute.name, 12, bold=True, ink=white)
    rows = [[title, text(code, 12, bold=True, ink=white, align=TA_RIGHT)]]
    for skill_key, skill in setting.skills.items():
        if skill.attribute == key:
            trained = skill_key in sheet.skills
            dice = text(
                setting.code(sheet, skill_key),
                11,
                bold=trained,
                ink=colour if trained else GREY,
                align=TA_RIGHT,
            )
            rows.append([[text(skill.name, 9.5, bold=trained), text(skill.about, 7, ink=GREY)], dice])
    if len(rows) == 1:
        rows.append([text(attribute.about, 8, ink=GREY), ""])
    return panel(rows, [width - 21 * mm, 21 * mm], colour)


def _health(sheet: Sheet, setting: Setting, width: float) -> list[Flowable]:
    body, limits = sheet.body_points, setting.fight.wounds
    # The most Body Points left at which each wound holds (A5), worst first.
    begins = {
        Wound.INCAPACITATED: (body * limits.incapacitated - 1) // 100,
        Wound.SEVERE: (body * limits.severe - 1) // 100,
        Wound.WOUNDED: (body * limits.wounded - 1) // 100,
        Wound.STUNNED: body * limits.stunned // 100,
    }
    fills = [
        next((_SHADES[wound] for wound in begins if left <= begins[wound]), white)
        for left in range(body, 0, -1)
    ]
    effects = {wound: f"−{wound_dice(wound)}D" for wound in begins}
    effects[Wound.INCAPACITATED] = f"crawl {setting.movement.crawl}"
    legend = [text(f"at {begins[wound]}: {effects[wound]}", 8, lead=wound.value) for wound in _SHADES]
    shading = [("BACKGROUND", (index, 0), (index, 0), shade) for index, shade in enumerate(_SHADES.values())]
    return [
        *heading("Harm", INK, width),
        track("Body", fills, width),
        track("Smash", [white] * body, width),
        grid([legend], [width / 4] * 4, *shading, pad=4),
    ]


def _belongings(sheet: Sheet, setting: Setting, width: float) -> list[Flowable]:
    things = [(gear.name, gear_effects(gear, setting), f"load {gear.load}") for gear in sheet.gear]
    for key in sheet.spells:
        if spell := setting.spells.get(key):
            things.append(
                (
                    spell.name,
                    f"teleports {'the party' if spell.party else 'you'} {spell.distance} studs",
                    "spell",
                )
            )
    if not things:
        return []
    rows = [
        [text(name, bold=True), text(does), text(load, ink=GREY, align=TA_RIGHT)]
        for name, does, load in things
    ]
    widths = [width * share for share in (0.27, 0.61, 0.12)]
    title = "Gear and spells" if sheet.spells else "Gear"
    return [*heading(title, INK, width), grid(rows, widths, ("BOTTOMPADDING", (0, 0), (-1, -1), 2.5))]


class _Ruled(Flowable):  # type: ignore[misc]
    """Lines to write on, down to the foot of the page."""

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width, self.height = width, max(0, height)
        return self.width, self.height

    def draw(self) -> None:
        self.canv.setStrokeColor(RULE)
        self.canv.setLineWidth(0.4)
        for drop in range(18, int(self.height), 20):
            self.canv.line(0, self.height - drop, self.width, self.height - drop)
