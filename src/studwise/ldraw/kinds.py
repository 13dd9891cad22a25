"""What a part means to the rules, told from its title and category."""

import re

from studwise.board.pieces import Kind

_SIZE = r"[\d.]+ x [\d.]+( x [\d.]+)?"
_PLAIN = re.compile(
    rf"(Brick|Plate|Tile|Baseplate) {_SIZE}"
    r"( with(out)? (Groove|Cent(re|er) Studs?|Cross Supports|Bottom Tubes|Understud|Sharp Corners))?"
    r"( \(Obsolete\))?"
)
_BODY = (
    r"Minifig (Mechanical |Skeleton |Robot |Martian |Baby )?"
    r"(Head|Torso|Hips?|Legs?|Arms?|Hand|Body|Standing|Sitting)\b"
)
_WORN = {"Minifig Headwear", "Minifig Neckwear", "Minifig Hipwear", "Animal", "Figure"}
# The first match decides.
_TITLES = [
    (rf"{_BODY}|Minifig (Cape|Skirt)|(Animal|Bigfig|Maxifig) |Figure (?!Fuel)", Kind.FIGURE),
    (r"Ladder \d|Plate \d+ x \d+ with Ladder|Bar 7 x 3 with \w+ Clips", Kind.LADDER),
    (r"(Mursten )?Glass ", Kind.GLASS),
    (r"Door .* - Frame", Kind.DOOR),
    (r".*\b(Frame|Holder|Base|Counterweight|Pillars)\b", Kind.BRICK),
    (
        r"(Train |Roller |Mursten |Fabuland )?Door |Garage .*Door|Gate \d|Bar .* Gate|Plate .* Trap Door",
        Kind.DOOR,
    ),
    (rf"Window ({_SIZE} )?Shutter\b", Kind.DOOR),
    (r"Baseplate ", Kind.BASEPLATE),
    (r"Tile 2 x 2( with(out)? Groove)?$|Tile 2 x 2 with .*\b(Pattern|Sticker|Print)", Kind.SQUARE_TILE),
    (r"Tile ", Kind.TILE),
]


def bare_title(title: str) -> str:
    """Without the marks that the library puts on aliases and on parts of parts."""
    return " ".join(title.lstrip("~=_|").split())


def category_of(title: str, stated: str) -> str:
    return stated or bare_title(title).partition(" ")[0]


def kind_of(title: str, category: str = "") -> Kind:
    """
    >>> kind_of("Door 1 x 4 x 6 Frame").value, kind_of("Plate 1 x 2 with Door Rail").value
    ('brick', 'brick')
    """
    if category in _WORN:
        return Kind.FIGURE
    return next((kind for pattern, kind in _TITLES if re.match(pattern, bare_title(title))), Kind.BRICK)


def is_plain(title: str) -> bool:
    """A plain brick, plate or tile is solid throughout (G5)."""
    return bool(_PLAIN.fullmatch(bare_title(title)))
