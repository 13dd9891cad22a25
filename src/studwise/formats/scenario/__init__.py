"""Scenarios: readable TOML beside LDraw maps, in a folder or packed as one file."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from studwise import ldraw
from studwise.errors import Malformed
from studwise.formats.scenario.export import export_scenario
from studwise.formats.scenario.files import MAIN_FILE, MOST_BYTES, Files, Folder, Packed, unzipped
from studwise.formats.scenario.models import scene_from_model
from studwise.formats.scenario.reading import new_game, state_from_files
from studwise.formats.setting import DEFAULT_SETTING, read_setting
from studwise.formats.toml import did_you_mean, read_table
from studwise.model.commands.workshop import Ground
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.rules.workshop.layouts import new_scene

if TYPE_CHECKING:
    from studwise.ldraw.library import Library

__all__ = [
    "DEFAULT_SCENARIO",
    "SCENARIO_SUFFIX",
    "Shipped",
    "blank_scenario",
    "export_scenario",
    "read_scenario",
    "read_uploaded_scenario",
    "scene_from_model",
    "shipped_scenarios",
    "state_from_model",
]

DEFAULT_SCENARIO = "scrapyard"
SCENARIO_SUFFIX = ".studwise"

_SHIPPED = Path(__file__).parents[2] / "content" / "scenarios"


class Shipped(NamedTuple):
    name: str
    title: str
    blurb: str


def shipped_scenarios() -> list[Shipped]:
    tables = {name: read_table(_SHIPPED / name / MAIN_FILE, name) for name in _shipped_names()}
    return [Shipped(name, table["title"], table["blurb"]) for name, table in tables.items()]


def read_scenario(
    name_or_path: str | Path = DEFAULT_SCENARIO,
    setting: Setting | str | Path | None = None,
    library: "Library | str | Path | None" = None,
) -> State:
    """A shipped scenario, a folder or its TOML file, an export, or a bare model.

    A `setting` is played in place of the scenario's own.
    """
    path = _SHIPPED / name_or_path if name_or_path in _shipped_names() else Path(name_or_path)
    if not path.exists():
        nearest = "" if path.suffix else did_you_mean(path.name, _shipped_names())
        raise Malformed(f"There is no scenario or file called {name_or_path}{nearest}")
    if path.is_dir():
        return state_from_files(Folder(path), _setting(setting), library)
    if path.suffix.lower() in ldraw.MODEL_SUFFIXES:
        return state_from_model(ldraw.read_model(path, library), _setting(setting) or read_setting())
    if path.suffix.lower() == ".toml":
        return state_from_files(Folder(path.parent, path.name), _setting(setting), library)
    with path.open("rb") as file:
        return read_uploaded_scenario(file.read(MOST_BYTES + 1), str(path), setting, library)


def read_uploaded_scenario(
    data: bytes,
    name: str,
    setting: Setting | str | Path | None = None,
    library: "Library | str | Path | None" = None,
) -> State:
    """An export, a TOML file that needs no other, or a bare model. It can name no file on this machine."""
    suffix = Path(name).suffix.lower()
    if suffix in ldraw.MODEL_SUFFIXES:
        return state_from_model(ldraw.read_upload(data, name, library), _setting(setting) or read_setting())
    files: Files = Packed({name: data}, name) if suffix == ".toml" else unzipped(data, name)
    return state_from_files(files, _setting(setting), library)


def state_from_model(model: "ldraw.Model", setting: Setting) -> State:
    """One scene, with the setting's heroes on the table before the model's south edge."""
    scene = scene_from_model(model)
    return new_game(scene.name, setting, scene)


def blank_scenario(title: str, ground: Ground | None, setting: Setting | str | Path | None = None) -> State:
    """One new scene, with the setting's heroes in it."""
    return new_game(title, _setting(setting) or read_setting(DEFAULT_SETTING), new_scene(title, ground))


def _shipped_names() -> list[str]:
    names = (file.parent.name for file in _SHIPPED.glob(f"*/{MAIN_FILE}"))
    return sorted(names, key=lambda name: (name != DEFAULT_SCENARIO, name))


def _setting(setting: Setting | str | Path | None) -> Setting | None:
    return read_setting(setting) if isinstance(setting, str | Path) else setting
