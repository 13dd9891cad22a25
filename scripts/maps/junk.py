"""Things to leave lying about. Each takes the map, and the south-west stud and surface to stand on."""

from kit import (
    AMBER,
    AZURE,
    BLACK,
    BROWN,
    CLEAR_YELLOW,
    DARK_GREEN,
    DARK_RED,
    GREEN,
    GREY,
    LEAF,
    ORANGE,
    RUST,
    SAGE,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
)

from studwise.ldraw import masonry

SCRAP = (SLATE, SLATE, GREY, RUST, RUST, DARK_RED, BROWN, STEEL)
PAINT = (RUST, DARK_RED, TEAL, AMBER, GREY, SLATE, SAGE, AZURE, WHITE, ORANGE)
LARGE_JUNK = ("3039", "3039", "3040b", "3040b", "3941", "4740", "15068", "3700", "4286")
SMALL_JUNK = ("54200", "54200", "85984", "2412b", "3062b", "4589", "6141", "11477", "3069b")


def heap(yard, x, y, h, width, depth):
    """A mound of scrap, a brick higher for each ring."""
    random, (west, south, east, north) = yard.random, (x + 1, y + 1, x + width - 1, y + depth - 1)
    while east - west > 1 and north - south > 1:
        yard.add(masonry.block(west, south, h, east - west, north - south, 3, SCRAP))
        west, south, east, north, h = west + random.randint(1, 2), south + 2, east - 1, north - 1, h + 3
    yard.scatter(x, y, width, depth, LARGE_JUNK, PAINT, width * depth)
    yard.scatter(x, y, width, depth, SMALL_JUNK, PAINT, width * depth)


def bale(yard, x, y, h, colours):
    """A crushed cube of 4 × 3 studs."""
    for layer in range(7):
        yard.add(masonry.floor(x, y, h + layer, 1 + layer % 3, 3, colours))
        yard.add(masonry.floor(x + 1 + layer % 3, y, h + layer, 3 - layer % 3, 3, colours))
    yard.scatter(x, y, 4, 3, ("2412b", "54200", "3069b"), colours, 6)


def drum(yard, x, y, h, colour):
    return yard.stack(x, y, h, ("3941", colour), ("4032a", WHITE), ("3941", colour), ("14769", SLATE))


def tyres(yard, x, y, h, count):
    """Lying flat, on 4 × 4 studs."""
    for layer in range(count):
        yard.loose(
            "3483", x + 2 + layer % 2 * 0.2, y + 2 - layer % 3 * 0.1, h + 1.1 + 2.25 * layer, BLACK, tip=90
        )


def lamp(yard, x, y, h, glow=CLEAR_YELLOW):
    top = yard.stack(x, y, h, ("4589", SLATE), *[("3062b", SLATE)] * 4, ("6141", GREY), ("3062b", glow))
    yard.loose("4740", x + 0.5, y + 0.5, top + 1, TEAL)


def pipe(yard, x, y, h, length, colour, part="3941"):
    """Running east, with its middle at `y` and `h`, in lengths of 1.2 studs."""
    for step in range(length):
        yard.loose(part, x + 1.2 * step, y, h, GREY if step % 4 == 0 else colour, roll=-90)


def weed(yard, x, y, h, flower=None):
    yard.loose("32607", x + 0.5, y + 0.5, h + 1, LEAF, spin=yard.random.randrange(4) * 90)
    yard.loose("32607", x + 0.5, y + 0.5, h + 2, GREEN, spin=yard.random.randrange(4) * 90 + 45)
    if flower is not None:
        yard.put("24866", x, y, h + 2, flower)


def tree(yard, x, y, h, bricks):
    top = yard.stack(x, y, h, *[("3062b", BROWN)] * bricks)
    for tier, (part, colour) in enumerate([("2417", DARK_GREEN), ("2417", GREEN), ("2423", LEAF)]):
        for side in range(3):
            top += 1
            yard.loose(part, x + 0.5, y + 0.5, top, colour, spin=120 * side + 50 * tier)
        top = yard.put("6141", x, y, top, BROWN)


def container(yard, x, y, h, length, colour, trim, northward=False):
    """The ribbed side of a freight container, five bricks high."""
    first, *ribs, last = [(x, y + step) if northward else (x + step, y) for step in range(length)]
    for post in first, last:
        yard.put("2453b", *post, h, trim)
    for number, rib in enumerate(ribs):
        if number % 2:
            yard.stack(*rib, h + 1, ("14716", colour), ("3005", colour))
        else:
            yard.stack(*rib, h + 1, *[("3062b", colour)] * 4)
    for level, paint in (0, trim), (13, colour), (14, trim):
        yard.add(masonry.wall(ribs[0], ribs[-1], h + level, 1, paint))


def stripes(yard, x, y, h, length, turns=0):
    """A yellow and black line of tiles, running east or, turned, north."""
    for step in range(0, length, 2):
        east, north = (x, y + step) if turns else (x + step, y)
        yard.put("3069b", east, north, h, BLACK if step % 4 else YELLOW, turns)
