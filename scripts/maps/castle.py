"""Builds the castle's two maps. Run: python scripts/maps/castle.py

          the moat                          the hall
tower  gatehouse, keep  tower       hearth   pudding   throne
~~~~~~~~~~~~~~~~~~~~~~~~~~~~~                custard
graveyard    road    toll camp      door      tables
"""

from itertools import product

from junk import tree, weed
from kit import (
    AMBER,
    BLACK,
    BLUE,
    BROWN,
    CLEAR_BLUE,
    CLEAR_GREEN,
    CLEAR_ORANGE,
    CLEAR_RED,
    DARK_BROWN,
    DARK_GREEN,
    DARK_RED,
    DARK_TAN,
    GREEN,
    GREY,
    LEAF,
    LIME,
    NAVY,
    NORTH,
    OLIVE,
    PINK,
    PURPLE,
    RED,
    RUST,
    SLATE,
    SOUTH,
    TAN,
    WHITE,
    YELLOW,
    Map,
    area,
)
from stonework import (
    FOOTING,
    STONE,
    banner,
    battlements,
    curtain_wall,
    feast_table,
    flag,
    gravestone,
    pitched_roof,
    stained_glass,
    torch,
    tower,
)
from terrain import FLOOR, cobble, courses, crates, disc, edge, inlay, raise_ground, ring

from studwise.ldraw import masonry
from studwise.ldraw.bond import TILES, bonded

COBBLES = (TAN, TAN, TAN, DARK_TAN, TAN, GREY)


def gatehouse(site):
    """Its flat roof has the winch, and the far end of the gravestone's tile."""
    for x in range(21, 27):
        site.stack(x, 31, FLOOR, *[("3062b", BROWN if x % 2 else DARK_BROWN)] * 5)
    for y in 30, 31, 36:
        site.put("3307" if y == 30 else "3009", 21, y, FLOOR + 15, TAN)
    for x in 18, 28:
        banner(site, x, 30, FLOOR + 9, RED)
    passage = area(21, 30, 6, 7)
    walls = edge(area(17, 30, 4, 7)) | edge(area(27, 30, 4, 7))
    h = courses(site, walls, FLOOR, (6, FOOTING), (15, STONE))
    h = courses(site, walls | (passage & edge(area(17, 30, 14, 7))), h - 3, (3, STONE))
    roof = area(16, 29, 16, 9)
    site.add(bonded(roof, h, 1, SLATE))
    site.put("3068b", 19, 33, h + 1, PURPLE)
    h = courses(site, roof, h + 1, (1, DARK_TAN))
    battlements(site, edge(roof), h)
    site.stack(
        26, 34, h, ("3003", DARK_BROWN), ("3941", TAN), ("4032a", BLACK), ("4032a", AMBER)
    )  # The winch.
    for x in 20, 27:
        torch(site, x, 28, FLOOR)


def keep(site):
    for x in 16, 22, 28:
        stained_glass(site, x, 42, FLOOR + 24)
    h = courses(site, edge(area(14, 42, 20, 6)), FLOOR, (21, STONE), (3, BROWN), (18, (TAN, TAN, WHITE)))
    pitched_roof(site, 14, 42, h, 20, 2, (BLUE, BLUE, NAVY))
    flag(site, 24, 45, h + 8, RED)


def graveyard(site):
    site.stack(
        9, 15, FLOOR, ("3022", SLATE), ("3003", WHITE), ("3022", AMBER), ("3003", WHITE), ("3688", WHITE)
    )
    for x, y, colour in (3, 11, GREY), (3, 15, SLATE), (14, 17, GREY), (14, 11, SLATE):
        gravestone(site, x, y, colour)
    for x in 1, 13:
        site.put("3633", x, 8, FLOOR, BLACK)
    for y in 9, 13, 17:
        site.put("3633", 17, y, FLOOR, BLACK, 1)
    for x in 5, 12, 17:
        site.stack(x, 8, FLOOR, *[("3062b", SLATE)] * 2, ("3062b", CLEAR_GREEN), ("4589", SLATE))
    site.put("3471", 0, 18, FLOOR, DARK_GREEN)
    weed(site, 6, 19, FLOOR, WHITE)


