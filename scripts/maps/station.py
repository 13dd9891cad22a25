"""Builds the station's three maps. Run: python scripts/maps/station.py

    the dock                    the decks                       the lantern
customs | cargo   airlock   greenhouse | dormitory, lift     shed       lighthouse
shuttle | hall     button   lobby | playroom | freezer       (space)  == shutter ==
                                                                 the roof
"""

from itertools import product

from hull import (
    aerial,
    beacon,
    bed,
    bulkhead,
    console,
    hatch,
    lighthouse,
    rail,
    solar_wing,
    space,
    stars,
    tank,
    window,
)
from junk import drum, stripes, weed
from kit import (
    AMBER,
    AZURE,
    BLACK,
    BLUE,
    BROWN,
    CLEAR_BLUE,
    CLEAR_GREEN,
    CLEAR_ORANGE,
    CLEAR_PURPLE,
    CLEAR_RED,
    CLEAR_YELLOW,
    DARK_TAN,
    EAST,
    GREEN,
    GREY,
    LEAF,
    LIME,
    NAVY,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAGE,
    SKY,
    SLATE,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    area,
)
from terrain import FLOOR, courses, crates, disc, edge, inlay, raise_ground

from studwise.ldraw import masonry

TOYS = (RED, YELLOW, BLUE, GREEN, PINK, ORANGE)


def shuttle(site, x, y):
    """10 × 14 studs, with its nose to the south."""
    for east, north in (4, 2), (1, 9), (7, 9):
        site.put("3941", x + east, y + north, FLOOR, SLATE)
    h = FLOOR + 3
    site.add(masonry.floor(x + 3, y, h, 4, 13, SLATE))
    for east, tip in (0, 0), (7, 9):
        site.add(masonry.floor(x + east, y + 7, h, 3, 5, WHITE))
        site.put("61678", x + tip, y + 7, h + 1, RED)
        site.put("93606", x + east + (east == 0), y + 6, h + 1, WHITE)
        site.stack(x + east + (east == 0), y + 10, h + 1, ("3941", SLATE), ("553", CLEAR_ORANGE))
    for east, colour in enumerate((WHITE, RED, RED, WHITE)):
        site.put("61678", x + 3 + east, y, h + 1, colour)
    site.add(masonry.block(x + 3, y + 4, h + 1, 4, 9, 3, WHITE))
    site.put("3823", x + 3, y + 4, h + 4, CLEAR_BLUE)
    courses(site, area(x + 3, y + 6, 4, 7), h + 4, (1, RED), (5, WHITE))
    site.add(masonry.floor(x + 3, y + 5, h + 10, 4, 8, WHITE))
    site.put("88930", x + 3, y + 5, h + 11, RED)
    site.put("3298", x + 4, y + 9, h + 11, RED)
    site.put("3039", x + 4, y + 11, h + 14, WHITE)
    site.put("3004", x + 4, y + 12, h + 11, RED)


def customs(site):
    site.add(masonry.block(5, 23, FLOOR, 8, 2, 4, TEAL))
    site.add(masonry.floor(5, 23, FLOOR + 4, 8, 2, WHITE))
    for x, forms in (5, 5), (7, 2), (11, 7):
        site.stack(x, 23, FLOOR + 5, *[("3023", (WHITE, YELLOW)[form % 2]) for form in range(forms)])
    site.stack(10, 24, FLOOR + 5, ("6141", RED), ("4589", BLACK))
    site.put("3941", 18, 24, FLOOR, ORANGE)
    weed(site, 18, 24, FLOOR + 3, PINK)
    aerial(site, 2, 24, FLOOR)


def dock():
    site = space(48, 32, seed=1)
    deck = area(1, 1, 32, 27) | area(33, 10, 14, 18) | area(35, 28, 10, 4)
    inlay(site, disc(8, 9, 7) - disc(8, 9, 6), YELLOW)
    inlay(site, disc(8, 9, 6), SLATE)
    for x in 20, 22:
        stripes(site, x, 17, FLOOR - 1, 6, turns=1)
    stripes(site, 33, 10, FLOOR - 1, 14)
    inlay(site, area(15, 2, 4, 20) | area(19, 18, 23, 4) | area(38, 22, 4, 10), AZURE)
    inlay(site, area(1, 19, 20, 8), SAGE, smooth=False)
    raise_ground(site, deck, GREY, NAVY)
    raise_ground(site, area(40, 1, 4, 3), SLATE, NAVY)
    site.stack(
        41, 1, FLOOR, ("3941", YELLOW), ("3941", BLACK), ("3941", YELLOW), ("4032a", WHITE), ("553", RED)
    )

    hatch(site, 21, 17, TEAL, northward=True)
    hatch(site, 37, 27, YELLOW)
    for x in 3, 9, 15, 24, 30:
        window(site, x, 27)
    bulkhead(site, area(21, 1, 1, 27) | area(1, 27, 46, 1) | (edge(area(35, 27, 10, 5)) - area(36, 27, 8, 1)))
    shuttle(site, 3, 2)
    customs(site)
    for x, y in (1, 1), (20, 1), (1, 17), (32, 1), (46, 10):
        beacon(site, x, y)
    rail(site, 23, 1, 8)
    rail(site, 46, 11, 16, northward=True)
    crates(site, (24, 4), (27, 3), (24, 10))
    tank(site, 22, 23, CLEAR_GREEN)
    console(site, 32, 24, LIME)
    drum(site, 27, 25, FLOOR, RED)
    drum(site, 30, 14, FLOOR, TEAL)
    drum(site, 44, 25, FLOOR, AMBER)
    stars(site, 48, 32)
    return site


