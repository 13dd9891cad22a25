"""Finding a stat block's entries and headings. Whatever lies between them is loose text, and is kept."""

import re
from dataclasses import dataclass, field
from typing import Literal

from studwise.formats.stat_block.vocabulary import ALIAS, CODE, VALUE, Term, Vocabulary

Section = Literal["stats", "name", "gear", "spells", "about", "prose"]

_HEADINGS: dict[Section, str] = {
    "stats": r"attributes (?:and|&) skills|attributes?|(?:\w+ )?skills?|stats|statistics",
    "name": r"character name|name|character|hero",
    "gear": r"gear|equipment|weapons?|armou?r|items|inventory|carries|possessions",
    "spells": r"spells?",
    "about": r"about|description|concept",
    "prose": r"notes?|background|history|personality|quote|objectives?|tactics|special abilities|special"
    r"|abilities|advantages|disadvantages|speciali[sz]ations?|specialt(?:y|ies)",
}
_ANY_HEADING = "|".join(f"(?P<{section}>{words})" for section, words in _HEADINGS.items())
_HEADING = rf"(?i:{_ANY_HEADING})(?:\"?[ ]*+[:=]|(?=\"?[ ]*+(?:[|\t;,]|[-–—] |$)))"
_GAP = r"(?:[\s:=.…_|,;\"'(\[–—→]|-(?!\d)|(?<=\w)-|(?<= )(?:is|are|of) ){0,200}+"
_UNIT = r"(?: ?(?i:studs?|points?|pts|pips?|dice|m|met(?:er|re)s?|ft|feet)\b)?"
_JOINING = "and|except|with|has|an?|his|her|its|their"
_CLAUSE_END = re.compile(rf"(?:^|[,;:.!|/\t(){{}}\[\]\"•·–—→&]| -|  |\b(?i:{_JOINING})|{VALUE})\s*$")
_SPECIALISED = re.compile(r"\((?:s|spec\.?)\)\s*$", re.IGNORECASE)
_DAMAGE = re.compile(r" ?(?:damage|dmg|stun)\b(?![: ]*\+?\d)", re.IGNORECASE)
_BROKEN_CODE = re.compile(r"[dD]\b|[dD]\d|\+(?! ?\d)")
_FURTHER_VALUES = re.compile(rf"(?:[ |\t=/]*+{VALUE}(?![ ]?[^\W\d]))+|\s*+{CODE}(?= *$)", re.MULTILINE)


@dataclass(frozen=True)
class Entry:
    """A label and its value. A row such as `Smash | 2D+1 | +2 | 3D` has several."""

    term: Term
    label: str
    values: tuple[str, ...]
    text: str
    line: int


@dataclass(frozen=True)
class Loose:
    """One line's text, or part of it, that is no entry."""

    text: str
    section: Section
    heading: str
    line: int
    leading: bool
    """It comes before every entry and heading, where the name stands."""


