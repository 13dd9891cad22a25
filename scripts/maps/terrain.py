"""Raised ground and round towers, for the station and the castle alike."""

from math import hypot

from kit import AMBER, LONG_BRICKS, NOUGAT, ORANGE, SLATE, area, cells

from studwise.ldraw import masonry
from studwise.ldraw.bond import PLATES, TILES, bonded, mixed

FLOOR = 6
"""The height at which raised ground is walked on."""
BROAD_PLATES = {**PLATES, (8, 8): "41539", (16, 8): "92438"}


def edge(plan):
    return {(x, y) for x, y in plan if not area(x - 1, y - 1, 3, 3) <= plan}


def disc(x, y, radius):
    """The studs round the corner at `x`, `y`."""
    square = area(x - radius, y - radius, 2 * radius, 2 * radius)
    return {(east, north) for east, north in square if hypot(east + 0.5 - x, north + 0.5 - y) <= radius}


def inlay(site, plan, colour, smooth=True):
    """Lies flush with raised ground. What was laid first stays."""
    free = {(x, y) for x, y in plan if (x, y, FLOOR - 1) not in site.taken}
    site.add(bonded(free, FLOOR - 1, 1, colour, plates=TILES if smooth else PLATES))


def cobble(site, plan, colours):
    """An inlay of small stones."""
    free = {(x, y) for x, y in plan if (x, y, FLOOR - 1) not in site.taken}
    site.add(bonded(free, FLOOR - 1, 1, colours, plates={(1, 1): "3070b", (2, 1): "3069b", (2, 2): "3022"}))


def raise_ground(site, plan, top, sides):
    """Hollow, with a post under every large plate. Lay its inlays first."""
    site.add(bonded(edge(plan), 1, 3, sides, bricks=LONG_BRICKS))
    for plate in bonded(plan, FLOOR - 2, 1, sides, plates=BROAD_PLATES):
        site.add([plate])
        if not any((x, y, FLOOR - 3) in site.taken for x, y, _ in cells(plate)):
            site.put("3005", plate.x, plate.y, 1, SLATE)
    inlay(site, plan, top, smooth=False)


def courses(site, plan, h, *bands):
    """Walls in bands of a height and a colour, going round what is there. Gives the height of their top."""
    for height, colour in bands:
        near = [box for box in site.boxes if box.h < h + height and box.h + box.height > h]
        site.add(bonded(plan, h, height, colour, gaps=near))
        h += height
    return h


def ring(site, part, x, y, h, colour):
    """Four quarter-round parts that make a circle 8 studs across."""
    for turns, (east, north) in enumerate(((4, 0), (0, 0), (0, 4), (4, 4))):
        top = site.put(part, x + east, y + north, h, mixed(colour, x + east, y + north, h), turns)
    return top


def crates(site, *places):
    for number, (x, y) in enumerate(places):
        site.add(masonry.crate(x, y, FLOOR, (AMBER, NOUGAT, ORANGE)[number % 3]))