def toll_camp(site):
    for x, y in (39, 15), (46, 15), (39, 20), (46, 20):
        site.stack(x, y, FLOOR, *[("3062b", BROWN)] * 5)
    site.add(masonry.floor(39, 15, FLOOR + 15, 8, 6, BROWN))
    for x in range(39, 47):
        for y, turns in (15, SOUTH), (18, NORTH):
            site.put("4286", x, y, FLOOR + 16, WHITE if x % 2 else RED, turns)
    site.stack(37, 7, FLOOR, ("4032a", CLEAR_ORANGE), ("3941", BLACK), ("14769", LIME))  # Soup.
    for x, y in (33, 18), (35, 19), (45, 2):
        site.put("2489", x, y, FLOOR, BROWN)
    site.stack(31, 11, FLOOR, ("4032a", YELLOW), ("3941", YELLOW), ("4032a", AMBER))  # Hay.
    crates(site, (28, 2), (31, 3), (28, 17))
    site.stack(42, 18, FLOOR, ("3003", BROWN), ("15068", AMBER))  # The toll box.


def moat():
    site = Map(seed=5)
    site.put("4186", 0, 0, 0, BLUE)
    site.put("3068b", 9, 15, FLOOR - 1, PURPLE)
    for x, y in (14, 3), (17, 4), (20, 3), (23, 6), (24, 9), (23, 13), (24, 17), (23, 20), (24, 29):
        site.put("3070b", x, y, FLOOR - 1, YELLOW)  # The trail of custard.
    cobble(site, area(0, 2, 26, 4) | area(21, 4, 6, 18) | area(7, 6, 4, 7) | area(21, 28, 6, 14), COBBLES)
    inlay(site, area(1, 9, 16, 12), OLIVE, smooth=False)
    inlay(site, disc(39, 11, 7), DARK_TAN, smooth=False)
    for bank in area(0, 0, 48, 22), area(0, 28, 48, 20):
        raise_ground(site, bank, GREEN, (BROWN, DARK_BROWN))
    for x, y in (4, 23), (12, 25), (33, 23), (41, 25):
        site.put("4032a", x, y, 1, LEAF)
        site.put("24866", x, y, 2, PINK if x % 2 else WHITE)
    site.add(
        bonded(
            {stud for stud in area(0, 22, 48, 6) if (*stud, 1) not in site.taken},
            1,
            1,
            CLEAR_BLUE,
            plates=TILES,
        )
    )
    gatehouse(site)
    keep(site)
    tower(site, 1, 29, 10, BLUE)
    tower(site, 39, 29, 10, BLUE)
    for x in 12, 34:
        banner(site, x, 32, FLOOR + 6, BLUE)
    curtain_wall(site, 4, 32, 40, 16, area(17, 30, 14, 7) | disc(5, 33, 3) | disc(43, 33, 3))
    tree(site, 37, 42, FLOOR, 8)
    graveyard(site)
    toll_camp(site)
    for x, y, flower in (
        (19, 19, YELLOW),
        (19, 8, RED),
        (35, 2, PINK),
        (41, 1, WHITE),
        (12, 29, YELLOW),
        (35, 29, RED),
    ):
        weed(site, x, y, FLOOR, flower)
    return site


def pudding(site):
    """On a shelf with no stairs, above a lake of custard."""
    shelf = area(17, 22, 14, 9)
    for x in 19, 27:
        banner(site, x, 22, FLOOR + 3, PURPLE)
    h = courses(site, edge(shelf), FLOOR, (3, FOOTING), (12, STONE))
    for course in range(5):
        site.put("3004", 23, 21, FLOOR + 3 * course, YELLOW)
    site.add(bonded(shelf, h, 1, DARK_RED))
    site.put("85984", 23, 21, h, YELLOW)
    h += 1
    for filling in WHITE, PINK, PINK:
        h = ring(site, "48092", 20, 23, ring(site, "30565", 20, 23, h, filling), BROWN)
    h = ring(site, "30565", 20, 23, h, YELLOW)
    h = site.put("3961", 20, 23, h, WHITE)
    site.put("553", 23, 26, h, RED)


