"""The slow work that routes hand to a worker. Everything given and returned is pickled."""

from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile

from studwise import ldraw
from studwise.board.packing import pack
from studwise.board.pieces import Kind
from studwise.board.teleports import teleport_tiles
from studwise.bots import Report, simulate
from studwise.errors import Malformed
from studwise.formats import scenario
from studwise.formats.printing.paper import Paper
from studwise.formats.setting import read_setting
from studwise.ldraw.library import Library
from studwise.model.figure import Figure
from studwise.model.scene import Scene
from studwise.model.setting import Setting
from studwise.model.state import State
from studwise.server.cards import Imported, PackedPieces, Trial
from studwise.server.workers import report

Files = dict[str, bytes]


def get_ready() -> None:
    """Load all that an import needs, by importing a custom part of one triangle."""
    read_scene({"part.dat": b"3 16 0 0 0 40 0 0 0 -24 40"}, None)


def read_scene(files: Files, library: Library | None) -> tuple[Scene, Imported]:
    report(0.1, "Reading the model")
    model = ldraw.read_uploads(files, library)
    report(0.7, "Laying out the board")
    _ = model.board.text  # Made here, so that writing it in the journal holds up no move.
    return scenario.scene_from_model(model), _imported(model)


def _imported(model: "ldraw.Model") -> Imported:
    ladders = sum(piece.shape.kind is Kind.LADDER for piece in model.pieces)
    found = len(model.doors), ladders, len(teleport_tiles(model.board))
    return Imported(model.title, model.placements, dict(model.unknown), model.notes, model.size, *found)


def read_game(
    files: Files, setting: Setting | None, library: Library | None
) -> tuple[State, Imported | None]:
    """From a scenario, or from a model with the files that it uses."""
    if not files:
        raise Malformed("Choose a scenario or a model file")
    report(0.1, "Reading the file")
    suffixes = {PurePosixPath(name).suffix.lower() for name in files}
    if len(files) == 1 and suffixes.isdisjoint(ldraw.MODEL_SUFFIXES):
        ((name, data),) = files.items()
        return scenario.read_uploaded_scenario(data, name, setting, library), None
    if suffixes & {".toml", scenario.SCENARIO_SUFFIX}:
        name = f"upload{scenario.SCENARIO_SUFFIX}"
        return scenario.read_uploaded_scenario(_zipped(files), name, setting, library), None
    model = ldraw.read_uploads(files, library)
    report(0.7, "Laying out the board")
    return scenario.state_from_model(model, setting or read_setting()), _imported(model)


def first_map(adventure: str) -> PackedPieces:
    """Turned about, since a model's picture is taken from the north."""
    board = scenario.read_scenario(adventure).scene.board
    return PackedPieces(**pack(ldraw.turned(list(board.pieces.values()), 2) if board else ()))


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


def try_fight(state: State, trial: Trial) -> Report:
    def progress(done: int) -> None:
        report(done / trial.runs, f"{done:,} of {trial.runs:,} fights")

    return simulate(state, trial.runs, trial.seed, from_starts=trial.from_starts, progress=progress)
