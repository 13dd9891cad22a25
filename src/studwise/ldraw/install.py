"""Downloading the parts library."""

import tempfile
import zipfile
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPException
from pathlib import Path
from urllib.error import URLError
from urllib.request import Request, urlopen

from studwise.errors import Malformed
from studwise.ldraw.library import ZIP_ERRORS, Library, installed_path

LIBRARY_URL = "https://library.ldraw.org/library/updates/complete.zip"
MAX_DOWNLOAD = 1_000_000_000
MAX_UNPACKED = 4_000_000_000

Progress = Callable[[int, int | None], None]
"""Told the bytes so far and, if the server says, in all."""


def install_library(url: str, progress: Progress = lambda done, total: None) -> Path:
    """The library that was installed before stays until the new one is whole and checked."""
    if not url.lower().startswith(("https://", "http://")):
        raise Malformed(f"{url} is not a web address; to use a library that you have, pass --library")
    target = installed_path()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix="download-") as folder:
        download = Path(folder) / target.name
        try:
            _download(url, download, progress)
        except Malformed:
            raise
        except (URLError, HTTPException, TimeoutError, ConnectionError, ValueError) as error:
            raise Malformed(f"Could not download {url}: {getattr(error, 'reason', error)}") from None
        if not _is_library(download):
            raise Malformed(f"{url} is not an unbroken zip of an LDraw library")
        download.replace(target)
    return target


def _download(url: str, path: Path, progress: Progress) -> None:
    with (
        urlopen(Request(url, headers={"User-Agent": "studwise"}), timeout=30) as response,
        path.open("wb") as file,
    ):
        total = response.length
        while chunk := response.read(1 << 16):
            file.write(chunk)
            if max(file.tell(), total or 0) > MAX_DOWNLOAD:
                raise Malformed(f"{url} is larger than {MAX_DOWNLOAD // 1_000_000:,} MB")
            progress(file.tell(), total)
        if total and file.tell() < total:
            raise Malformed(f"The download of {url} broke off after {file.tell():,} of {total:,} bytes")


def _is_library(path: Path) -> bool:
    try:
        with closing(Library(path)), zipfile.ZipFile(path) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
            return unpacked <= MAX_UNPACKED and archive.testzip() is None
    except (*ZIP_ERRORS, RuntimeError):
        return False
