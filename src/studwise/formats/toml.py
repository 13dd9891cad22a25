"""TOML files into checked dataclasses, with mistakes named by line or key."""

import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import fields, is_dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from studwise.errors import Malformed
from studwise.formats.text import read_text

T = TypeVar("T")
Key = Sequence[str | int]

MOST_BYTES = 20_000_000

_cached_adapter = cache(TypeAdapter)

_UNKNOWN = ("unexpected_keyword_argument", "extra_forbidden")
_EXPECTED = {"dataclass_type": "a table", "dict_type": "a table", "tuple_type": "a list in [brackets]"}
_NOT_WHOLE = ("int_parsing", "int_type", "int_from_float")


def read_table(source: bytes | Path, name: str, most_bytes: int = MOST_BYTES) -> dict[str, Any]:
    """A file's keys and values, not yet checked."""
    return parse_table(read_text(source, name, most_bytes), name)


def parse_table(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Malformed(f"{name}: lists or tables are nested too deeply") from None
    except ValueError as mistake:
        place = re.fullmatch(r"(.*) \(at line (\d+), column \d+\)", str(mistake))
        if not place:
            raise Malformed(f"{name}: {mistake}") from None
        line = text.split("\n")[int(place[2]) - 1].strip()
        raise Malformed(f"{name}, line {place[2]}: {place[1]} in {line[:60]!r}{_hint(line)}") from None


def checked(table: object, kind: type[T], name: str, key: Key = ()) -> T:
    """Plain data as `kind`. `key` is where it stands in its file."""
    try:
        result: T = adapter(kind).validate_python(table)
    except ValidationError as failure:
        mistakes = failure.errors(include_url=False)
        # A misspelt key is also a missing one, and the misspelling is the cause.
        first = min(mistakes, key=lambda mistake: mistake["type"] not in _UNKNOWN)
        raise mistake_at(name, (*key, *first["loc"]), _cause(first, kind)) from None
    return result


def mistake_at(name: str, key: Key, cause: str) -> Malformed:
    """An error such as `my.toml: foes.boss.gear[2]: …`, in which lists count from 1."""
    steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step[:60]}" for step in key)
    path = "".join(steps).removeprefix(".")
    return Malformed(f"{name}: {path}: {cause}" if path else f"{name}: {cause}")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or a short list of them."""
    known = list(known)
    if nearest := get_close_matches(word[:80].lower(), known, n=1):
        return f"; did you mean {nearest[0]!r}?"
    return f"; there are: {', '.join(known)}" if 0 < len(known) <= 20 else ""


def adapter(kind: Any) -> TypeAdapter[Any]:
    return _cached_adapter(kind)


def _hint(line: str) -> str:
    if "\u00a0" in line:
        return "; it has a non-breaking space, so type its spaces again"
    if re.search(r"=\s*(True|False|TRUE|FALSE)\b", line):
        return "; true and false take small letters"
    if line.count("{") > line.count("}"):
        return "; a table in { } has to end on the line where it begins"
    if re.search(r'"[^"]*\w\\\w', line):
        return "; write paths with /, as in maps/vault.ldr"
    if re.search(r"=\s*([“”‘’„]|\+?\d+[dD]|(?!true|false)[A-Za-z])", line):
        return '; text and die codes go in straight quotes, like "3D+2"'
    return ""


def _cause(mistake: ErrorDetails, kind: Any) -> str:
    if mistake["type"] in _UNKNOWN:
        *table, key = mistake["loc"]
        return "no such key" + did_you_mean(str(key), _keys_at(kind, table))
    if mistake["type"] == "missing":
        return "this is missing"
    if mistake["type"] == "value_error":
        return str(mistake["ctx"]["error"])
    if mistake["type"] in _EXPECTED:
        return f"should be {_EXPECTED[mistake['type']]}"
    given = f", not {str(mistake['input'])[:40]!r}" if isinstance(mistake["input"], str | int | float) else ""
    if mistake["type"] in _NOT_WHOLE:
        return f"should be a whole number{given}"
    return mistake["msg"].removeprefix("Input ") + given


def _keys_at(kind: Any, key: Key) -> list[str]:
    """The keys that the table at `key` may have."""
    if get_origin(kind) in (Union, UnionType):
        return [name for member in get_args(kind) for name in _keys_at(member, key)]
    if isinstance(kind, type) and is_dataclass(kind):
        if not key:
            return [field.name for field in fields(kind)]
        return _keys_at(get_type_hints(kind).get(str(key[0])), key[1:])
    if key and get_args(kind):
        return _keys_at(get_args(kind)[-1 if get_origin(kind) is dict else 0], key[1:])
    return []
