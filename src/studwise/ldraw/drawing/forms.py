"""Our own shape for a part, from its title and the space that it takes."""

import re
from itertools import pairwise, product

import numpy as np

from studwise.board.pieces import Kind
from studwise.ldraw.drawing.bevels import STUD, Cut, bevelled, footing, valley
from studwise.ldraw.drawing.blocks import blocks
from studwise.ldraw.drawing.rounds import axis_of, rounded, shell, spoked
from studwise.ldraw.drawing.solids import X, Y, Z, box, carved, joined, spanned, turned
from studwise.ldraw.part import PartInfo
from studwise.ldraw.syntax import INHERITED, Floats

_BLACK, _MAGENTA, _CLEAR = 0, 0x2FF2BD6, 47
_BEVELLED = "^(Slope|Wedge|Wing|Windscreen|Roof)|^(Brick|Plate|Tile).*(out Corner|Facet|Angled|Curved Top)"


def own_shape(info: PartInfo) -> dict[int, Floats]:
    """Triangles by colour."""
    boxes = np.clip(info.space, info.bounds[0], info.bounds[1])
    if not len(boxes):
        return {INHERITED: box(info.bounds)}
    if re.match(r"(Window|Door).*(Glass|Complete)", info.title) and not re.search(
        "without Glass", info.title
    ):
        return _glazed(info.bounds, boxes)
    title = f"{info.title} Ladder" if info.kind is Kind.LADDER else info.title
    return {INHERITED: _form(title, info.bounds, boxes)}


def own_studs(info: PartInfo) -> Floats:
    """The catalogue leaves out the open studs on the overhang of an inverted slope."""
    if not re.match(r"Slope Brick \d+ \d x \d( x \d)? Inverted", info.title):
        return info.studs
    xs, zs = (np.arange(info.bounds[0, axis] + STUD / 2, info.bounds[1, axis], STUD) for axis in (X, Z))
    return np.array([(x, 0.0, z) for x, z in product(xs, zs)])


def unknown_shape() -> dict[int, Floats]:
    """A chequered cube that nobody takes for a brick."""
    cubes: dict[int, list[Floats]] = {_BLACK: [], _MAGENTA: []}
    for corner in product((0, 1), repeat=3):
        low = (np.array(corner) - 1.0) * 10
        cubes[_MAGENTA if sum(corner) % 2 else _BLACK].append(box(np.array([low, low + 10])))
    return {colour: joined(each) for colour, each in cubes.items()}


def _form(title: str, bounds: Floats, boxes: Floats) -> Floats:
    def says(pattern: str) -> bool:
        return re.search(pattern, title) is not None

    size = np.sort(bounds[1] - bounds[0])
    if says("^Plate.*Ladder"):
        plates = boxes[boxes[:, 1, Z] > 0].clip((-np.inf, -np.inf, -STUD / 2))
        return joined([_ladder(bounds, bounds[0, Z] + 4), blocks(plates)])
    if says("Ladder") and size[0] < size[1] * 0.6:
        thin, _, long = np.argsort(bounds[1] - bounds[0])
        return _ladder(bounds, boxes[np.argmax(boxes[:, 1, long] - boxes[:, 0, long]), :, thin].mean())
    if says("^Wheel.*Spoke") and size[2] - size[1] < 2:
        return spoked(bounds)
    slender = size[1] <= 16 and says(r"^(Bar [\d.]+L|Cylinder|Antenna|Technic Pin)|Hose|String|Rope")
    axis = axis_of(bounds, boxes, surely=slender or says("^Plant Tree|^Cone"))
    if axis is not None:
        tapering = says("Cone|Dish|Dome|Hemisphere|Tree|Roof")
        return rounded(bounds, boxes, axis, tapering=tapering, hollow=says("^Tyre"))
    if len(boxes) == 1:
        return blocks(boxes)
    if says(r"^(Brick|Plate|Tile) [\d x]+ Corner$"):
        return blocks(np.array(footing(bounds, boxes, inverted=False)))
    if says("^Arch"):
        return _arch(bounds, boxes)
    if says("^Fence Lattice"):
        return _lattice(bounds)
    if says(r"^Brick 1 x \d Log"):
        return _logs(bounds)
    if says(r"^Slope Brick \d+ (\d) x \1.* Double Concave$") and not says("Inverted"):
        return valley(bounds)
    if says("^(Panel|Brick).* Corner Round") and _is_open_corner(bounds, boxes):
        return shell(bounds, STUD if says("^Brick") else 6)
    if says(_BEVELLED) and not says("Open Cent"):
        side: Cut = "round" if says("Curved Top") else "bowed" if says("Curved") else "straight"
        return bevelled(bounds, boxes, side, "straight", inverted=says("Inverted"))
    if says(r"^(Brick|Plate|Tile) [\d x]+(with [\d x]+)?(Corner Round|Round Corner|with Round Ends?)"):
        return bevelled(bounds, boxes, "round", "round", inverted=False)
    return blocks(boxes)