@dataclass
class Scanner:
    text: str
    words: Vocabulary
    entries: list[Entry] = field(default_factory=list)
    loose: list[Loose] = field(default_factory=list)
    _section: Section = "stats"
    _heading: str = ""
    _done: int = 0

    def scan(self) -> None:
        entry = rf"(?P<label>{self.words.label})(?P<gap>{_GAP})(?P<value>{VALUE}){_UNIT}"
        pattern = re.compile(rf"(?<![^\W_])(?:{entry}|{_HEADING})", re.MULTILINE)
        position = 0
        while found := pattern.search(self.text, position):
            taken = self._take_entry(found) if found["label"] else self._take_heading(found)
            position = self._done if taken else found.start() + 1
        self._keep_until(len(self.text))

    def _before(self, found: re.Match[str]) -> str:
        """The loose text that leads up to a match on its line."""
        line_start = self.text.rfind("\n", 0, found.start()) + 1
        return self.text[max(self._done, line_start, found.start() - 100) : found.start()]

    def _starts_line(self, found: re.Match[str]) -> bool:
        return not self.text[: found.start()].rpartition("\n")[2].strip(' \t|"')

    def _take_heading(self, found: re.Match[str]) -> bool:
        section = next(section for section in _HEADINGS if found[section])
        with_colon = found[0].endswith((":", "="))
        starts_clause = bool(_CLAUSE_END.search(self._before(found)))
        if with_colon and section == "stats" and not starts_clause and " " in found[section]:
            return False  # "Gearwright Skills:" is tried again from "Skills:"
        if not (self._starts_line(found) or (with_colon and (starts_clause or found[0][0].isupper()))):
            return False
        if not with_colon and section == "name" and found[section].lower() == "hero":
            return False
        self._keep_until(found.start())
        self._section, self._heading, self._done = section, found[section], found.end()
        return True

    def _take_entry(self, found: re.Match[str]) -> bool:
        term = self.words.term(found["label"])
        if not (term and self._fits(term, found) and self._stands_alone(term, found)):
            return False
        further = _FURTHER_VALUES.match(self.text, found.end())
        end = further.end() if further else found.end()
        values = tuple(re.findall(VALUE, self.text[found.start("value") : end]))
        self._keep_until(found.start())
        shown = (
            f"{' '.join(found['label'].split())} {' '.join(self.text[found.start('value') : end].split())}"
        )
        self.entries.append(Entry(term, found["label"], values, shown, self._line(found.start())))
        self._section, self._heading, self._done = "stats", "", end
        return True

    def _fits(self, term: Term, found: re.Match[str]) -> bool:
        """Whether the value is of the label's kind, and the section one in which it is a statistic."""
        if (term.kind == "number") != bool(re.fullmatch(r"[\d.,]+", found["value"])):
            return False
        if _DAMAGE.match(self.text, found.end()) or _BROKEN_CODE.match(self.text, found.end()):
            return False
        if self._section in ("stats", "name"):
            # A classic block ends with Move and then, under no heading, "blaster (4D)".
            after_counts = bool(self.entries) and self.entries[-1].term.kind == "number"
            return not (after_counts and term.kind == "skill" and term.rank == ALIAS and "(" in found["gap"])
        if self._inside_brackets(found):
            return False  # jetpack (Move 12)
        if term.kind == "number":
            return self._starts_line(found) or found["label"][0].isupper()
        if self._section in ("gear", "spells"):
            is_gear = term.kind == "skill" and term.rank == ALIAS  # blaster 4D
            return not is_gear and (self._starts_line(found) or term.kind == "attribute")
        return self._starts_line(found) and (term.kind == "attribute" or term.rank != ALIAS)

    def _inside_brackets(self, found: re.Match[str]) -> bool:
        before = self._before(found)
        return before.count("(") > before.count(")")

    def _stands_alone(self, term: Term, found: re.Match[str]) -> bool:
        """Whether the label is whole: not the end of `heavy blaster`, a specialisation or a header."""
        before = self._before(found)
        previous = re.search(rf"\b({self.words.label})[ |\t,;/]*+(:)?[ (]*$", before)
        if previous and "\n" in found["gap"]:
            return False
        if previous and previous[2] and (owner := self.words.term(previous[1])) and owner.kind == "skill":
            return not self.entries and term.kind == "attribute"
        if _SPECIALISED.search(before):
            return False
        if _CLAUSE_END.search(before):
            return True
        if term.kind == "attribute":
            return not self.entries  # straight after the name
        ends_words = not self.entries or self._section != "stats"
        return term.kind != "skill" and ends_words and found["label"][0].isupper()

    def _keep_until(self, end: int) -> None:
        leading = self._done == 0
        first_line = self._line(self._done)
        written = False
        for offset, text in enumerate(self.text[self._done : end].split("\n")):
            if re.search(r"[^\W_]", text):
                self.loose.append(Loose(text, self._section, self._heading, first_line + offset, leading))
                written = True
            if written and (self._section == "name" or not text.strip()):
                self._section, self._heading = "stats", ""

    def _line(self, position: int) -> int:
        return self.text.count("\n", 0, position) + 1
