"""Painting hazards and traps (G3), and taking up what an imported model suggests."""

from collections.abc import Collection

from studwise.board.boxes import around, studs_of
from studwise.board.pieces import Box
from studwise.board.places import nearest_free
from studwise.board.pose import Cell
from studwise.errors import Refused
from studwise.model.commands import workshop
from studwise.model.events.figures import FigureSet
from studwise.model.events.scenery import HazardSet
from studwise.model.events.workshop import SuggestionsSet
from studwise.model.figure import Figure
from studwise.model.scene import Hazard, Suggested
from studwise.model.value import replace, without
from studwise.rules.act import Act, rule
from studwise.rules.characters.roster import free_name
from studwise.rules.movement.routing import crowd_of
from studwise.rules.naming import new_id
from studwise.rules.smash.stock import ids_in_use
from studwise.rules.workshop.editing import dragged, make_way, on_table, set_hazard_cells

UNEVEN = 2
"""Paint covers surfaces this many plates above and below where the drag began."""
MOST_STUDS = 256 * 256


@rule(workshop.PaintHazard)
def paint_hazard(act: Act, command: workshop.PaintHazard) -> None:
    cells = _surfaces(act, command.start, command.end)
    if not cells:
        raise Refused("There is no surface there to paint", "G3")
    if command.into is None:
        hazard = Hazard.usual(new_id(command.kind, ids_in_use(act.state), min(cells)), command.kind, cells)
    else:
        hazard = _hazard(act, command.into)
    _paint(act, replace(hazard, cells=hazard.cells | cells))


@rule(workshop.EraseHazard)
def erase_hazard(act: Act, command: workshop.EraseHazard) -> None:
    cells = _surfaces(act, command.start, command.end)
    if all(hazard.cells.isdisjoint(cells) for hazard in act.state.scene.hazards.values()):
        raise Refused("Nothing is painted there")
    _wipe(act, cells)


@rule(workshop.EditHazard)
def edit_hazard(act: Act, command: workshop.EditHazard) -> None:
    _hazard(act, command.hazard.id)
    for cell in command.hazard.cells:
        on_table(act.board, cell)
    _paint(act, command.hazard)


@rule(workshop.RemoveHazard)
def remove_hazard(act: Act, command: workshop.RemoveHazard) -> None:
    set_hazard_cells(act, _hazard(act, command.id).id, frozenset())


@rule(workshop.AcceptSuggestions)
def accept_suggestions(act: Act, command: workshop.AcceptSuggestions) -> None:
    scene = act.state.scene
    ids = _suggested(act, command.ids)
    for id_, liquid in scene.suggested_hazards.items():
        if id_ in ids:
            _paint(act, replace(liquid, id=new_id(id_, ids_in_use(act.state))))
    figures = [suggested for id_, suggested in scene.suggested_figures.items() if id_ in ids]
    for suggested in figures:
        _bring_to_life(act, suggested, command, one_of_many=len(figures) > 1)
    act.do(workshop.DismissSuggestions(command.ids))


@rule(workshop.DismissSuggestions)
def dismiss_suggestions(act: Act, command: workshop.DismissSuggestions) -> None:
    scene, ids = act.state.scene, _suggested(act, command.ids)
    act.emit(SuggestionsSet(without(scene.suggested_figures, *ids), without(scene.suggested_hazards, *ids)))


def _bring_to_life(
    act: Act, suggested: Suggested, command: workshop.AcceptSuggestions, one_of_many: bool
) -> None:
    sheet = act.setting.foes.get(command.like or next(iter(act.setting.foes), ""))
    if sheet is None:
        raise Refused("The setting has no such foe to give these figures their dice")
    id_ = new_id(sheet.name, ids_in_use(act.state), suggested.pose)
    name = free_name(act.state, sheet.name, one_of_many)
    figure = Figure(id_, replace(sheet, name=name, look=suggested.look), command.side)
    pose = nearest_free(act.board, suggested.pose, crowd=crowd_of(act.state, figure), within=32)
    if pose is None:
        raise Refused("One of those figures has nowhere to stand nearby: dismiss it", "M1")
    act.emit(FigureSet(replace(figure, pose=pose)))


def _suggested(act: Act, ids: Collection[str] | None) -> set[str]:
    scene = act.state.scene
    found = {id_ for id_ in (*scene.suggested_figures, *scene.suggested_hazards) if ids is None or id_ in ids}
    if not found:
        raise Refused("The model suggests nothing of the kind")
    return found


def _paint(act: Act, hazard: Hazard) -> None:
    """A surface is one hazard at most, so new paint covers old."""
    _wipe(act, hazard.cells, sparing=hazard.id)
    act.emit(HazardSet(hazard.id, hazard))
    if hazard.cells:
        make_way(act, around(Box(*cell, 1, 1, 1) for cell in hazard.cells))


def _wipe(act: Act, cells: frozenset[Cell], sparing: str | None = None) -> None:
    for hazard in act.state.scene.hazards.values():
        if hazard.id != sparing and not hazard.cells.isdisjoint(cells):
            set_hazard_cells(act, hazard.id, hazard.cells - cells)


def _surfaces(act: Act, start: Cell, end: Cell) -> frozenset[Cell]:
    board = act.board
    plan = dragged(board, start, end)
    if plan.width * plan.depth > MOST_STUDS:
        raise Refused(f"One stroke can paint at most {MOST_STUDS:,} studs")
    cells = (Cell(x, y, h) for x, y in studs_of(plan) for h in board.surfaces(x, y))
    return frozenset(cell for cell in cells if abs(cell.h - start.h) <= UNEVEN)


def _hazard(act: Act, id_: str) -> Hazard:
    if id_ not in act.state.scene.hazards:
        raise Refused("There is no such hazard here")
    return act.state.scene.hazards[id_]
