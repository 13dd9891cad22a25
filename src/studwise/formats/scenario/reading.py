"""A scenario's TOML file, into the state that a game starts from."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from studwise import ldraw
from studwise.board.gait import Crowd
from studwise.board.places import nearest_free, room
from studwise.errors import Refused
from studwise.formats.scenario.cast import figure_from
from studwise.formats.scenario.files import Files
from studwise.formats.scenario.keys import At, Table, keys_of, with_nones
from studwise.formats.scenario.scenes import SCENE_KEYS, scene_from
from studwise.formats.scenario.story import check_story
from studwise.formats.setting import DEFAULT_SETTING, read_setting, setting_from
from studwise.formats.toml import did_you_mean, read_table
from studwise.ldraw.names import title_from
from studwise.model.figure import HEROES, Figure
from studwise.model.scene import Scene
from studwise.model.setting import Setting
from studwise.model.state import MOST_SCENES, Shelved, State
from studwise.model.value import Count, replace
from studwise.rules.exploring import first_look
from studwise.rules.workshop.layouts import starts_before

if TYPE_CHECKING:
    from studwise.ldraw.library import Library

VERSION = 1
MOST_FIGURES = 1000
"""In each scene."""

IN_SCENES = ("scene", "figures", "shelf")
"""The fields of a state that a file keeps under `scenes`."""
_KEYS = (*(key for key in keys_of(State) if key not in IN_SCENES), "version", "heroes", "start", "scenes")
_SCENE_KEYS = (*SCENE_KEYS, "foes", "figures")
_IN_A_SCENE = dict.fromkeys(_SCENE_KEYS, "it belongs under a heading such as [scenes.vault]") | {
    "name": "a scenario has a title"
}
_AT_THE_TOP = dict.fromkeys(_KEYS, "it belongs at the top of the file, above the first [heading]") | {
    "title": "a scene has a name, and the scenario's title goes at the top of the file"
}


def state_from_files(files: Files, setting: Setting | None, library: "Library | str | Path | None") -> State:
    at = At(files.label(files.main))
    try:
        table = with_nones(read_table(files.read(files.main), at.file))
    except RecursionError:
        raise at.mistake("lists or tables are nested too deeply") from None
    if (at / "version").read(table.pop("version", VERSION), int) > VERSION:
        raise at.mistake("this scenario is from a newer Studwise; update to open it")
    at = At(at.file, exported=(at / "exported").read(table.pop("exported", False), bool))
    if not table:
        raise at.mistake('the file is empty; begin with: title = "My adventure"')
    table = {"title": title_from(files.main)[:80], **at.table(table, _KEYS, _IN_A_SCENE)}
    named = table.pop("setting", DEFAULT_SETTING)
    setting = setting or _setting(named, files, at / "setting")
    scenes = _scenes(
        table.pop("scenes", None) or {"start": {"name": table["title"]}},
        setting,
        files,
        library,
        at / "scenes",
    )

    start = (at / "start").read(table.pop("start", next(iter(scenes))), str)
    if start not in scenes:
        raise (at / "start").mistake(f"there is no scene {start[:60]!r}" + did_you_mean(start, scenes))
    first = scenes.pop(start)
    figures = _with_heroes(table.pop("heroes", list(setting.heroes)), setting, first, at / "heroes")
    stock = table.get("stock", setting.hero.stock)
    table["stock"] = (at / "stock").read(
        stock if isinstance(stock, dict) else {HEROES: stock}, dict[str, Count]
    )
    state = at.read(
        table | {"setting": setting, "scene": first.scene, "figures": figures, "shelf": scenes}, State
    )
    if state.encounter and not {*state.encounter.order} <= figures.keys():
        raise (at / "encounter").mistake("it names a figure that is not in the first scene")
    if not at.exported:
        check_story(state, at)
        (at / "stock").table(state.stock, state.sides)
    return first_look(state)


def new_game(title: str, setting: Setting, scene: Scene) -> State:
    """The setting's heroes in one scene."""
    heroes = _with_heroes(list(setting.heroes), setting, Shelved(scene), At(title))
    return State(title, setting, scene, heroes, stock={HEROES: setting.hero.stock})


def _setting(data: Any, files: Files, at: At) -> Setting:
    if isinstance(data, dict):
        return setting_from(data, f"{at.file}: setting")
    written = at.read(data, str)
    if not written.lower().endswith(".toml"):
        return setting_from({"extends": written}, f"{at.file}: setting")
    name = files.find(written, at)
    return read_setting(files.read(name), files.label(name))


def _scenes(
    data: Any, setting: Setting, files: Files, library: "Library | str | Path | None", at: At
) -> dict[str, Shelved]:
    tables = at.table(data)
    if len(tables) > MOST_SCENES:
        raise at.mistake(f"a scenario can have at most {MOST_SCENES} scenes")

    @cache
    def model(name: str) -> "ldraw.Model":
        return files.model(name, library)

    scenes = {}
    for id_, entry in tables.items():
        table = (at / id_).table(entry, _SCENE_KEYS, _AT_THE_TOP)
        cast = {group: table.pop(group, []) for group in ("foes", "figures")}
        try:
            scene = scene_from(
                id_, table, setting, at / id_, lambda written, here: model(files.find(written, here))
            )
        except Refused as refusal:
            raise (at / id_).mistake(refusal.reason) from None
        scenes[id_] = Shelved(scene, _figures(cast, setting, scene, {}, at / id_))
    return scenes


def _figures(
    cast: Table, setting: Setting, scene: Scene, others: dict[str, Figure], at: At
) -> dict[str, Figure]:
    figures: dict[str, Figure] = {}
    taken = set(others)
    stood_on = {spot: other.name for other in others.values() for spot in _spots(other)}
    for group, entries in cast.items():
        for here, entry in (at / group).each(entries):
            if len(taken) >= MOST_FIGURES:
                raise here.mistake(f"a scene can have at most {MOST_FIGURES:,} figures")
            figure = figure_from(entry, group, setting, scene.board, taken, here)
            for spot in _spots(figure):
                if spot in stood_on and not at.exported:
                    raise (here / "pose").mistake(f"{stood_on[spot]} stands here already, on 2 × 1 studs")
                stood_on[spot] = figure.name
            figures[figure.id] = figure
            taken.add(figure.id)
    return figures


def _spots(figure: Figure) -> list[tuple[int, int, int]]:
    pose = figure.pose
    return [(*stud, pose.h) for stud in pose.feet] if pose and not figure.aboard else []


def _with_heroes(data: Any, setting: Setting, first: Shelved, at: At) -> dict[str, Figure]:
    """Each hero without a pose takes the next free starting spot, or stands near the first."""
    scene, board = first.scene, first.scene.board
    figures = _figures({"heroes": data}, setting, scene, first.figures, At(at.file, exported=at.exported))
    for hero in figures.values():
        if board is None or hero.pose:
            continue
        crowd = Crowd(tuple(other.pose for other in (figures | first.figures).values() if other.pose))
        starts = scene.starts or starts_before(board)
        free = (start for start in starts if room(board, start, crowd=crowd))
        pose = next(free, None) or nearest_free(board, starts[0], crowd=crowd)
        if pose is None:
            raise at.mistake(f"there is no room for {hero.name} near the starting spots")
        figures[hero.id] = replace(hero, pose=pose)
    return figures | first.figures
