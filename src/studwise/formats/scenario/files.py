"""The files of one scenario. Nothing that it names can lie outside them."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import TYPE_CHECKING
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from studwise import ldraw
from studwise.errors import Malformed
from studwise.formats.scenario.keys import At
from studwise.formats.toml import did_you_mean

if TYPE_CHECKING:
    from studwise.ldraw.library import Library

MAIN_FILE = "scenario.toml"
MOST_BYTES = 100_000_000
MOST_FILES = 1000


class Files:
    main: str
    """The name of the TOML file to start from."""

    def label(self, name: str) -> str:
        """What messages call a file."""
        raise NotImplementedError

    def names_in(self, folder: PurePosixPath) -> Iterable[str]:
        raise NotImplementedError

    def read(self, name: str) -> bytes:
        raise NotImplementedError

    def find(self, written: str, at: At) -> str:
        """The file that a scenario means, with either kind of slash and in any case."""
        path = PureWindowsPath(written)
        if path.anchor or ".." in path.parts or "\0" in written:
            raise at.mistake(f"{written[:80]!r} is outside the scenario; put the file beside {self.main}")
        name = path.as_posix()
        there = {found.lower(): found for found in self.names_in(PurePosixPath(name).parent)}
        if name.lower() not in there:
            raise at.mistake(
                f"the scenario has no file {written[:80]!r}" + did_you_mean(name, there.values())
            )
        return name if name in there.values() else there[name.lower()]

    def model(self, name: str, library: "Library | str | Path | None") -> "ldraw.Model":
        return ldraw.read_upload(self.read(name), self.label(name), library, _Beside(self, name))


class Folder(Files):
    def __init__(self, root: Path, main: str | None = None) -> None:
        self.root = root
        self.main = main or _main_of(self.names_in(PurePosixPath()), str(root))

    def label(self, name: str) -> str:
        return str(self.root / name)

    def names_in(self, folder: PurePosixPath) -> Iterable[str]:
        """Leaves out any link that leads out of the scenario."""
        root = self.root.resolve()
        inside = (path for path in (root / folder).glob("*") if path.is_file())
        return sorted(str(folder / path.name) for path in inside if path.resolve().is_relative_to(root))

    def read(self, name: str) -> bytes:
        with (self.root / name).open("rb") as file:
            return file.read(MOST_BYTES + 1)


class Packed(Files):
    def __init__(self, contents: Mapping[str, bytes], main: str, archive: str = "") -> None:
        self.contents = contents
        self.main = main
        self.archive = archive

    def label(self, name: str) -> str:
        return f"{self.archive}/{name}" if self.archive else name

    def names_in(self, folder: PurePosixPath) -> Iterable[str]:
        return [name for name in self.contents if PurePosixPath(name).parent == folder]

    def read(self, name: str) -> bytes:
        return self.contents[name]


def unzipped(data: bytes, name: str) -> Packed:
    """An export, or a scenario's folder that someone has zipped. It is never unpacked onto the disk."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            # A Mac adds hidden files to what it zips.
            members = [file for file in archive.infolist() if not Path(file.filename).name.startswith(".")]
            if len(members) > MOST_FILES or sum(member.file_size for member in members) > MOST_BYTES:
                raise Malformed(f"{name}: a scenario can hold {MOST_FILES:,} files and {MOST_BYTES:,} bytes")
            contents = {}
            for member in members:
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise BadZipFile  # The other methods unpack without bound.
                with archive.open(member) as file:
                    contents[member.filename.replace("\\", "/")] = file.read(member.file_size)
    except Malformed:
        raise
    except (BadZipFile, zlib.error, EOFError, RuntimeError, OSError, ValueError):
        cause = "it is too large" if len(data) > MOST_BYTES else "it is damaged, locked or of another kind"
        raise Malformed(f"{name}: this cannot be read as a scenario or a model: {cause}") from None
    folder, slash, main = _main_of(contents, name).rpartition("/")
    inside = folder + slash
    kept = {file.removeprefix(inside): data for file, data in contents.items() if file.startswith(inside)}
    return Packed(kept, main, name)


def _main_of(names: Iterable[str], label: str) -> str:
    tables = sorted((name for name in names if name.lower().endswith(".toml")), key=len)
    for name in tables:
        if PurePosixPath(name).name.lower() == MAIN_FILE or len(tables) == 1:
            return name
    raise Malformed(f"{label}: there is no {MAIN_FILE} in it")


class _Beside(Mapping[str, bytes]):
    """The models in a map's folder, which it may use as submodels."""

    def __init__(self, files: Files, name: str) -> None:
        self.files = files
        self.path = PurePosixPath(name)

    @cached_property
    def names(self) -> dict[str, str]:
        paths = map(PurePosixPath, self.files.names_in(self.path.parent))
        models = (
            path for path in paths if path.suffix.lower() in (".ldr", ".mpd", ".dat") and path != self.path
        )
        return {path.name: str(path) for path in models}

    def __getitem__(self, name: str) -> bytes:
        return self.files.read(self.names[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)
