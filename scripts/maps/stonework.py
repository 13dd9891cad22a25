"""What a castle is made of. Each takes the map, and the south-west stud to stand on."""

from kit import (
    AMBER,
    BLACK,
    BROWN,
    CLEAR_BLUE,
    CLEAR_GREEN,
    CLEAR_ORANGE,
    CLEAR_RED,
    CLEAR_YELLOW,
    DARK_BROWN,
    EAST,
    GREY,
    LIME,
    NORTH,
    OLIVE,
    PINK,
    RED,
    SAGE,
    SLATE,
    TAN,
    WEST,
    WHITE,
    YELLOW,
    area,
)
from terrain import FLOOR, courses, edge, ring

from studwise.ldraw import masonry
from studwise.ldraw.bond import bonded

STONE = (GREY, GREY, GREY, GREY, GREY, SLATE, SAGE)
FOOTING = (SLATE, SLATE, SLATE, OLIVE)


def battlements(site, plan, h):
    for x, y in sorted(plan):
        if (x + y) % 2 == 0 and (x, y, h) not in site.taken:
            site.stack(x, y, h, ("3005", GREY), ("3070b", SLATE))


def flag(site, x, y, h, colour):
    site.loose("3957", x, y, h + 1, BROWN)
    site.loose("4495", x, y, h + 11, colour, spin=90)


def tower(site, x, y, bricks, roof):
    """Round, and 8 studs across."""
    h = FLOOR
    for course in range(bricks):
        h = ring(site, "48092", x, y, h, FOOTING if course < 2 else WHITE if course == bricks - 2 else STONE)
    h = ring(site, "30565", x, y, h, BROWN)
    site.put("48310", x, y, h, roof)
    h = site.put("48310", x, y + 4, h, roof, 2)
    h = site.put("3942c", x + 3, y + 3, h, roof)
    flag(site, x + 4, y + 4, h, YELLOW)


def torch(site, x, y, h):
    site.stack(
        x, y, h, ("4589", BLACK), ("3062b", BROWN), ("3062b", BROWN), ("6141", BLACK), ("4589", CLEAR_ORANGE)
    )


def banner(site, x, y, h, colour):
    """Two studs wide, built into a wall that runs east. Set it before its wall."""
    site.stack(
        x,
        y,
        h,
        ("3023", AMBER),
        ("3004", colour),
        ("3004", YELLOW),
        ("3004", colour),
        ("3023", colour),
        ("3023", AMBER),
    )


def stained_glass(site, x, y, h):
    """Four studs wide. Set it before its wall."""
    panes = (CLEAR_BLUE, CLEAR_RED, CLEAR_YELLOW, CLEAR_GREEN)
    for course in range(4):
        for step in 1, 2:
            site.put("3005", x + step, y, h + 3 * course, panes[(course + 2 * step) % 4])
        for step in 0, 3:
            site.put("3062b", x + step, y, h + 3 * course, TAN)
    site.put("3659", x, y, h + 12, TAN)


def gravestone(site, x, y, colour):
    site.stack(x, y, FLOOR, ("3022", SLATE))
    site.stack(x, y + 1, FLOOR + 1, ("3004", colour), ("3004", colour))
    site.put("54200", x, y + 1, FLOOR + 7, colour, WEST)
    site.put("54200", x + 1, y + 1, FLOOR + 7, colour, EAST)


def pitched_roof(site, x, y, h, width, courses_high, colours):
    """Its ridge runs east, and it is `2 * courses_high + 2` studs deep."""
    for course in range(courses_high):
        south, north = y + course, y + 2 * courses_high - course
        for east in range(x, x + width, 2):
            site.put("3039", east, south, h, site.random.choice(colours))
            site.put("3039", east, north, h, site.random.choice(colours), NORTH)
        for gable in x, x + width - 1:
            site.add(bonded(area(gable, south + 2, 1, north - south - 2), h, 3, TAN))
        h += 3
    for east in range(x, x + width, 2):
        site.put("3043", east, y + courses_high, h, colours[0])


def feast_table(site, x, y, length):
    """Three studs deep, and low enough to shoot over."""
    for east in x, x + length - 1:
        site.put("3622", east, y, FLOOR, DARK_BROWN, 1)
    site.add(masonry.floor(x, y, FLOOR + 3, length, 3, BROWN))
    for east in range(x, x + length - 2, 3):
        site.stack(
            east, y, FLOOR + 4, ("4032a", WHITE), ("14769", site.random.choice((RED, PINK, LIME, AMBER)))
        )
        site.put("2343", east + 2, y + 2, FLOOR + 4, AMBER)


def curtain_wall(site, x, y, width, depth, around):
    """Two studs thick (S5). It stops short of the studs in `around`."""
    plan = area(x, y, width, depth)
    top = courses(
        site, plan - around - area(x + 2, y + 2, width - 4, depth - 4), FLOOR, (6, FOOTING), (12, STONE)
    )
    battlements(site, edge(plan) - around, top)
