"""Settling a stat block's entries into dice and counts, without guessing between two that disagree."""

import re
from dataclasses import dataclass, field

from studwise.dice.code import DieCode
from studwise.errors import Malformed
from studwise.formats.stat_block.scan import Entry
from studwise.formats.stat_block.vocabulary import OWN_NAME, Kind
from studwise.model.setting import Setting


@dataclass
class Numbers:
    setting: Setting
    source: str
    attributes: dict[str, DieCode] = field(default_factory=dict)
    skills: dict[str, DieCode] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    unplaced: list[tuple[int, str]] = field(default_factory=list)
    """Each with its line."""

    def settle(self, entries: list[Entry]) -> None:
        attributes = self._settled(entries, "attribute")
        rest = self._settled(entries, "rest").get("rest")
        for key, attribute in self.setting.attributes.items():
            code = attributes.get(key, None if attribute.extranormal else rest)
            if code is not None:
                self.attributes[key] = code
        skills = self._settled(entries, "skill")
        self.skills = {key: skills[key] for key in self.setting.skills if key in skills}
        self.counts = {key: count.pips for key, count in self._settled(entries, "number").items()}

    def _settled(self, entries: list[Entry], kind: Kind) -> dict[str, DieCode]:
        claims: dict[str, list[tuple[Entry, DieCode]]] = {}
        for entry in entries:
            if entry.term.kind == kind and (value := self._value(entry)) is not None:
                claims.setdefault(entry.term.key, []).append((entry, value))
        chosen = {key: self._choose(rivals) for key, rivals in claims.items()}
        return {key: value for key, value in chosen.items() if value is not None}

    def _choose(self, rivals: list[tuple[Entry, DieCode]]) -> DieCode | None:
        best, value = min(rivals, key=lambda rival: rival[0].term.rank)
        title = best.term.title
        tied = [entry for entry, other in rivals if entry.term.rank == best.term.rank and other != value]
        if tied and best.term.rank == OWN_NAME:
            raise Malformed(
                f"{self.source}, line {tied[0].line}: {title} is given twice, as {best.text!r}"
                f" (line {best.line}) and {tied[0].text!r}; keep one, and bring one character at a time"
            )
        for entry, other in rivals:
            if tied:
                self._set_aside(entry, f"one of several values for {title}")
            elif other != value:
                self._set_aside(entry, f"{title} is taken from {best.text}")
        return None if tied else value

    def _value(self, entry: Entry) -> DieCode | None:
        """An entry's dice. A count is given as so many pips."""
        if entry.term.kind == "number":
            return self._count(entry)
        written = self._total(entry)
        if written is None:
            self._set_aside(entry, "more than one value")
            return None
        code = self._code(entry, written)
        if not written.startswith("+"):
            return code
        skill = self.setting.skills.get(entry.term.key)
        if skill and skill.attribute in self.attributes:
            return self.attributes[skill.attribute] + code
        self._set_aside(entry, "there is nothing to add it to")
        return None

    def _total(self, entry: Entry) -> str | None:
        """The one value that counts. In `2D+1 | +2 | 3D` and `+2 = 3D` it is the last."""
        *parts, last = entry.values
        if not parts:
            return last
        if last.startswith("+") or not all(re.search("[dD+]", value) for value in entry.values):
            return None
        if all(part.startswith("+") for part in parts):
            return last
        added = sum(self._code(entry, part).in_pips for part in parts)
        return last if added == self._code(entry, last).in_pips else None

    def _code(self, entry: Entry, written: str) -> DieCode:
        try:
            return DieCode.parse(written)
        except Malformed as mistake:
            raise Malformed(f"{self.source}, line {entry.line}: {entry.term.title}: {mistake}") from None

    def _count(self, entry: Entry) -> DieCode | None:
        whole = [re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", value) for value in entry.values]
        counts = [int(found[1]) for found in whole if found]
        if re.search(r"\d ?(?:m|met\w+|ft|feet)$", entry.text, re.IGNORECASE):
            self._set_aside(entry, "not in studs")
            return None
        if len(counts) == len(whole) and len(set(counts)) == 1:
            return DieCode(0, counts[0])
        if entry.term.key == "body_points" and len(counts) == len(whole) == 2 and "/" in entry.text:
            self._set_aside(entry, "the full number is taken")
            return DieCode(0, max(counts))
        self._set_aside(entry, "not one whole number")
        return None

    def _set_aside(self, entry: Entry, why: str) -> None:
        self.unplaced.append((entry.line, f"{entry.text} ({why})"))
