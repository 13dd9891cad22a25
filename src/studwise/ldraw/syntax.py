"""The lines of an LDraw file."""

import io
import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from studwise.errors import Malformed
from studwise.ldraw.limits import MAX_NUMBER, MAX_PIECES, MAX_TRIANGLES, too_many_pieces, too_many_triangles

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

INHERITED = 16
"""The colour code that stands for the colour of whatever places this file."""

_MATRIX = np.array([[3, 4, 5, 0], [6, 7, 8, 1], [9, 10, 11, 2]])
_HEADERS = {"!LDRAW_ORG", "LDRAW_ORG", "UNOFFICIAL", "UN-OFFICIAL", "OFFICIAL"}
_PART_HEADER = re.compile(
    r"(lcad )?(unofficial_)?(8_|48_)?((sub-?)?part|primitive|shortcut|element)\b", re.IGNORECASE
)
_STUDIOS_OWN = re.compile(r"\s*1[01](\s+\S+){1,2}\s+(true|false)\s", re.IGNORECASE)
_COMMAND = re.compile(
    r"!|//|(name|author):|(file|nofile|bfc|step|rotation|mlcad|ghost|bufexchg|write|print|clear|pause|save)(\s|$)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Drawing:
    """One file, or one `0 FILE` block: what it places, and its own faces."""

    title: str
    category: str
    says_part: bool
    """Its header calls it a part, subpart or primitive."""
    names: list[str]
    colours: Ints
    matrices: Floats
    """3 × 4 for each name."""
    inverted: list[bool]
    triangles: Floats
    triangle_colours: Ints
    skipped: list[int]
    """Numbers of the lines that are not LDraw."""

    def rows_by_name(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, name in enumerate(self.names):
            rows.setdefault(name, []).append(row)
        return rows


def decode(data: bytes) -> str:
    """Only comments and names hold anything but ASCII, so a wrong encoding does no harm."""
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", errors="replace").read()


@lru_cache(maxsize=4096)
def file_key(name: str) -> str:
    """Names ignore case, spacing and the direction of slashes."""
    return " ".join(name.lower().split()).strip('"').replace("\\", "/").removeprefix("./")


def part_key(name: str) -> str:
    """
    >>> part_key("S\\\\3001S01.DAT")
    's/3001s01'
    """
    return file_key(name).removesuffix(".dat")


def shown(text: str, most: int = 80) -> str:
    """Somebody's text, made fit for one line of a message or a file."""
    clean = text[: most + 1]
    if not clean.isprintable():
        clean = "".join(letter if letter.isprintable() else " " for letter in clean)
    return clean if len(clean) <= most else clean[: most - 1] + "…"


def parse(text: str, file: str, first_line: int = 1) -> Drawing:
    """Reads placements and faces. MLCad's hidden and ghost lines are comments, and stay so."""
    reader = _Reader(file)
    for number, line in enumerate(text.split("\n"), first_line):
        words = line.split(None, 14)
        if not words:
            continue
        match words[0]:
            case "1":
                reader.placement(words, number)
            case "3" | "4":
                reader.face(words, number)
            case "0":
                reader.comment(words[1:])
            case "2" | "5":
                pass
            case _:
                reader.stray(line, number)
    return reader.finish()


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.title = ""
        self.category = ""
        self.says_part = False
        self.clockwise = False
        self.invert_next = False
        self.skipped: list[int] = []
        # Rows keep their words, so that NumPy converts all the numbers in one call.
        self.placements: list[tuple[int, list[str], bool]] = []
        self.faces: list[tuple[int, list[str], bool]] = []
        self.buffers: dict[str, int] = {}

    def error(self, number: int, cause: str) -> Malformed:
        return Malformed(f"{self.file}, line {number}: {cause}")

    def placement(self, words: list[str], number: int) -> None:
        if len(words) < 15:
            raise self.error(number, "a piece needs a colour, 12 numbers and a part's name")
        if len(self.placements) >= MAX_PIECES:
            raise too_many_pieces(self.file)
        self.placements.append((number, words, self.invert_next))
        self.invert_next = False

    def face(self, words: list[str], number: int) -> None:
        corners = int(words[0])
        if len(words) < 2 + 3 * corners:
            raise self.error(number, f"a face needs a colour and {3 * corners} numbers")
        self.faces.append((number, words[:11], self.clockwise))
        if len(self.faces) > MAX_TRIANGLES:
            raise too_many_triangles(self.file)
        if corners == 4:
            self.faces.append((number, words[:5] + words[8:14], self.clockwise))

    def stray(self, line: str, number: int) -> None:
        if _STUDIOS_OWN.match(line):
            cause = "this is Studio's own kind of line, not LDraw; in Studio, use File > Export As > LDraw"
            raise self.error(number, cause)
        if line.rstrip().lower().endswith((".dat", ".ldr")) and len(re.findall(r"\d+", line)) > 13:
            raise self.error(number, "a piece's line must start with 1, and have spaces between its numbers")
        self.skipped.append(number)

    def comment(self, words: list[str]) -> None:
        if not words:
            return
        command = words[0].upper()
        if command == "BFC":
            self.invert_next = self.invert_next or "INVERTNEXT" in words
            self.clockwise = "CW" in words or (self.clockwise and "CCW" not in words)
        elif command == "BUFEXCHG" and len(words) == 3:
            self.exchange(words[1].upper(), words[2].upper())
        elif command == "!CATEGORY":
            self.category = " ".join(words[1:])
        elif command in _HEADERS:
            self.says_part = self.says_part or bool(_PART_HEADER.match(" ".join(words[1:3])))
        elif not (self.title or self.placements or _COMMAND.match(command)):
            self.title = shown(" ".join(" ".join(words).split()), 200)

    def exchange(self, buffer: str, action: str) -> None:
        """Instructions show a piece hovering, then go back to a stored step and put it in place."""
        if action == "STORE":
            self.buffers[buffer] = len(self.placements)
        elif action == "RETRIEVE" and buffer in self.buffers:
            del self.placements[self.buffers[buffer] :]

    def finish(self) -> Drawing:
        matrices = self.numbers(self.placements, 12)[:, _MATRIX]
        triangles = self.numbers(self.faces, 9).reshape(-1, 3, 3)
        if clockwise := [index for index, row in enumerate(self.faces) if row[2]]:
            triangles[clockwise] = triangles[clockwise, ::-1]
        keys = {name: file_key(name) for name in {row[1][14] for row in self.placements}}
        return Drawing(
            title=self.title,
            category=self.category,
            says_part=self.says_part,
            names=[keys[row[1][14]] for row in self.placements],
            colours=self.colours(self.placements),
            matrices=matrices,
            inverted=[row[2] for row in self.placements],
            triangles=triangles,
            triangle_colours=self.colours(self.faces),
            skipped=self.skipped,
        )

    def numbers(self, rows: list[tuple[int, list[str], bool]], count: int) -> Floats:
        if not rows:
            return np.zeros((0, count))
        try:
            words = chain.from_iterable(row[1][2 : 2 + count] for row in rows)
            values = np.fromiter(map(float, words), np.float64, len(rows) * count).reshape(-1, count)
            if np.abs(values).max() <= MAX_NUMBER:
                return values
        except ValueError:
            pass
        faults = ((row[0], _fault(word)) for row in rows for word in row[1][2 : 2 + count])
        raise self.error(*next(fault for fault in faults if fault[1]))

    def colours(self, rows: list[tuple[int, list[str], bool]]) -> Ints:
        return np.array([_colour_code(row[1][1][:20]) for row in rows], dtype=np.int64)


def _fault(word: str) -> str:
    try:
        value = float(word)
    except ValueError:
        return f"'{shown(word, 20)}' is not a number"
    if not math.isfinite(value):
        return f"'{shown(word, 20)}' is not a finite number"
    return f"{shown(word, 20)} is far too large for a model" if abs(value) > MAX_NUMBER else ""


@lru_cache(maxsize=1024)
def _colour_code(word: str) -> int:
    """A colour that cannot be read is no reason to lose a piece."""
    word = word.lower().replace("#", "0x2" if len(word) == 7 else "0x")
    try:
        code = int(word, 16 if word.startswith("0x") else 10)
    except ValueError:
        return INHERITED
    return code if 0 <= code < 2**31 else INHERITED


def title_line(title: str) -> str:
    """A title that would be read as a command is put in quotes."""
    title = shown(title, 200).strip()
    is_command = _COMMAND.match(title) or title.upper().partition(" ")[0] in _HEADERS
    return f'0 "{title}"' if is_command else f"0 {title}"


def placement_line(colour: int, matrix: Floats, name: str) -> str:
    (a, b, c, x), (d, e, f, y), (g, h, i, z) = (matrix.round(5) + 0.0).tolist()
    return ("1 %s" + " %.11g" * 12 + " %s") % (_colour_word(colour), x, y, z, a, b, c, d, e, f, g, h, i, name)


def triangle_lines(colours: Ints, triangles: Floats) -> list[str]:
    template = "3 %s" + " %.7g" * 9
    rows = zip(colours.ravel().tolist(), triangles.round(3).reshape(-1, 9).tolist(), strict=True)
    return [template % (_colour_word(colour), *corners) for colour, corners in rows]


def _colour_word(colour: int) -> str:
    return f"0x{colour:07X}" if colour >= 0x2000000 else str(colour)