def hearth(site):
    for x in 6, 8:
        site.stack(x, 29, FLOOR, ("30136", DARK_BROWN), ("3004", CLEAR_ORANGE))
        site.put("4589", x + x // 8, 29, FLOOR + 6, CLEAR_RED)
    site.put("3307", 5, 28, FLOOR + 9, TAN)
    courses(site, area(4, 28, 8, 3) - area(6, 28, 4, 2), FLOOR, (15, (DARK_RED, RUST)))
    site.add(masonry.floor(4, 28, FLOOR + 15, 8, 3, DARK_BROWN))
    site.add(masonry.block(6, 29, FLOOR + 16, 4, 2, 18, (DARK_RED, RUST)))
    for x in 4, 11:
        site.put("2343", x, 28, FLOOR + 16, AMBER)


def throne(site):
    site.add(masonry.floor(36, 24, FLOOR, 10, 7, SLATE))
    site.add(masonry.floor(37, 25, FLOOR + 1, 8, 6, RED))
    site.add(masonry.block(39, 28, FLOOR + 2, 4, 2, 3, PURPLE))
    site.add(masonry.block(39, 30, FLOOR + 2, 4, 1, 15, PURPLE))
    for x, bricks in (38, 5), (43, 5):
        site.stack(x, 30, FLOOR + 2, *[("3062b", AMBER)] * bricks, ("4589", AMBER))
        site.stack(x, 28, FLOOR + 2, *[("3062b", AMBER)] * 2, ("98138", CLEAR_RED))
    for x in range(39, 43):
        site.put("4589", x, 30, FLOOR + 17, AMBER)


def hall():
    site = Map(seed=6)
    site.add(masonry.ground(48, 32, SLATE))
    inlay(site, area(19, 18, 10, 4) | area(21, 17, 5, 1), YELLOW)
    inlay(site, area(1, 4, 42, 4) | area(39, 8, 4, 16), RED)
    inlay(site, area(1, 3, 43, 6) | area(38, 8, 6, 16), AMBER)
    for x, y in product(range(0, 48, 4), range(0, 32, 4)):
        inlay(site, area(x, y, 4, 4), TAN if (x + y) % 8 else DARK_TAN, smooth=False)
    raise_ground(site, area(0, 0, 48, 32), TAN, SLATE)
    for furnish in pudding, hearth, throne:
        furnish(site)
    for x in 13, 32:
        stained_glass(site, x, 31, FLOOR + 12)
    for x, colour in (1, BLUE), (37, RED), (44, RED):
        banner(site, x, 31, FLOOR + 15, colour)
    for y in range(3, 9):
        site.stack(0, y, FLOOR, *[("3062b", BROWN if y % 2 else DARK_BROWN)] * 5)
    site.put("3307", 0, 3, FLOOR + 15, TAN, 1)
    back, side = area(0, 31, 48, 1), area(0, 0, 1, 31)
    h = courses(site, back | side, FLOOR, (6, FOOTING), (15, STONE))
    battlements(site, side, h)
    battlements(site, back, courses(site, back, h, (9, STONE)))
    courses(site, area(1, 0, 47, 1) | area(47, 1, 1, 30), FLOOR, (3, STONE))  # Cut away, for the camera.
    feast_table(site, 6, 12, 9)
    feast_table(site, 25, 10, 9)
    for x, y in (1, 1), (1, 10), (15, 21), (32, 21), (46, 22), (46, 1):
        torch(site, x, y, FLOOR)
    for x, y in (1, 28), (1, 25), (44, 12):
        site.put("2489", x, y, FLOOR, BROWN)
    crates(site, (2, 19), (5, 21), (2, 16))
    return site


MAPS = {"moat.ldr": (moat, "The Moat"), "hall.ldr": (hall, "The Great Hall")}

if __name__ == "__main__":
    for file, (build, title) in MAPS.items():
        build().save("castle", file, title)
