"""When walking will not do: opening a door, smashing a wall, or building a way across."""

from collections.abc import Iterator
from math import ceil, hypot
from typing import NamedTuple

from studwise.board.board import Board
from studwise.board.boxes import overlap
from studwise.board.costs import Route
from studwise.board.gait import body
from studwise.board.pose import BRICK, TALL, Cell, Pose
from studwise.board.sight import Target, distance
from studwise.bots.footwork import Footwork
from studwise.bots.prowess import usual, usual_excess
from studwise.errors import Refused
from studwise.model.commands import Command
from studwise.model.commands.building import Build, StartSite
from studwise.model.commands.movement import UseDoor
from studwise.model.commands.smashing import Smash
from studwise.model.figure import Figure
from studwise.model.state import State
from studwise.model.value import replace
from studwise.rules.act import Act
from studwise.rules.building.sites import site_for
from studwise.rules.decide import forecast
from studwise.rules.movement.allowance import move
from studwise.rules.reaching import fixture_box, touch
from studwise.rules.smash.breakables import breakable

SIDESTEPS = (0, 3, -3, 6, -6)
"""How far to each side of the straight line a weak spot is looked for, in studs."""
MOST_TURNS = 8


class Shortcut(NamedTuple):
    cost: float
    """In Move, with each turn of work counted as a turn's walk."""
    place: Target
    work: Command


def legal(knowledge: State, command: Command) -> bool:
    """The rules' own word, for commands too rare to be worth judging by hand."""
    try:
        forecast(knowledge, command)
    except Refused:
        return False
    return True


def make_way(feet: Footwork, goal: Pose, walk: Route | None) -> Shortcut | None:
    """The best of the ways that need work, if it beats the walk."""
    crow = distance(feet.way.start, goal)
    if walk and walk.cost <= 1.5 * crow + 6:
        return None
    found = [*_by_doors(feet, goal), *_by_sites(feet, goal), *_through_walls(feet, goal)]
    if walk is None and not found:
        found = list(_by_building(feet, goal))
    best = min(found, key=lambda shortcut: shortcut.cost, default=None)
    return best if best and (walk is None or best.cost < walk.cost) else None


def take(feet: Footwork, shortcut: Shortcut) -> Command | None:
    if legal(feet.knowledge, shortcut.work):
        return shortcut.work
    return feet.along(feet.route_to(shortcut.place, touch(feet.knowledge.setting)))


def turns_to_gather(state: State, figure: Figure, skill: str, against: float, needed: int) -> int:
    return ceil(needed / max(0.01, usual_excess(usual(state.setting.code(figure.sheet, skill)) - against)))


def _route_on(feet: Footwork, board: Board, goal: Pose) -> Route | None:
    """The way that there would be on another board."""
    imagined = replace(feet.knowledge, scene=replace(feet.knowledge.scene, board=board))
    return Footwork(imagined, feet.figure).route_to(goal, touch(imagined.setting))


def _by_doors(feet: Footwork, goal: Pose) -> Iterator[Shortcut]:
    scene, board = feet.knowledge.scene, feet.way.board
    doors = [
        door for door in scene.fixtures.values() if door.kind == "door" and not (door.open or door.locked)
    ]
    leaves = [board.pieces[id_] for door in doors for id_ in door.pieces if id_ in board.pieces]
    route = leaves and _route_on(feet, board.changed(leaf._replace(solid=False) for leaf in leaves), goal)
    if not route:
        return
    frames = [(door, box) for door in doors if (box := fixture_box(scene, door))]
    for pose in route.poses:
        for door, box in frames:
            if overlap(body(pose, feet.way.gait), box):
                cost = route.cost + feet.knowledge.setting.movement.door
                yield Shortcut(cost, box, UseDoor(feet.figure.id, door.id))
                return


def _through_walls(feet: Footwork, goal: Pose) -> Iterator[Shortcut]:
    knowledge, figure, board = feet.knowledge, feet.figure, feet.way.board
    for sidestep in SIDESTEPS:
        line = (cell._replace(h=cell.h + TALL - BRICK) for cell in _line(feet.way.start, goal, sidestep))
        cell = next((cell for cell in line if board.solid(cell)), None)
        if cell is None:
            continue
        try:
            wall = breakable(knowledge, figure, cell)
        except Refused:
            continue
        cracks = [knowledge.scene.cracks.get(id_) for id_ in wall.pieces]
        if wall.thick or wall.clangs or wall.spot is None or any(crack and crack.clanged for crack in cracks):
            continue
        left = wall.body_points - wall.smash_damage
        turns = turns_to_gather(knowledge, figure, "smash", usual(wall.resistance.code()), left)
        route = _route_on(feet, board.changed(remove=wall.pieces), goal) if turns <= MOST_TURNS else None
        if route:
            yield Shortcut(route.cost + turns * move(knowledge, figure), wall.spot, Smash(figure.id, cell))
            return


def _by_sites(feet: Footwork, goal: Pose) -> Iterator[Shortcut]:
    """A way that the figure has begun to build."""
    knowledge, figure = feet.knowledge, feet.figure
    for site in knowledge.scene.sites.values():
        part = site.parts[0]
        affordable = part.lacking <= knowledge.stock.get(figure.side, 0)
        if site.structure and site.box and part.builder == figure.id and affordable:
            yield Shortcut(0, site.box, Build(figure.id, site.id))


def _by_building(feet: Footwork, goal: Pose) -> Iterator[Shortcut]:
    knowledge, figure, board, start = feet.knowledge, feet.figure, feet.way.board, feet.way.start
    stock = knowledge.stock.get(figure.side, 0)
    if not stock or any(site.side == figure.side for site in knowledge.scene.sites.values()):
        return
    line = _line(start, goal, 0)
    gap = next((cell for cell in line if _is_gap(board, cell)), None)
    cliff = next((cell for cell in line if board.solid(cell._replace(h=cell.h + TALL))), None)
    for key, blueprint in knowledge.setting.blueprints.items():
        at = {"bridge": gap, "ladder": cliff}.get(blueprint.structure or "")
        if at is None:
            continue
        command = StartSite(figure.id, key, at._replace(h=board.floor(at)) if at is gap else at)
        try:
            part = site_for(Act(knowledge, None), command).parts[0]
        except Refused:
            continue
        turns = turns_to_gather(knowledge, figure, "build", part.difficulty, part.cost)
        feasible = part.cost <= stock and turns <= MOST_TURNS
        if feasible and (route := _route_on(feet, board.changed(part.model), goal)):
            yield Shortcut(route.cost + turns * move(knowledge, figure), at, command)


def _is_gap(board: Board, cell: Cell) -> bool:
    if board.solid(cell):
        return False
    floor = cell._replace(h=board.floor(cell))
    return floor in board.hazards or cell.h - floor.h > TALL


def _line(start: Pose, goal: Pose, sidestep: int) -> list[Cell]:
    """The studs from one to the other at the first one's height, shifted to its right."""
    east, north = goal.x - start.x, goal.y - start.y
    length = hypot(east, north) or 1
    x, y = start.x + sidestep * north / length, start.y - sidestep * east / length
    steps = 2 * max(abs(east), abs(north), 1)
    studs = ((round(x + east * step / steps), round(y + north * step / steps)) for step in range(steps + 1))
    return [Cell(*stud, start.h) for stud in dict.fromkeys(studs)]
