"""A yard beside a closed vault, and the secrets that a GM can keep there."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from studwise.board.pieces import Box
from studwise.board.pose import Cell, Facing, Pose
from studwise.board.sight import distance, exposed, sees
from studwise.dice.code import DieCode
from studwise.model.commands import workshop
from studwise.model.commands.characters import AddFigure, EditFigure
from studwise.model.commands.skills import CallCheck
from studwise.model.commands.story import HandOver, SetTrigger
from studwise.model.events.figures import FigureSet
from studwise.model.events.scenery import FixtureSet, HazardSet, PiecesChanged
from studwise.model.figure import HEROES, Figure, Orders
from studwise.model.scene import Fixture, Hazard
from studwise.model.sheet import Gear
from studwise.model.story import Then, Trigger, When
from studwise.model.value import replace
from tests.scenes import block
from tests.tables import space_bricks, table

DRAWING = """
    . . . . . . . . . . . . # # # # # # # # # #
    . . m . . T T . . . . . # . . . . . . . . #
    . . . . . T T . . . . . # . . . . . . . . #
    . . . . . . . . . . . . # . . . . . v . . #
    . . h . . . . . 1 . . . # . . . . . . . . #
    . . . . . . . . . . . . # . . . . . . . . #
    . . . . . x . . . . . . # . . . . . . . . #
    1 . . . . . . . . . . . # . . u . . . . . #
    . . . . . . . 2 2 2 . . # . . . . . . . . #
    T T . a . . . 2 2 2 . . # . . . . . . . . #
    T T . . . . . 2 2 2 . . # . . . . . . . . #
    . . . 3 . b . . . . . . # # # # # # # # # #
"""
VAULT = Box(12, 0, 1, 10, 12, 18)
LURKING = Pose(2, 7, 1, Facing.N)
IN_THE_VAULT = Pose(18, 8, 1, Facing.N)
TRAP = frozenset({Cell(5, 5, 1), Cell(6, 5, 1)})
CHEST, NICHE, PILLAR, BURIED = Cell(8, 7, 1), Cell(0, 4, 1), Cell(3, 0, 1), Cell(8, 2, 1)
DOOR = Box(12, 5, 1, 1, 3, 18)
TILES = Cell(0, 1, 0), Cell(5, 9, 0)
JEWEL = Gear("Jewel")


def ids_in(board, place):
    box = place if isinstance(place, Box) else Box(*place, 1, 1, 18)
    return tuple(piece.id for piece in board.pieces_in(box))


def yard(explored):
    """`pia` and `zee` in the yard with a mysterious `minion`, a `chest` and the vault's `door`."""
    game = table(DRAWING, pia="a", zee="b", minion=("m", "S")).change("minion", mysterious=True)
    board = game.state.scene.board
    game.rig(
        FixtureSet("door", Fixture("door", "door", "the door", ids_in(board, DOOR))),
        FixtureSet("chest", Fixture("chest", "loot", "the chest", ids_in(board, CHEST))),
    )
    if explored:  # The table's east edge is out of sight.
        game.rig(PiecesChanged((block(70, 5, 0, 2, 2),)))
    game.play(workshop.DescribeScene(explored=explored))
    return game.restart(game.state)


@cache
def start(explored):
    return yard(explored).state


class Secret(NamedTuple):
    found: Callable
    """Given both games, the one without the secret first: whether the heroes have come upon it."""
    rigged: Callable = lambda state: ()
    """Events that the game with the secret begins with."""
    planted: Callable = lambda state: ()
    """What the GM does in that game alone, in the middle of play."""
    needs_fog: bool = False


def never(plain, secret):
    return False


def said(game, *words):
    return any(word in line.text for line in game.journal.last().gm_lines for word in words)


def revealed(things, key):
    return key not in things or not things[key].hidden


def stumbled_on(plain, secret, pose):
    near = (figure.pose and distance(figure.pose, pose) < 2.5 for figure in plain.state.figures.values())
    return said(secret, "stops short", "fizzles") or any(near)


def heroes(game):
    return [figure.pose for figure in game.state.figures.values() if figure.side == HEROES and figure.pose]


def lurker_found(plain, secret):
    return revealed(secret.state.figures, "lurker") or stumbled_on(plain, secret, LURKING)


def lurker(state):
    boss = space_bricks().foes["boss"]
    return [
        FigureSet(
            Figure(
                "lurker",
                boss,
                "foes",
                LURKING,
                hidden=True,
                bot=True,
                peaceful=True,
                orders=Orders(real_dice=True),
            )
        )
    ]


def warden_found(plain, secret):
    board, encounter = secret.state.scene.board, secret.state.encounter
    in_sight = any(sees(board, pose, IN_THE_VAULT) for pose in heroes(secret))
    has_a_turn = encounter and encounter.current not in plain.state.figures
    return in_sight or has_a_turn or stumbled_on(plain, secret, IN_THE_VAULT)


