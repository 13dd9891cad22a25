"""Placing a stat block's loose text: the name, gear, spells and description. The rest becomes notes."""

import re
from dataclasses import dataclass, field

from studwise.dice.code import DieCode
from studwise.formats.stat_block.scan import Loose
from studwise.formats.stat_block.vocabulary import CODE, VALUE, Vocabulary
from studwise.model.sheet import Gear

_LONGEST_NAME = 80
_MOST_OF_A_KIND = 20
_PUNCTUATION = " \t,;:|=•·–—-/_…→&{}"
_FILLER = re.compile(
    r"(?:\W|_|\b(?:and|except|with|has|an?|his|her|its|their|s?he|it|none|attributes?|skills?|stats?|dice|die|codes?|values?|ratings?|scores?"
    r"|total|level|name|field|character sheet|stat block)\b)*+",
    re.IGNORECASE,
)
_JOINED_ON = re.compile(r"(?:, |/ ?|& ?| and )$")
_ITEM = re.compile(r"(?:\([^()]*\)|(?<=\d),(?=\d{3})|(?! and )[^,;|\t])+")


@dataclass
class Wording:
    words: Vocabulary
    name: str | None = None
    about: list[str] = field(default_factory=list)
    gear: list[Gear] = field(default_factory=list)
    spells: list[str] = field(default_factory=list)
    unplaced: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line."""

    def place(self, pieces: list[Loose]) -> None:
        pieces = [piece for piece in pieces if piece.section == "name" or not _FILLER.fullmatch(piece.text)]
        named = [piece for piece in pieces if piece.section == "name"]
        naming = next(iter(named or [piece for piece in pieces if piece.leading]), None)
        for piece in pieces:
            if piece is naming:
                self._place_name(piece)
            elif piece.section in ("gear", "spells"):
                self._place_items(piece)
            elif piece.section == "about":
                self.about.append(_trimmed(piece.text))
            elif not (piece.section == "stats" and self.words.term(_label(piece.text))):
                self._keep(piece, piece.text)
            elif _JOINED_ON.search(piece.text):
                # `Shoot, Sneak 4D` may mean both. Any other bare label is an empty box of a form.
                self.unplaced.append((piece.line, f"{_label(piece.text)} (no dice of its own)"))

    def _place_name(self, piece: Loose) -> None:
        text = re.sub(
            r" +(?=Player:)| {2,}(?=\w+:)", "\t", _trimmed(piece.text).removesuffix(" has"), count=1
        )
        if re.search(rf"[|\t]|[:,;] .*\b{CODE}", text) or len(text) > _LONGEST_NAME:
            name, *rest = re.split(r"[|\t]|[:,;.] ", text, maxsplit=1)
        else:
            name, rest = text, []
        name = " ".join(_trimmed(name).split())
        if not name or len(name) > _LONGEST_NAME or (piece.leading and re.search(rf" {CODE}$", name)):
            self._keep(piece, text)
            return
        self.name = name
        self._keep(piece, "".join(rest))

    def _place_items(self, piece: Loose) -> None:
        listed = re.sub(r"^\s*\[([^\[\]]*)\][\s,]*$", r"\1", piece.text)
        for written in _ITEM.findall(listed):
            item = " ".join(_trimmed(written).split()).removeprefix("and ").removesuffix(".")
            spells = self.words.setting.spells.items()
            if spell := next((key for key, known in spells if _same(item, known.name, key)), None):
                self.spells.append(spell)
            elif gear := self._gear(item):
                self.gear += gear
            else:
                self._keep(piece, item)

    def _gear(self, item: str) -> list[Gear]:
        """The setting's gear of this name, if any dice written beside it are that gear's."""
        count = re.match(r"(\d\d?) ?[x×]? ", item)
        item = item[count.end() :] if count else item
        dice = re.search(rf"[ (:]{{0,4}}(?:damage:? )?(?<!\w)({VALUE})(?: damage)?\)?$", item, re.IGNORECASE)
        name = item[: dice.start()] if dice else item
        how_many = int(count[1]) if count else 1
        for key, gear in self.words.setting.gear.items():
            if _same(name, gear.name, key) and how_many <= _MOST_OF_A_KIND:
                return [gear] * how_many if not dice or _is_dice_of(dice[1], gear) else []
        return []

    def _keep(self, piece: Loose, text: str) -> None:
        if not _FILLER.fullmatch(text):
            heading = f"{piece.heading}: " if piece.section != "stats" else ""
            self.unplaced.append((piece.line, heading + " ".join(_trimmed(text).split())))


def _is_dice_of(written: str, gear: Gear) -> bool:
    own: list[DieCode] = [code for code in (gear.damage, gear.armour, *gear.bonus.values()) if code]
    return any(written.upper().replace(" ", "").lstrip("+") == str(code).removeprefix("0D+") for code in own)


def _same(written: str, *names: str) -> bool:
    plain = re.sub(r"^(?:an?|the) ", "", " ".join(written.casefold().split()))
    return any(plain in (name.casefold(), name.casefold() + "s") for name in names)


def _label(text: str) -> str:
    return _trimmed(text).removesuffix(" and")


def _trimmed(text: str) -> str:
    """Without the punctuation, quotes and stray brackets that joined it to its neighbours."""
    text = re.sub(r'^"[,;]', "", text).lstrip(_PUNCTUATION + ".)]").rstrip(_PUNCTUATION + "([")
    if text.count(")") > text.count("("):
        text = text.rstrip(_PUNCTUATION + ".)")
    if text.count("(") > text.count(")"):
        text = text.removeprefix("(")
    if quoted := re.fullmatch(r'"([^"]*)"[\s,;"]*|([^"]*?)[\s,;]*"|"([^"]*)', text):
        text = (quoted[1] or quoted[2] or quoted[3] or "").strip(_PUNCTUATION)
    # A full stop after a word ends the sentence; one after "Jr" or an initial belongs to it.
    return re.sub(r"(?<=\w{3})\.$", "", text)
