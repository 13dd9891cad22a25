"""The slow work that routes hand to a worker. Everything given and returned is pickled."""

from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from studwise import ldraw
from studwise.errors import Malformed
from studwise.formats import scenario
from studwise.formats.printing.paper import Paper
from studwise.formats.setting import read_setting
from studwise.ldraw.library import Library
from studwise.model.figure import Figure
from studwise.model.scene import Scene
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.server.cards import Imported
from studwise.server.workers import report

Files = dict[str, bytes]


def read_scene(files: Files, library: Library | None) -> tuple[Scene, Imported]:
    report(0.1, "Reading the model")
    model = ldraw.read_uploads(files, library)
    report(0.7, "Laying out the board")
    return scenario.scene_from_model(model), Imported(
        model.title, model.placements, dict(model.unknown), model.notes
    )


def read_game(files: Files, setting: Setting | None, library: Library | None) -> State:
    """From a scenario, or from a model with the files that it uses."""
    if not files:
        raise Malformed("Choose a scenario or a model file")
    report(0.1, "Reading the file")
    if len(files) == 1:
        ((name, data),) = files.items()
        return scenario.read_uploaded_scenario(data, name, setting, library)
    if any(PurePosixPath(name).suffix.lower() in (".toml", scenario.SCENARIO_SUFFIX) for name in files):
        return scenario.read_uploaded_scenario(
            _zipped(files), f"upload{scenario.SCENARIO_SUFFIX}", setting, library
        )
    return scenario.state_from_model(ldraw.read_uploads(files, library), setting or read_setting())


def _zipped(files: Files) -> bytes:
    """A scenario with its maps beside it is what an export holds."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def write_ldraw(scene: Scene) -> bytes:
    assert scene.board is not None
    return ldraw.write_model(sorted(scene.board.pieces.values()), scene.custom_parts, scene.name).encode()


def print_pages(what: str, figures: list[Figure], setting: Setting, paper: Paper) -> bytes:
    from studwise.formats.printing import cards, reference, sheets, strings

    if what == "sheets":
        return sheets.character_sheets(
            [figure.sheet for figure in figures if not figure.device], setting, paper
        )
    if what == "devices":
        return cards.device_cards(figures, setting, paper)
    return (reference.rules_reference if what == "rules" else strings.teleport_strings)(setting, paper)


def print_map(scene: Scene, paper: Paper, secrets: bool) -> bytes:
    from studwise.formats.printing.map_view import map_view

    return map_view(scene, paper, secrets)
