"""Builds the scrapyard's map. Run: python scripts/maps/scrapyard.py

perch  shack     crane |  the boss's yard
   ledge               |=== thick wall ===
alley  landing | store | chasm | apron
stairs  ladder   (all on a deck five bricks high)
heap         start      pond     speeder
"""

from math import cos, radians, sin

from junk import SCRAP, SMALL_JUNK, bale, container, drum, heap, lamp, pipe, stripes, tree, tyres, weed
from kit import (
    AMBER,
    AZURE,
    BLACK,
    BLUE,
    BROWN,
    CLEAR_BLUE,
    CLEAR_ORANGE,
    CLEAR_RED,
    CLEAR_YELLOW,
    DARK_RED,
    DARK_TAN,
    GREEN,
    GREY,
    LIME,
    LONG_BRICKS,
    NAVY,
    NORTH,
    NOUGAT,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    RUST,
    SAGE,
    SKY,
    SLATE,
    SOUTH,
    STEEL,
    TAN,
    TEAL,
    WEST,
    WHITE,
    YELLOW,
    Map,
    area,
    cells,
)

from studwise.board.pieces import Box
from studwise.board.pose import Facing
from studwise.ldraw import masonry
from studwise.ldraw.bond import TILES, bonded

GROUND, DECK = 1, 17
CONCRETE = (GREY, GREY, GREY, GREY, SAGE)
IRON = (SLATE, SLATE, SLATE, STEEL, SLATE, RUST)

DECKS = [
    (8, 14, 8, 18, DARK_TAN),  # landing
    (16, 14, 8, 16, SAGE),  # store
    (30, 14, 18, 16, GREY),  # apron
    (0, 32, 16, 16, GREEN),  # perch and shack
    (16, 30, 8, 18, DARK_TAN),  # crane
    (24, 30, 24, 18, NOUGAT),  # the boss's yard
]


def deck(yard):
    """It is hollow, with freight containers for its sunny sides and a post under every large plate."""
    for x, length, colour in (8, 7, RED), (15, 9, TEAL), (30, 9, ORANGE), (39, 9, AZURE):
        container(yard, x, 14, GROUND, length, colour, WHITE)
    for y, colour in (15, LIME), (26, RED), (37, AMBER):
        container(yard, 47, y, GROUND, 11, colour, WHITE, northward=True)
    plan = set().union(*(area(*place[:4]) for place in DECKS))
    rim = {(x, y) for x, y in plan if not area(x - 1, y - 1, 3, 3) <= plan}
    in_chasm = rim & area(23, 15, 8, 16)
    yard.add(bonded(in_chasm, GROUND, 9, BLACK))
    yard.add(bonded(in_chasm, GROUND + 9, 6, IRON))
    yard.add(bonded(rim, GROUND, 3, SLATE, gaps=yard.boxes, bricks=LONG_BRICKS))
    yard.add(bonded(rim, GROUND + 3, 12, CONCRETE, gaps=yard.boxes, bricks=LONG_BRICKS))
    road(yard)
    for x, y, width, depth, colour in DECKS:
        for plate in masonry.floor(x, y, DECK - 1, width, depth, colour, gaps=yard.boxes):
            yard.add([plate])
            if not any((x, y, DECK - 2) in yard.taken for x, y, _ in cells(plate)):
                yard.put("2453b", plate.x, plate.y, GROUND, SLATE)


def road(yard):
    """From the chasm to the gate. It lies flush, to leave room for a bridge and a ram."""
    level = DECK - 1
    for x in 23, 30:
        stripes(yard, x, 18, level, 10, turns=1)
    for x, y, turns in (32, 22, 0), (36, 22, 0), (39, 24, 1), (39, 28, 1):
        yard.put("3069b", x, y, level, WHITE, turns)
    tarmac = area(31, 19, 12, 7) | area(36, 26, 7, 4)
    yard.add(bonded(tarmac, level, 1, SLATE, gaps=yard.boxes, plates=TILES))
    yard.add(masonry.floor(31, 18, level - 1, 14, 12, SLATE))


def ways_up(yard):
    yard.add(masonry.stairs(4, 12, GROUND, Facing.N, 15, CONCRETE, width=4, tread=2))
    yard.add(masonry.block(4, 22, GROUND, 4, 4, 15, CONCRETE))
    yard.add(masonry.floor(4, 22, DECK - 1, 4, 4, DARK_TAN))
    for step in range(5):
        yard.put("2431", 4, 12 + 2 * step, GROUND + 3 * step + 3, YELLOW)
    yard.put("3633", 4, 25, DECK, YELLOW)
    yard.add(masonry.ladder(10, 13, GROUND, Facing.N, 18, YELLOW))


