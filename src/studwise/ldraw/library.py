"""An LDraw parts library on this machine, as a folder or a zip."""

import os
import zipfile
import zlib
from functools import lru_cache
from pathlib import Path

from platformdirs import user_data_path

from studwise.errors import Malformed
from studwise.ldraw.mesh import Mesh, assemble, with_side_studs, without_drawn_studs
from studwise.ldraw.syntax import decode, parse, part_key

# Where two folders have a name, the earlier wins.
_FOLDERS = ("parts", "p", "unofficial/parts", "unofficial/p")
_SUBFOLDERS = {"ldraw", "unofficial", "parts", "p", "s", "8", "48"}
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)


def installed_path() -> Path:
    """Where `studwise parts install` keeps the library."""
    return user_data_path("studwise", appauthor=False) / "ldraw.zip"


def find_library(path: str | Path | None = None) -> "Library | None":
    """The library at `path`, else at LDRAWDIR, else the installed one, if there is any."""
    if path is not None:
        return Library(path)
    if named := os.environ.get("LDRAWDIR"):
        try:
            return Library(named)
        except Malformed as error:
            raise Malformed(f"LDRAWDIR names {error}") from None
    return Library(installed_path()) if installed_path().exists() else None


class Library:
    """Names are looked up in an index of the library's files, so none can lead outside it."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).expanduser()
        self._zip: zipfile.ZipFile | None = None
        listing = {name.lower().removeprefix("ldraw/"): name for name in self._listing()}
        self._folders = {
            folder: {
                key[len(folder) + 1 : -len(".dat")]: name
                for key, name in listing.items()
                if key.startswith(f"{folder}/") and key.endswith(".dat")
            }
            for folder in _FOLDERS
        }
        self._files = {
            key: name for folder in reversed(_FOLDERS) for key, name in self._folders[folder].items()
        }
        if not self._folders["parts"]:
            raise Malformed(f"{path}: not an LDraw library, as it has no parts folder")
        if "ldconfig.ldr" in listing:
            self._files["ldconfig.ldr"] = listing["ldconfig.ldr"]
        self._find = lru_cache(maxsize=2048)(self._assemble)

    def __reduce__(self) -> tuple[type["Library"], tuple[Path]]:
        return Library, (self.path,)

    def __contains__(self, name: str) -> bool:
        return part_key(name) in self._files

    def names(self, folder: str = "parts") -> list[str]:
        return sorted(self._folders[folder])

    def text(self, name: str) -> str | None:
        file = self._files.get(part_key(name))
        if file is None:
            return None
        try:
            return decode(self._zip.read(file) if self._zip else (self.path / file).read_bytes())
        except ZIP_ERRORS as error:
            raise Malformed(f"{self.path}: cannot read {file} ({error})") from None

    def mesh(self, name: str) -> Mesh | None:
        mesh = self._find(part_key(name))
        return None if mesh is None else self._finished(mesh)

    def mesh_of(self, text: str) -> Mesh:
        """A custom part, with what it takes from this library."""
        return self._finished(assemble(parse(text, "custom part"), self._find))

    def _finished(self, mesh: Mesh) -> Mesh:
        return with_side_studs(without_drawn_studs(mesh), self._find("stud"), self._find("stud2"))

    def _assemble(self, name: str) -> Mesh | None:
        text = self.text(name)
        try:
            return None if text is None else assemble(parse(text, f"{name}.dat"), self._find)
        except RecursionError:
            raise Malformed(f"{self.path}: the part {name} contains itself") from None

    def _listing(self) -> list[str]:
        if self.path.is_dir():
            return _files_under(self.path)
        if not self.path.exists():
            raise Malformed(f"{self.path}: there is no such library")
        try:
            self._zip = zipfile.ZipFile(self.path)
        except ZIP_ERRORS:
            raise Malformed(f"{self.path}: a library must be a folder or an unbroken zip") from None
        return self._zip.namelist()

    def close(self) -> None:
        if self._zip:
            self._zip.close()


def _files_under(root: Path) -> list[str]:
    """Goes only where a library keeps files, so that naming a home folder by mistake fails at once."""
    found: list[str] = []
    for folder, subfolders, files in os.walk(root, followlinks=True):
        steps = Path(folder).relative_to(root).parts
        subfolders[:] = [name for name in subfolders if name.lower() in _SUBFOLDERS and len(steps) < 4]
        found += ["/".join((*steps, file)) for file in files]
    return found
