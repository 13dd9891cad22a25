"""Where a model's files come from: a folder, an upload, or a Studio zip."""

import io
import re
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath

from studwise.errors import Malformed
from studwise.ldraw.library import ZIP_ERRORS
from studwise.ldraw.limits import MAX_BYTES, MAX_FILES, MAX_LINES, too_many_bytes
from studwise.ldraw.syntax import decode, file_key, shown

MODEL_SUFFIXES = (".ldr", ".mpd", ".io", ".dat")

Fetch = Callable[[str], bytes | None]
"""The file beside the model that has this key, if there is one."""

_BOUNDARY = re.compile(r"\n[^\S\n]*0[^\S\n]+(FILE|NOFILE|!DATA)(?!\S)([^\n]*)", re.IGNORECASE)
_PLACES_SOMETHING = re.compile(r"^[^\S\n]*1\s", re.MULTILINE)


@dataclass(frozen=True, slots=True, eq=False)
class Block:
    """A file, or one `0 FILE` of it."""

    name: str
    file: str
    first_line: int
    text: str
    siblings: Mapping[str, "Block"]


class Source:
    """A model's main block and the files beside it, read no further than the limit on bytes."""

    def __init__(self, data: bytes, name: str, fetch: Fetch) -> None:
        self.name = shown(_base_name(name)) or "model"
        self._fetch = fetch
        self._spent = self._lines = 0
        self._beside: dict[str, Block | None] = {}
        if self.name.lower().endswith((".lxf", ".lxfml")):
            raise Malformed(
                f"{self.name}: a Digital Designer file; export it as LDraw, or import it in Studio"
            )
        if data.startswith(b"PK") or self.name.lower().endswith(".io"):
            data, self._fetch = _studio(data, self.name)
        self.main = self._first_block(data, self.name)
        self._beside[file_key(self.name)] = self.main

    def beside(self, key: str) -> Block | None:
        if key not in self._beside:
            data = self._fetch(key) if key.endswith((".ldr", ".mpd", ".dat")) else None
            self._beside[key] = None if data is None else self._first_block(data, shown(key))
        return self._beside[key]

    def _first_block(self, data: bytes, file: str) -> Block:
        self._spent += len(data)
        if self._spent > MAX_BYTES:
            raise too_many_bytes(self.name)
        if b"\0" in data[:64]:
            raise Malformed(f"{file}: not LDraw text; save it as an .ldr or .mpd file in UTF-8")
        text = decode(data)
        self._lines += text.count("\n")
        if self._lines > MAX_LINES:
            raise Malformed(f"{self.name}: the model has more than {MAX_LINES:,} lines")
        return first_block(text, file)


def first_block(text: str, file: str) -> Block:
    """The block that is the model. The others count only when it uses them."""
    preamble, *rest = _BOUNDARY.split("\n" + text, 4 * MAX_FILES)
    if len(rest) >= 3 * 4 * MAX_FILES:
        raise Malformed(f"{file}: the model has more than {MAX_FILES:,} submodels")
    siblings: dict[str, Block] = {}
    whole = Block(file_key(file), file, 0, preamble, siblings)
    line = preamble.count("\n")
    for command, name, body in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        line += 1
        if command.upper() == "FILE":
            siblings.setdefault(file_key(name), Block(file_key(name), file, line, body, siblings))
        line += body.count("\n")
    return whole if _PLACES_SOMETHING.search(preamble) else next(iter(siblings.values()), whole)


def on_disk(path: Path) -> Source:
    if not path.is_file():
        raise Malformed(
            f"{shown(str(path), 200)}: {'not a file' if path.exists() else 'there is no such file'}"
        )
    return Source(_read(path), path.name, _folder(path.parent.resolve()))


def uploaded(data: bytes, name: str, beside: Mapping[str, bytes]) -> Source:
    if len(data) + sum(map(len, beside.values())) > MAX_BYTES:
        raise too_many_bytes(shown(name))
    # A browser gives names without their folders.
    files = {_base_name(file_key(other)): content for other, content in beside.items()}
    return Source(data, name, lambda key: files.get(_base_name(key)))


def main_of(files: Mapping[str, bytes]) -> str:
    """Of files dropped together, the one that no other uses."""
    models = [name for name in files if name.lower().endswith(MODEL_SUFFIXES)] or list(files)
    if not models:
        raise Malformed("No model file was given")
    if len(models) == 1:
        return models[0]
    if sum(map(len, files.values())) > MAX_BYTES:
        raise too_many_bytes(shown(models[0]))
    lines = (line.split(None, 14) for name in models for line in decode(files[name]).split("\n"))
    named = {words[14] for words in lines if len(words) == 15 and words[0] == "1"}
    used = {_base_name(file_key(name)) for name in named}
    unused = [name for name in models if _base_name(file_key(name)) not in used] or models[:1]
    unused = [name for name in unused if not name.lower().endswith(".dat")] or unused
    if len(unused) > 1:
        raise Malformed(f"{shown(unused[0])} and {shown(unused[1])} are separate models: open one at a time")
    return unused[0]


def _base_name(name: str) -> str:
    return name.replace("\\", "/").rpartition("/")[2]


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise too_many_bytes(shown(path.name))
        return path.read_bytes()
    except OSError as error:
        raise Malformed(f"{shown(path.name)}: {error.strerror}") from None


def _folder(root: Path) -> Fetch:
    """Steps down by listing each folder, so that `..`, a drive or a link leads nowhere outside."""

    @cache
    def listing(folder: Path) -> dict[str, Path]:
        try:
            return {file_key(entry.name): entry for entry in folder.iterdir()}
        except OSError:
            return {}

    def find(key: str) -> Path | None:
        path: Path | None = root
        for step in key.split("/"):
            path = listing(path).get(step) if path else None
        return path if path and path.is_file() and path.resolve().is_relative_to(root) else None

    def fetch(key: str) -> bytes | None:
        places = (key, f"parts/{key}", f"p/{key}", f"models/{key}", _base_name(key))
        return next(map(_read, filter(None, map(find, places))), None)

    return fetch


def _studio(data: bytes, name: str) -> tuple[bytes, Fetch]:
    """`model2.ldr` has the same model under other numbers, and is not read."""
    broken = f"{name}: the file is not a whole Studio model (its zip is broken); save it again from Studio"
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_ERRORS:
        raise Malformed(broken) from None
    members = {file_key(member.filename): member for member in archive.infolist()}
    if "model.ldr" not in members:
        raise Malformed(f"{name}: this zip has no model.ldr, so it is not a Studio model")
    if members["model.ldr"].flag_bits & 1:
        raise Malformed(
            f"{name}: the file is encrypted; open it in Studio 2.23.10 or later and save it again"
        )

    def unpack(member: zipfile.ZipInfo) -> bytes:
        if member.file_size > MAX_BYTES:
            raise too_many_bytes(name)
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Malformed(broken)  # The other methods unpack without bound.
        try:
            with archive.open(member) as file:
                return file.read(member.file_size + 1)
        except (*ZIP_ERRORS, RuntimeError):
            raise Malformed(broken) from None

    custom = {
        PurePosixPath(key).name: partial(unpack, member)
        for key, member in members.items()
        if key.startswith("customparts/")
    }
    return unpack(members["model.ldr"]), lambda key: custom.get(_base_name(key), lambda: None)()