def _is_open_corner(bounds: Floats, boxes: Floats) -> bool:
    """Whether it curves round the origin, from +X to −Z, and keeps clear of it."""
    nearest = np.hypot(boxes[:, 0, X], boxes[:, 1, Z]).min()
    return bool(bounds[0, X] == bounds[1, Z] == 0 and nearest > STUD / 2)


def _ladder(bounds: Floats, plane: float) -> Floats:
    """Two rails and their rungs, lying at `plane` along its thinnest side."""
    thin, wide, long = np.argsort(bounds[1] - bounds[0])

    def bar(axis: int, middle: float, half: float) -> Floats:
        found = bounds.copy()
        found[:, axis] = middle - half, middle + half
        found[:, thin] = plane - half, plane + half
        return found

    rails = [bar(wide, side, 4) for side in bounds[:, wide] + (4, -4)]
    rungs = [bar(long, place, 2.5) for place in np.arange(bounds[0, long] + 10, bounds[1, long] - 4, STUD)]
    return blocks(np.array(rails + rungs))


def _lengthwise(bounds: Floats) -> int:
    size = bounds[1] - bounds[0]
    return X if size[X] >= size[Z] else Z


def _arch(bounds: Floats, boxes: Floats) -> Floats:
    """The outline from the side, with its small steps joined into curves."""
    along = _lengthwise(bounds)
    places = np.unique(boxes[..., along])
    columns = []
    for start, end in pairwise(places):
        over = boxes[(boxes[:, 0, along] < end) & (boxes[:, 1, along] > start)]
        columns.append((over[:, 0, Y].min(initial=bounds[1, Y]), over[:, 1, Y].max(initial=bounds[0, Y])))
    stations = [(places[0], *columns[0])]
    for place, (before, after) in zip(places[1:-1], pairwise(columns), strict=True):
        steps = np.abs(np.subtract(after, before))
        thinner = (max(before[0], after[0]), min(before[1], after[1]))
        square = (steps > 16) | (False, bounds[1, Y] in (before[1], after[1]))
        if steps.any():
            stations += [(place, *np.where(square, column, thinner)) for column in (before, after)]
    return spanned(np.array([*stations, (places[-1], *columns[-1])]), along, bounds[:, Z - along])


def _lattice(bounds: Floats) -> Floats:
    (west, top, south), (east, bottom, north) = bounds
    mesh = np.array([[west, top, south + 1], [east, bottom - 8, south + 4]])
    frame = [
        [[west, bottom - 8, south], [east, bottom, north]],
        [[west, top, south], [east, top + 4, south + 6]],
        [[west, top, south], [west + 4, bottom, south + 6]],
        [[east - 4, top, south], [east, bottom, south + 6]],
    ]
    slats = [
        carved(mesh, [(normal, offset + 2.1), (-normal, 2.1 - offset)])
        for normal in (np.array([1.0, 1, 0]), np.array([-1.0, 1, 0]))
        for offset in np.arange(west + top, east + bottom - 8, 40 / 3)
    ]
    return joined([blocks(np.array(frame)), *slats])


def _logs(bounds: Floats) -> Floats:
    top, bottom = bounds[:, Y]
    outline = [(0, top), (10, top), (10, bottom), (0, bottom)]
    middles = np.arange(bounds[0, X] + STUD / 2, bounds[1, X], STUD)
    web = box(bounds + np.array([[10, 0.1, 5], [-10, -0.1, -5]]))
    return joined([web, *(turned(outline, Y, np.array([x, 0, 0])) for x in middles)])


def _glazed(bounds: Floats, boxes: Floats) -> dict[int, Floats]:
    """A frame round a pane. The catalogue does not know where the glass ends, so it is 5 units in."""
    along = _lengthwise(bounds)
    opening = bounds.copy()
    opening[:, [along, Y]] += [[5], [-5]]
    frame = []
    for axis, end in product((along, Y), (0, 1)):
        bar = bounds.copy()
        bar[1 - end, axis] = opening[end, axis]
        frame.append(
            np.clip(boxes, bar[0], bar[1])[(boxes[:, end, axis] - opening[end, axis]) * (end - 0.5) > 0]
        )
    middle = opening.mean(axis=0)
    panes = boxes[((boxes[:, 0] <= middle) & (boxes[:, 1] >= middle))[:, [along, Y]].all(axis=1)]
    if not len(panes):
        return {INHERITED: blocks(boxes)}
    opening[:, Z - along] = panes[0, :, Z - along].mean() + np.array([-1, 1])
    return {INHERITED: blocks(np.concatenate(frame)), _CLEAR: box(opening)}