def lobby(site):
    for y in 8, 11, 14:
        site.put("4079", 2, y, FLOOR, ORANGE, EAST)
    console(site, 12, 19, TEAL)
    for x in 2, 14:
        beacon(site, x, 2, CLEAR_BLUE)


def playroom(site):
    for x, y, bricks in (18, 19, 4), (20, 20, 2), (28, 19, 3), (29, 3, 2), (18, 3, 1):
        site.stack(x, y, FLOOR, *[("3003", site.random.choice(TOYS)) for _ in range(bricks)], ("3043", RED))
    site.stack(24, 18, FLOOR, ("3943b", SLATE))
    site.stack(25, 19, FLOOR + 6, ("4032a", RED), ("3941", WHITE), ("3942c", RED))
    site.stack(23, 2, FLOOR, ("3001", PURPLE), ("88930", YELLOW))  # The toy box.


def freezer(site):
    site.stack(33, 18, FLOOR, ("87081", TAN), ("87081", TAN), ("60474", WHITE), ("86500", PINK))
    for x, flavour in (39, BROWN), (41, LIME), (44, YELLOW):
        site.stack(x, 2, FLOOR, ("3941", TAN), ("4032a", WHITE), ("553", flavour))
    for x, y, bricks in (34, 2, 2), (36, 3, 1), (44, 8, 3), (44, 10, 1):
        site.stack(x, y, FLOOR, *[("3003", CLEAR_BLUE)] * bricks, ("3022", WHITE))


def greenhouse(site):
    for x, y, width, depth in (2, 30, 3, 15), (12, 30, 3, 15):
        site.add(masonry.block(x, y, FLOOR, width, depth, 3, BROWN))
        for north in range(y + 1, y + 11, 3):
            weed(site, x + 1, north, FLOOR + 3, site.random.choice(TOYS))
        site.put("2435", x, y + 12, FLOOR + 3, LEAF)
    site.stack(6, 41, FLOOR, ("60474", ORANGE), ("87081", ORANGE), ("86500", ORANGE))
    crates(site, (2, 26), (13, 26))


def dormitory(site):
    for x, blanket in (18, RED), (23, YELLOW), (28, LIME):
        bed(site, x, 40, blanket)
        site.stack(x + 3, 45, FLOOR, ("3005", WHITE), ("3062b", CLEAR_YELLOW), ("4589", blanket))
    bed(site, 31, 29, PINK)
    tank(site, 17, 24, CLEAR_PURPLE, 2)
    # The lift.
    for x, y in (37, 45), (44, 45), (37, 39), (44, 39):
        site.stack(x, y, FLOOR, ("14716", YELLOW), ("3062b", CLEAR_GREEN), ("3005", YELLOW))
    site.add(masonry.room(37, 39, FLOOR + 15, 8, 7, 1, ORANGE, doorways=()))
    console(site, 34, 43, YELLOW)


def decks():
    """Its furniture is lower than its walls, so that nothing shows above the fog."""
    site = space(48, 48, seed=2)
    inlay(site, disc(8, 12, 2), YELLOW)
    inlay(site, disc(8, 12, 4), NAVY)
    for number, (x, y) in enumerate(product(range(19, 30, 3), range(7, 16, 3))):
        inlay(site, area(x, y, 3, 3), TOYS[number % 5], smooth=False)
    inlay(site, area(17, 1, 15, 22), TAN, smooth=False)
    inlay(site, area(37, 6, 6, 10), (SKY, SKY, AZURE))
    inlay(site, area(33, 1, 14, 22), WHITE, smooth=False)
    inlay(site, area(6, 24, 5, 16), (TAN, DARK_TAN))
    inlay(site, area(1, 24, 15, 23), GREEN, smooth=False)
    inlay(site, area(38, 40, 6, 5), YELLOW)
    inlay(site, disc(26, 34, 5) - disc(29, 35, 4), YELLOW)  # A moon on the carpet.
    inlay(site, area(17, 24, 30, 23), STEEL, smooth=False)
    raise_ground(site, area(1, 1, 46, 46), GREY, NAVY)

    hatch(site, 16, 9, RED, northward=True)
    hatch(site, 32, 9, AZURE, northward=True)
    hatch(site, 6, 23, LIME)
    hatch(site, 39, 23, PURPLE)
    for x in 3, 10, 19, 25, 31:
        window(site, x, 46)
    for y in 3, 18, 29, 35, 41:
        window(site, 1, y, turns=1)
    northward = area(1, 1, 1, 46) | area(16, 1, 1, 46) | area(32, 1, 1, 22) | area(46, 23, 1, 24)
    bulkhead(site, northward | area(1, 23, 46, 1) | area(1, 46, 46, 1))
    for x in 3, 18, 34:
        rail(site, x, 1, 12)
    rail(site, 46, 7, 16, northward=True)
    for furnish in lobby, playroom, freezer, greenhouse, dormitory:
        furnish(site)
    stars(site, 48, 48)
    return site


