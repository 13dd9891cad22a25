"""The words by which a stat block names things, from the setting."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from studwise.model.setting import Setting

Kind = Literal["attribute", "skill", "number", "rest"]

OWN_NAME, LONGER_NAME, ALIAS = range(3)

# Each count on a sheet: its field, its title, other spellings of that, and other games' words for it.
NUMBERS = {
    "move": ("Move", ["movement", "mv"], ["speed"]),
    "body_points": (
        "Body Points",
        ["body", "bp", "bps", "body pts", "body point"],
        ["hit points", "hp", "health"],
    ),
    "character_points": (
        "Character Points",
        ["cp", "cps", "character pts", "char pts", "character point"],
        [],
    ),
    "fate_points": ("Fate Points", ["fate", "fp", "fps", "fate pts", "fate point"], ["force points"]),
}
_THE_REST = (
    "the rest",
    "all stats",
    "all attributes",
    "all other attributes",
    "all others",
    "everything else",
)

CODE = r"\d{1,6} ?[dD](?:6(?!\d))?(?![a-z\d])(?: ?\+ ?\d{1,6}|-\d{1,6})?"
VALUE = rf"(?>(?:\+ ?)?(?:{CODE}|\d+(?:[.,]\d+(?! ?[dD]\b))?))"


@dataclass(frozen=True)
class Term:
    kind: Kind
    key: str
    title: str
    rank: int = OWN_NAME
    """Where two words give the same thing different values, the lower rank holds."""


class Vocabulary:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._terms: dict[str, Term] = {}
        self._learn_names()
        self._learn_aliases()
        self._learn_short_forms()
        longest_first = sorted(self._terms, key=len, reverse=True)
        spellings = (r"[\s_-]{0,3}".join(map(re.escape, word.split())) for word in longest_first)
        self.label = f"(?i:{'|'.join(spellings)})"
        """A pattern for any known word."""
        self._squeezed = {_squeezed(word): term for word, term in reversed(self._terms.items())}

    def term(self, label: str) -> Term | None:
        return self._squeezed.get(_squeezed(label))

    def _learn(self, meanings: Iterable[tuple[str, Term]]) -> None:
        """A word keeps its earlier meaning. One that could mean two things means nothing."""
        found: dict[str, dict[str, Term]] = {}
        for word, term in meanings:
            found.setdefault(" ".join(re.split(r"[\s_-]+", word.lower())).strip(), {})[term.key] = term
        for word, terms in found.items():
            if word and len(terms) == 1:
                self._terms.setdefault(word, *terms.values())

    def _rolls(self) -> list[tuple[Term, tuple[str, ...]]]:
        attributes, skills = self.setting.attributes.items(), self.setting.skills.items()
        return [
            *((Term("attribute", key, known.name), known.aliases) for key, known in attributes),
            *((Term("skill", key, known.name), known.aliases) for key, known in skills),
        ]

    def _learn_names(self) -> None:
        self._learn((term.title, term) for term, _ in self._rolls())
        self._learn((term.key, term) for term, _ in self._rolls())
        for key, (title, spellings, _) in NUMBERS.items():
            self._learn((word, Term("number", key, title)) for word in (title, *spellings))
        self._learn((words, Term("rest", "rest", "the other attributes")) for words in _THE_REST)

    def _learn_aliases(self) -> None:
        numbers = [
            (Term("number", key, title), tuple(aliases)) for key, (title, _, aliases) in NUMBERS.items()
        ]
        meanings = []
        for term, aliases in self._rolls() + numbers:
            for alias in aliases:
                rank = LONGER_NAME if alias.lower().startswith(term.title.lower()) else ALIAS
                meanings.append((alias, Term(term.kind, term.key, term.title, rank)))
        self._learn(meanings)

    def _learn_short_forms(self) -> None:
        """Wits and Shooting; MIG, DEX and MECH; then MGT and AGL."""
        own = [(term.title.lower(), term) for term, _ in self._rolls()]
        self._learn((name + "s", term) for name, term in own)
        self._learn((name.removesuffix("e") + "ing", term) for name, term in own if term.kind == "skill")
        attributes = [(word, term) for word, term in self._terms.items() if term.kind == "attribute"]
        single_words = [(word, term) for word, term in reversed(attributes) if word.isalpha()]
        self._learn((word[:length], term) for word, term in single_words for length in (3, 4))
        self._learn(
            (name[0] + "".join(pair), term)
            for name, term in own
            if term.kind == "attribute" and name.isalpha()
            for pair in combinations(re.sub("[aeiou]", "", name[1:])[:6], 2)
        )


def _squeezed(words: str) -> str:
    return re.sub(r"[\s_-]", "", words).casefold()
