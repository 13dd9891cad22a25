"""The rulebook, the engine and the tests speak of the same rules."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHAPTERS = {"G": 5, "M": 12, "T": 5, "D": 7, "C": 4, "A": 7, "S": 6, "B": 7, "F": 3, "V": 2}
NUMBERS = [f"{letter}{number}" for letter, last in CHAPTERS.items() for number in range(1, last + 1)]
SOURCE = r"\[(LEGO EXTREME|Space Bricks|OpenD6|ours)\]"


def python_in(folder):
    return "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))


@pytest.fixture(scope="module")
def book():
    text = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    return re.findall(r"^### (\w+) .+\n\n(.+)", text, re.MULTILINE)


def test_every_rule_has_its_heading_and_opens_with_its_source(book):
    assert [number for number, _ in book] == NUMBERS
    assert [number for number, opening in book if not re.match(SOURCE, opening)] == []


def test_every_rule_has_a_test_that_names_it():
    names = re.findall(r"^def test_((?:[a-z]\d+_)+)", python_in("tests"), re.MULTILINE)
    tested = set("".join(names).upper().split("_"))
    assert [number for number in NUMBERS if number not in tested] == []


def test_every_rule_that_the_engine_cites_is_in_the_book():
    cited = set(re.findall(rf'"([{"".join(CHAPTERS)}]\d\d?)"', python_in("src")))
    assert cited and cited <= set(NUMBERS)