def thin_wall(yard):
    patches = (RUST, ORANGE, ORANGE, RUST, AMBER)
    yard.add(masonry.wall((15, 14), (15, 32), DECK, 15, patches))
    for y in range(14, 32, 3):
        yard.put("85984", 15, y, DECK + 15, GREY, WEST)


def store(yard):
    """The crates are too far from the thin wall to be touched through it."""
    for x, y, colour in (
        (19, 15, NOUGAT),
        (19, 18, AMBER),
        (21, 17, ORANGE),
        (19, 26, AMBER),
        (21, 25, NOUGAT),
    ):
        yard.add(masonry.crate(x, y, DECK, colour))
    lamp(yard, 23, 29, DECK)


def chasm(yard):
    yard.add(masonry.floor(24, 14, GROUND, 6, 16, BLACK, smooth=True))
    stripes(yard, 24, 13, GROUND, 6)
    for x in 24, 29:
        yard.stack(x, 12, GROUND, ("4589", ORANGE), ("6141", CLEAR_ORANGE))
    yard.put("3460", 23, 15, DECK, RED)  # The beam, which is too narrow to walk along (M1).


def thick_wall(yard):
    """Its gate is bricked up, in warning stripes."""
    for course in range(5):
        h = DECK + 3 * course
        for x in range(35, 43):
            if (x + course) % 2 == 0 or x == 35:
                narrow = x == 42 or (x + course) % 2 == 1
                colour = YELLOW if (x + course) // 2 % 2 else BLACK
                yard.put("3004" if narrow else "3003", x, 30, h, colour, int(narrow))
    for x in 33, 43:
        top = DECK + 21
        yard.add(masonry.block(x, 30, DECK, 2, 2, 21, DARK_RED))
        yard.stack(x, 30, top, ("4032a", BLACK), ("3941", CLEAR_ORANGE), ("4740", BLACK))
    yard.add(masonry.block(35, 30, DECK + 15, 8, 2, 3, DARK_RED))
    for x in range(35, 43, 2):
        yard.put("4589", x + x // 39, 30, DECK + 18, GREY)
    plan = area(22, 30, 26, 2) | area(22, 32, 2, 16)
    yard.add(bonded(plan, DECK, 15, IRON, gaps=yard.boxes))
    for x in (*range(22, 32, 3), 46):
        yard.put("3039", x, 30, DECK + 15, SLATE)


def apron(yard):
    for x in range(31, 47, 4):
        yard.put("3633", x, 14, DECK, YELLOW)
    for y in range(15, 23, 4):
        yard.put("3633", 47, y, DECK, YELLOW, 1)
    yard.put("3005", 47, 14, DECK, BLACK)
    lamp(yard, 46, 24, DECK)
    drum(yard, 45, 15, DECK, RED)
    drum(yard, 45, 18, DECK, TEAL)
    weed(yard, 45, 28, DECK, YELLOW)
    weed(yard, 31, 28, DECK)


def boss_yard(yard):
    yard.add(masonry.wall((24, 47), (47, 47), DECK, 15, (DARK_RED, DARK_RED, RUST, SLATE)))
    yard.add(masonry.wall((47, 32), (47, 46), DECK, 9, IRON))
    pipe(yard, 24, 47, DECK + 17.5, 7, TEAL)
    # A throne of scrap.
    yard.add(masonry.floor(32, 43, DECK, 8, 4, DARK_RED))
    yard.add(masonry.block(34, 46, DECK + 1, 4, 1, 18, BLACK))
    for x, bricks in (33, 5), (38, 5):
        yard.stack(x, 46, DECK + 1, *[("3062b", AMBER)] * bricks, ("4589", AMBER))
    for x in range(34, 38):
        yard.stack(x, 46, DECK + 19, *[("3062b", AMBER)] * (x in (35, 36)), ("4589", AMBER))
    # The furnace.
    for x in 42, 44:
        yard.stack(x, 43, DECK, ("3004", CLEAR_ORANGE), ("3004", CLEAR_RED))
    yard.put("3455", 41, 43, DECK + 6, BLACK)
    yard.add(masonry.block(41, 43, DECK, 6, 4, 12, (BLACK, SLATE), gaps=yard.boxes))
    for x in 41, 43, 45:
        yard.put("3039", x, 43, DECK + 12, RUST)
    for x, bricks in (41, 6), (44, 8):
        bands = [("3941", WHITE if band % 3 == 1 else RED) for band in range(bricks)]
        yard.stack(x, 45, DECK + 12, *bands, ("4032a", BLACK))
    # Cover.
    bale(yard, 27, 38, DECK, (TEAL, SAGE, GREY, WHITE))
    bale(yard, 24, 44, DECK, (RED, DARK_RED, ORANGE, GREY))
    yard.add(masonry.wall((34, 37), (37, 37), DECK, 6, (GREY, SAGE)))
    stripes(yard, 34, 37, DECK + 6, 4)
    drum(yard, 42, 37, DECK, LIME)
    drum(yard, 44, 36, DECK, AMBER)


def shack(yard):
    """The strip of deck before its west end is the ledge to the perch."""
    yard.put("60596", 10, 33, DECK, WHITE)
    yard.loose("60623", 10.4, 33.75, DECK + 18, RED)
    for x in 5, 7:
        yard.put("60592", x, 33, DECK + 9, WHITE)
        yard.loose("60601", x + 1, 33.5, DECK + 15, CLEAR_YELLOW)
    openings = [Box(10, 33, DECK, 4, 1, 18), Box(5, 33, DECK + 9, 4, 1, 6)]
    yard.add(masonry.room(4, 33, DECK, 12, 8, 3, SLATE, doorways=(), gaps=openings))
    yard.add(masonry.room(4, 33, DECK + 3, 12, 8, 15, (TEAL, TEAL, TEAL, SAGE), doorways=(), gaps=openings))
    eaves = DECK + 18
    for x in range(4, 16, 4):
        for y, h, turns in (32, 0, SOUTH), (34, 3, SOUTH), (39, 0, NORTH), (37, 3, NORTH):
            yard.put("3297", x, y, eaves + h, yard.random.choice((RED, RED, DARK_RED)), turns)
        yard.put("3299", x, 36, eaves + 6, DARK_RED)
    for x in 4, 15:
        yard.put("3010", x, 35, eaves, WHITE, 1)
    yard.stack(6, 42, DECK, *[("3941", GREY)] * 10, ("4740", SLATE))
    yard.add(masonry.block(5, 38, DECK, 4, 2, 3, BROWN))
    yard.stack(5, 38, DECK + 3, ("3069b", WHITE))
    yard.stack(12, 38, DECK, ("3003", AZURE), ("3022", AMBER))  # A toolbox.


def perch(yard):
    yard.put("3068b", 1, 35, DECK, PURPLE)
    yard.stack(1, 39, DECK, ("3003", NAVY), ("15068", AMBER))  # A strongbox.
    yard.add(bonded(area(0, 42, 6, 1) | area(4, 41, 2, 1), DECK, 15, SCRAP))
    tree(yard, 4, 43, DECK, 8)
    yard.add(masonry.block(8, 41, DECK, 14, 7, 12, SCRAP))
    heap(yard, 8, 41, DECK + 12, 14, 7)
    bale(yard, 17, 37, DECK, (LIME, GREEN, WHITE, GREY))


def crane(yard):
    yard.add(masonry.room(16, 30, DECK, 6, 6, 15, (NAVY,), doorways=()))
    h = yard.put("3958", 16, 30, DECK + 15, SLATE)
    stripes(yard, 16, 30, h, 6)
    for _ in range(3):
        for x, y in (17, 31), (20, 31), (17, 34), (20, 34):
            yard.stack(x, y, h, ("3062b", YELLOW), ("3062b", YELLOW))
        h = yard.put("3031", 17, 31, h + 6, YELLOW)
    h = yard.put("60474", 17, 31, h, BLACK)
    # The cab.
    h = yard.put("3032", 16, 31, h, SLATE)
    yard.add(masonry.block(16, 31, h, 6, 4, 3, YELLOW))
    yard.add(masonry.block(16, 31, h + 3, 2, 4, 6, YELLOW))
    yard.add(masonry.room(18, 31, h + 3, 4, 4, 6, CLEAR_BLUE, doorways=()))
    h = yard.put("3032", 16, 31, h + 9, YELLOW)
    # The jib, and its counterweight.
    for y in 32, 33:
        yard.put("3702", 12, y, h, YELLOW)
        yard.put("3703", 20, y, h, YELLOW)
    yard.add(masonry.floor(12, 32, h + 3, 24, 2, YELLOW))
    yard.add(masonry.block(12, 32, h - 6, 3, 2, 6, SLATE))
    yard.stack(18, 32, h + 4, ("4032a", BLACK), ("3941", CLEAR_ORANGE), ("4740", BLACK))
    yard.stack(35, 32, h + 4, ("6141", CLEAR_RED))
    # A magnet on its cable.
    yard.put("3022", 29, 32, h - 1, BLACK)
    yard.loose("30374", 30, 33, h - 1, BLACK)
    yard.stack(28, 31, h - 14, ("60474", RED), ("3960", SLATE))


def speeder(yard):
    """Belly down in the sand and facing west. It has lost an engine and a wing."""
    x, y, floor = 33, 4, GROUND + 1
    yard.add(masonry.floor(x, y, GROUND, 12, 4, SLATE))
    for row, colour in enumerate((WHITE, BLUE, BLUE, WHITE)):
        yard.put("61678", x, y + row, floor, colour, WEST)
    yard.put("3010", x + 4, y, floor, WHITE, 1)
    yard.put("3010", x + 5, y, floor, WHITE, 1)
    yard.put("3823", x + 4, y, floor + 3, CLEAR_BLUE, WEST)
    for side in y, y + 3:
        yard.stack(x + 6, side, floor, ("3622", WHITE), ("63864", BLUE))
    yard.put("4079", x + 6, y + 1, floor, RED, WEST)
    yard.add(masonry.block(x + 9, y, floor, 3, 4, 3, WHITE))
    yard.put("4286", x + 9, y + 1, floor + 3, BLUE, WEST)
    yard.put("3040b", x + 11, y + 1, floor + 6, WHITE, WEST)
    yard.put("63864", x + 9, y + 2, floor + 3, BLUE)
    yard.put("2412b", x + 9, y, floor + 3, SLATE)
    yard.stack(x + 11, y, floor + 3, ("6141", CLEAR_ORANGE), ("4589", CLEAR_RED))  # Still burning.
    engine(yard, x + 8, y + 4, floor + 5.5, 0)
    engine(yard, x + 8.5, y - 2.6, GROUND + 2.5, 14)
    yard.put("41770", x + 2, y - 3, GROUND, BLUE, WEST)


def engine(yard, x, y, h, spin):
    """From its intake, `spin` degrees north of east."""
    east, north = cos(radians(spin)), sin(radians(spin))
    for along, part, colour in (
        (0, "4032a", BLACK),
        (0.4, "3941", WHITE),
        (1.6, "3941", BLUE),
        (2.8, "3941", GREY),
    ):
        yard.loose(part, x + along * east, y + along * north, h, colour, roll=-90, spin=-spin)


def front_yard(yard):
    yard.put("3068b", 29, 1, GROUND, PURPLE)
    yard.add(masonry.crate(19, 9, GROUND, NOUGAT))
    # A low wall, to climb over or walk round.
    yard.add(masonry.wall((13, 3), (13, 8), GROUND, 6, CONCRETE))
    yard.add(masonry.floor(13, 3, GROUND + 6, 1, 4, WHITE, smooth=True))
    heap(yard, 0, 0, GROUND, 9, 8)
    heap(yard, 0, 26, GROUND, 4, 4)
    tyres(yard, 0, 8, GROUND, 3)
    tyres(yard, 34, 8, GROUND, 1)
    drum(yard, 1, 15, GROUND, AZURE)
    drum(yard, 0, 18, GROUND, RED)
    lamp(yard, 3, 12, GROUND)
    for x in 9, 13:
        yard.put("3633", x, 0, GROUND, BROWN)
    # A puddle.
    puddle = area(27, 6, 4, 4) | area(26, 7, 6, 2)
    yard.add(bonded(puddle, GROUND, 1, (SKY, SKY, AZURE), plates={(1, 1): "3070b", (2, 1): "3069b"}))
    for x, y, flower in (
        (25, 9, PINK),
        (32, 10, None),
        (15, 11, YELLOW),
        (39, 11, PINK),
        (11, 2, WHITE),
        (2, 23, None),
    ):
        weed(yard, x, y, GROUND, flower)
    for x, y, width, depth in (
        (5, 9, 8, 2),
        (15, 6, 3, 2),
        (21, 6, 3, 3),
        (44, 10, 3, 2),
        (4, 27, 3, 3),
        (31, 0, 3, 2),
    ):
        yard.add(masonry.floor(x, y, GROUND, width, depth, DARK_TAN, gaps=yard.boxes))
    yard.scatter(33, 0, 15, 4, SMALL_JUNK, (BLUE, WHITE, SLATE), 10)


def scrapyard():
    yard = Map(seed=4)
    yard.put("4186", 0, 0, 0, TAN)
    parts = deck, ways_up, thin_wall, store, chasm, thick_wall, apron, boss_yard, shack, perch, crane, speeder
    for build in (*parts, front_yard):
        build(yard)
    return yard


if __name__ == "__main__":
    scrapyard().save("scrapyard", "yard.ldr", "The Scrapyard")
