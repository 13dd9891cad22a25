"""Which campaign `studwise play` opens."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from studwise import ldraw
from studwise.formats.scenario import DEFAULT_SCENARIO, read_scenario, shipped_scenarios
from studwise.formats.setting import read_setting
from studwise.ldraw.library import Library
from studwise.server.storage.campaign import Campaign
from studwise.server.storage.home import Home, Origin

_RESUMED = "Resumed where you left off; --new starts afresh."
_KEPT = "so this is a new campaign. The earlier one is on the GM's list of campaigns."


class Chosen(NamedTuple):
    campaign: Campaign
    remark: str
    """What the GM should know about the choice."""


def choose(home: Home, wanted: str | None, setting: str | None, new: bool, library: Library | None) -> Chosen:
    """The latest campaign of a scenario or model, or with none the one played last; or else a new one."""
    origins = {id: home.origin(id) for id in home.ids()}
    latest = next(iter(origins), None)
    if latest and not (wanted or setting or new):
        return Chosen(home.open(latest), _on_resuming(origins[latest]))

    origin = origin_of(wanted or (latest and origins[latest].source) or DEFAULT_SCENARIO)
    rules = read_setting(setting) if setting else None
    earlier = next((id for id in origins if origins[id] == origin), None)
    remark = "A new campaign."
    if earlier and not new:
        campaign = home.open(earlier)
        if rules in (None, campaign.game.state.setting):
            return Chosen(campaign, _RESUMED)
        campaign.close()
        remark = f"You last played this with another setting, {_KEPT}"
    elif not new and any(other.source == origin.source for other in origins.values()):
        remark = f"{Path(origin.source).name} has changed since you last played it, {_KEPT}"
    # Messages about a file name it as it was typed.
    start = read_scenario(wanted or origin.source, rules, library)
    return Chosen(home.open(home.create(start, origin)), remark)


def origin_of(source: str) -> Origin:
    if source in (shipped.name for shipped in shipped_scenarios()) or not Path(source).exists():
        return Origin(source)
    path = Path(source).resolve()
    return Origin(str(path), _digest(path))


def _on_resuming(origin: Origin) -> str:
    path = Path(origin.source)
    if origin.digest and path.exists() and _digest(path) != origin.digest:
        return (
            f'Resumed as it was. {path.name} has changed since; to play the new one: studwise play "{path}"'
        )
    return _RESUMED


def _digest(path: Path) -> str:
    """Of a file, and of all that it names: a scenario's maps and setting, a model's submodels."""
    digest = hashlib.sha256()
    files = sorted(path.glob("*.toml")) if path.is_dir() else [path]
    for file in files:
        with file.open("rb") as opened:
            content = opened.read(ldraw.MAX_BYTES)
        digest.update(content)
        text = content.lower().replace(b"\0", b"")
        files += [named for named in _named_in(text, file.parent) if named not in files]
    return digest.hexdigest()


def _named_in(text: bytes, folder: Path) -> Iterator[Path]:
    for path in sorted(folder.glob("*")):
        name = path.name.lower().encode(errors="replace")
        if path.suffix.lower() in (".toml", *ldraw.MODEL_SUFFIXES) and name in text and path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and (name + b"/" in text or name + b"\\" in text):
            yield from _named_in(text, path)
