"""Text files as editors save them."""

from pathlib import Path

from charset_normalizer import from_bytes

from studwise.errors import Malformed


def read_text(source: bytes | Path, name: str, most_bytes: int) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with plain line ends."""
    if isinstance(source, Path):
        with source.open("rb") as file:
            source = file.read(most_bytes + 1)
    if len(source) > most_bytes:
        raise Malformed(f"{name}: the file is too large; the most is {most_bytes:,} bytes")
    # With no limit on mess: tables and sheets are full of punctuation. What reads as UTF-8 is UTF-8.
    matches = from_bytes(source, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100)
    match = max(matches, key=lambda match: "utf_8" in match.could_be_from_charset, default=None)
    if match is None or "\0" in (text := str(match)):
        raise Malformed(f"{name}: this is not a text file; save it as plain text (UTF-8)")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