def shutter(site):
    """Two studs thick, with a sleepy face on it."""
    face = (
        "............",
        "....####....",
        "............",
        ".###....###.",
        "............",
    )
    for course, row in enumerate(face):
        for step, mark in enumerate(row):
            site.put("3004", 27 + step, 19, FLOOR + 3 * course, NAVY if mark == "#" else YELLOW, 1)
    for x in 25, 39:
        top = courses(site, area(x, 19, 2, 2), FLOOR, (18, NAVY))
        site.stack(x, 19, top, ("3941", CLEAR_ORANGE), ("4740", WHITE))
    site.add(masonry.floor(27, 19, FLOOR + 15, 12, 2, NAVY))
    bulkhead(site, area(19, 19, 28, 2) | area(19, 21, 1, 26))


def shed(site):
    """Where the spare bulb is kept, adrift."""
    inlay(site, disc(8, 39, 4) - disc(8, 39, 3), YELLOW)
    raise_ground(site, disc(8, 40, 7), TEAL, NAVY)
    site.stack(5, 42, FLOOR, ("3941", GREY), ("3941", CLEAR_YELLOW), ("553", CLEAR_YELLOW))
    aerial(site, 9, 44, FLOOR)
    for x, y in (2, 37), (13, 37), (13, 42):
        beacon(site, x, y, CLEAR_RED)


def sign(site, x, y):
    """DO NOT DISTURB, standing on the gallery."""
    lines = ("3009", PURPLE), ("3666", WHITE), ("3666", PURPLE), ("3666", WHITE), ("3009", PURPLE)
    site.stack(x, y, FLOOR + 32, *lines, ("6636", YELLOW))


def lantern():
    site = space(48, 48, seed=3)
    inlay(site, disc(9, 10, 6) - disc(9, 10, 5), YELLOW)
    inlay(site, disc(9, 10, 5), SLATE)
    stripes(site, 27, 18, FLOOR - 1, 12)
    inlay(site, area(15, 8, 20, 4) | area(31, 12, 4, 25), AZURE)
    inlay(site, disc(33, 41, 8) & area(19, 21, 28, 26), NAVY)
    inlay(site, area(19, 21, 28, 26), STEEL, smooth=False)
    for x in 20, 24, 28, 32:
        inlay(site, area(x, 2, 2, 2), ORANGE)
    inlay(site, area(37, 2, 9, 13), SLATE, smooth=False)
    raise_ground(site, area(1, 1, 46, 16) | area(19, 17, 28, 30), GREY, NAVY)
    shutter(site)
    shed(site)
    solar_wing(site, 2, 21, 17, 4)
    lighthouse(site, 29, 38)
    sign(site, 30, 37)
    console(site, 32, 36, YELLOW)
    tank(site, 20, 42, CLEAR_GREEN)
    tank(site, 42, 42, CLEAR_PURPLE, 4)
    for x in 24, 38:
        top = courses(site, area(x, 29, 4, 1), FLOOR, (3, SLATE), (3, ORANGE))
        site.put("2431", x, 29, top, WHITE)
    rail(site, 46, 21, 24, northward=True)
    rail(site, 2, 1, 44)
    rail(site, 46, 2, 16, northward=True)
    for x, y in (1, 1), (46, 1), (1, 16), (18, 16), (46, 46):
        beacon(site, x, y)
    crates(site, (39, 3), (42, 4), (43, 8), (40, 7), (43, 12))
    aerial(site, 43, 16, FLOOR)
    drum(site, 20, 16, FLOOR, RED)
    drum(site, 22, 17, FLOOR, TEAL)
    stars(site, 48, 48)
    return site


MAPS = {
    "dock.ldr": (dock, "The Dock"),
    "decks.ldr": (decks, "The Decks"),
    "lantern.ldr": (lantern, "The Lantern"),
}

if __name__ == "__main__":
    for file, (build, title) in MAPS.items():
        build().save("station", file, title)
