"""Finding one's way in a scenario's tables, so that a mistake can name its file and key."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from studwise.errors import Malformed
from studwise.formats.toml import checked, did_you_mean, mistake_at

T = TypeVar("T")
Table = dict[str, Any]

NOTHING = {"none": True}
"""TOML has no word for nothing. An export writes this where a key cannot simply be left out."""


@dataclass(frozen=True)
class At:
    """A place in a file. `at / "name"` is a key within it, and `at / 0` an item of a list."""

    file: str
    key: tuple[str | int, ...] = ()
    exported: bool = False
    """The file holds a game in mid-play, in which a thing that is named may be gone, or a spot built over."""

    def __truediv__(self, step: str | int) -> "At":
        return At(self.file, (*self.key, step), self.exported)

    def mistake(self, cause: str) -> Malformed:
        return mistake_at(self.file, self.key, cause)

    def read(self, data: object, kind: type[T]) -> T:
        return checked(data, kind, self.file, self.key)

    def table(
        self, data: object, keys: Iterable[str] | None = None, hints: Mapping[str, str] | None = None
    ) -> Table:
        """A copy of a table, from which its reader takes key after key. `hints` are for misplaced keys."""
        if not isinstance(data, dict):
            raise self.mistake("should be a table")
        if keys is not None:
            known = list(keys)
            for key in data:
                if key not in known and hints and key in hints:
                    raise (self / key).mistake(f"no such key here; {hints[key]}")
                if key not in known:
                    raise (self / key).mistake("no such key" + did_you_mean(key, known))
        return dict(data)

    def each(self, data: object) -> Iterator[tuple["At", Any]]:
        """The items of a list. One alone needs no brackets."""
        if not isinstance(data, list):
            yield self, data
            return
        for index, item in enumerate(data):
            yield self / index, item


def keys_of(*kinds: type[Any]) -> list[str]:
    return [field.name for kind in kinds for field in fields(kind)]


def with_nones(data: Any) -> Any:
    if isinstance(data, dict):
        return None if data == NOTHING else {key: with_nones(item) for key, item in data.items()}
    return [with_nones(item) for item in data] if isinstance(data, list) else data
