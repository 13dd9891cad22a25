"""What a space station is made of. Each takes the map, and the south-west stud to stand on."""

from kit import (
    AMBER,
    BLACK,
    BLUE,
    CLEAR_BLUE,
    CLEAR_GREEN,
    CLEAR_ORANGE,
    CLEAR_RED,
    CLEAR_YELLOW,
    GREY,
    NAVY,
    ORANGE,
    RED,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
    Map,
    area,
)
from terrain import FLOOR, courses, disc, ring

from studwise.ldraw import masonry
from studwise.ldraw.bond import TILES, bonded

BULKHEAD = ((3, SLATE), (6, WHITE), (1, ORANGE), (5, WHITE))
"""Five bricks, which is too high to climb (M4)."""


def space(width, depth, seed):
    site = Map(seed)
    site.add(masonry.ground(width, depth, BLACK))
    return site


def stars(site, width, depth):
    for _ in range(width * depth // 14):
        x, y = site.random.randrange(width), site.random.randrange(depth)
        if site.top(x, y) == 1:
            site.put("98138", x, y, 1, site.random.choice((WHITE, WHITE, YELLOW, SKY)))


def bulkhead(site, plan):
    top = courses(site, plan, FLOOR, *BULKHEAD)
    site.add(bonded({stud for stud in plan if (*stud, top) not in site.taken}, top, 1, NAVY, plates=TILES))


def window(site, x, y, turns=0):
    """Four studs wide. Set it before its wall."""
    site.put("60581", x, y, FLOOR + 3, CLEAR_BLUE, turns)


def hatch(site, x, y, colour, northward=False):
    """A door 6 studs wide and 15 plates high, in a frame. Set it before its wall."""

    def along(step):
        return (x, y + step) if northward else (x + step, y)

    for course in range(5):
        for half in 0, 3:
            paint = (BLACK, colour, colour, WHITE, colour)[course]
            site.put("3622", *along(half), FLOOR + 3 * course, paint, int(northward))
    for post in -1, 6:
        site.put("2453b", *along(post), FLOOR, NAVY)
    top = site.put("3008", *along(-1), FLOOR + 15, NAVY, int(northward))
    site.put("6636", *along(0), top, colour, int(northward))
    for post in -1, 6:
        site.stack(*along(post), top, ("3062b", CLEAR_ORANGE), ("98138", SLATE))


def rail(site, x, y, length, northward=False):
    for step in range(0, length, 4):
        site.put("3633", *((x, y + step) if northward else (x + step, y)), FLOOR, WHITE, int(northward))


def beacon(site, x, y, glow=CLEAR_GREEN):
    site.stack(x, y, FLOOR, ("4589", SLATE), ("3062b", WHITE), ("3062b", glow), ("98138", SLATE))


def console(site, x, y, colour):
    """2 × 2 studs, and 7 plates high."""
    site.stack(x, y, FLOOR, ("3003", colour), ("3039", SLATE))
    site.put("6141", x, y + 1, FLOOR + 6, CLEAR_RED)
    site.put("6141", x + 1, y + 1, FLOOR + 6, CLEAR_GREEN)


def tank(site, x, y, glow, bricks=3):
    filling = [("87081", glow)] * bricks
    site.stack(x, y, FLOOR, ("87081", SLATE), *filling, ("60474", ORANGE), ("86500", WHITE))


def aerial(site, x, y, h):
    """On a mast of 2 × 2 studs."""
    top = site.stack(x, y, h, ("3941", SLATE), ("3941", WHITE), ("3941", WHITE), ("3942c", GREY))
    top = site.put("3960", x - 1, y - 1, top - 1, GREY)
    site.loose("3957", x + 1, y + 1, top + 1, RED)


def solar_wing(site, x, y, width, depth):
    """Out in space, on a spar."""
    site.add(masonry.block(x, y + depth // 2, 1, width, 1, 3, GREY))
    site.add(masonry.floor(x, y, 4, width, depth, AMBER))
    for east in range(x, x + width - 1, 3):
        site.add(
            bonded(area(east, y, 2, depth), 5, 1, (NAVY, BLUE), plates={(2, 1): "3069b", (1, 1): "3070b"})
        )


def bed(site, x, y, blanket):
    """3 × 6 studs, with its pillow to the north."""
    site.add(masonry.block(x, y, FLOOR, 3, 5, 3, NAVY))
    site.add(masonry.floor(x, y, FLOOR + 3, 3, 3, blanket))
    site.put("63864", x, y + 3, FLOOR + 3, WHITE)
    for step in range(3):
        site.put("54200", x + step, y + 4, FLOOR + 3, WHITE)
    site.stack(x, y + 5, FLOOR, ("3622", WHITE), ("3622", WHITE), ("63864", blanket))


def lighthouse(site, x, y):
    """8 studs across."""
    h = FLOOR
    for band in range(10):
        h = ring(site, "48092", x, y, h, WHITE if band // 2 % 2 else RED)
    site.add(bonded(disc(x + 4, y + 4, 6), h, 2, NAVY))
    for east, north in (-2, 3), (9, 4), (-1, 0), (8, 0):
        site.stack(x + east, y + north, h + 2, ("3062b", WHITE), ("98138", CLEAR_RED))
    site.stack(x + 2, y + 2, h + 2, ("3943b", AMBER), ("87081", YELLOW), ("87081", YELLOW), ("86500", YELLOW))
    h = ring(site, "30562", x, y, h + 2, CLEAR_YELLOW)
    h = ring(site, "30565", x, y, h, NAVY)
    h = site.put("3961", x, y, h, RED)
    site.stack(x + 3, y + 3, h, ("3941", CLEAR_RED), ("3942c", WHITE))