def vault_found(plain, secret):
    built = start(True).scene.board.pieces_in(VAULT)
    breached = plain.state.scene.board.pieces_in(VAULT) != built
    inside = any((12 <= pose.x < 22 and 0 <= pose.y < 12) or pose.x > 26 for pose in heroes(plain))
    return breached or inside or any(pose.h > 8 for pose in heroes(plain))


def piece_under(state, cell):
    return max(
        state.scene.board.pieces_in(Box(*cell, 1, 1, 1)), key=lambda piece: piece.x + piece.y + piece.colour
    )


def unearthed(plain, secret):
    return piece_under(start(False), BURIED).id not in plain.state.scene.board.pieces or (
        piece_under(start(False), BURIED).id in exposed(plain.state.scene.board)
    )


def stronger(sheet):
    return replace(
        sheet, skills=sheet.skills | {"stamina": DieCode(5), "acrobat": DieCode(4), "search": DieCode(4)}
    )


def minion_rolled(plain, secret):
    rolls = (event.roll for event in secret.journal.last().events if event.type == "Rolled")
    return any(roll.figure == "minion" for roll in rolls)


def links_found(plain, secret):
    return said(secret, "Clang", "live teleport", "flashes")


SECRETS = {
    "link": Secret(
        links_found, planted=lambda state: [workshop.LinkTiles(*(piece_under(state, at).id for at in TILES))]
    ),
    "trap": Secret(
        lambda plain, secret: said(secret, "a trap"),
        planted=lambda state: [workshop.PaintHazard("trap", min(TRAP), max(TRAP))],
    ),
    "named trap": Secret(
        lambda plain, secret: said(secret, "a trap"),
        rigged=lambda state: [HazardSet("snare", Hazard.usual("snare", "trap", TRAP))],
    ),
    "hidden lava": Secret(
        lambda plain, secret: said(secret, "the lava"),
        rigged=lambda state: [HazardSet("snare", Hazard("snare", "lava", TRAP, hidden=True))],
    ),
    "hidden figure": Secret(lurker_found, rigged=lurker),
    "question to a hidden figure": Secret(
        lambda plain, secret: lurker_found(plain, secret) or secret.state.encounter,
        rigged=lurker,
        planted=lambda state: [HandOver(("lurker",), bot=False), CallCheck(("lurker",), "stamina")],
    ),
    "hidden fixture": Secret(
        lambda plain, secret: revealed(secret.state.scene.fixtures, "niche"),
        rigged=lambda state: [
            FixtureSet(
                "niche",
                Fixture(
                    "niche", "loot", "a niche", ids_in(state.scene.board, NICHE), loot=(JEWEL,), hidden=True
                ),
            )
        ],
    ),
    "unsmashable": Secret(
        lambda plain, secret: said(secret, "Clang"),
        planted=lambda state: [workshop.MarkPieces(ids_in(state.scene.board, PILLAR), smashable=False)],
    ),
    "notes": Secret(
        never,
        planted=lambda state: [
            workshop.DescribeScene(note="The vault is empty."),
            EditFigure("minion", note="A coward."),
            workshop.EditFixture(replace(state.scene.fixtures["door"], note="It creaks.")),
            workshop.AddScene("The lair", None),
            workshop.AddStart(Cell(15, 4, 1)),
        ],
    ),
    "loot": Secret(
        lambda plain, secret: said(secret, "Jewel", "the chest is wrecked", "The chest"),
        planted=lambda state: [workshop.EditFixture(replace(state.scene.fixtures["chest"], loot=(JEWEL,)))],
    ),
    "secret roll": Secret(never, planted=lambda state: [CallCheck(("pia", "minion"), "search", secret=True)]),
    "trigger": Secret(
        lambda plain, secret: said(secret, "Boo"),
        planted=lambda state: [
            SetTrigger(Trigger(When(reach=(Box(5, 5, 1, 2, 2, 3),)), Then(say="Boo!")), "boo")
        ],
    ),
    "buried piece": Secret(
        unearthed,
        rigged=lambda state: [
            PiecesChanged(
                tuple(block(*BURIED[:2], h, height=1, colour=14) for h in (1, 2, 3)),
                (piece_under(state, BURIED).id,),
            )
        ],
    ),
    "mysterious dice": Secret(
        minion_rolled,
        planted=lambda state: [EditFigure("minion", sheet=stronger(state.figures["minion"].sheet))],
    ),
    "foe out of sight": Secret(warden_found, planted=lambda state: [AddFigure("boss", near=IN_THE_VAULT)]),
    "unseen scenery": Secret(
        vault_found,
        rigged=lambda state: [PiecesChanged((block(140, 5, 0, 2, 2),))],
        planted=lambda state: [
            workshop.Lay("crate", Cell(15, 4, 1), Cell(15, 4, 1)),
            workshop.PaintHazard("lava", Cell(17, 2, 1), Cell(19, 3, 1)),
            workshop.Lay("thin_wall", Cell(14, 9, 1), Cell(19, 9, 1), bricks=2),
        ],
        needs_fog=True,
    ),
}
