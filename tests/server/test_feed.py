"""The feed, without sockets."""

import json
import random
from contextlib import suppress

import pytest

from studwise.board.pose import Cell
from studwise.board.sight import exposed
from studwise.errors import Refused
from studwise.game.feed import Feed
from studwise.game.shown import ShownPieces
from studwise.model.commands.characters import AddFigure, EditFigure
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.table import Say, Undo
from studwise.model.commands.workshop import AddScene, DescribeScene, PaintHazard, PaintPieces
from studwise.model.seat import GM
from studwise.model.value import replace
from tests.scenes import block
from tests.server.inside import yard
from tests.server.running import as_json
from tests.tables import player

ANN = player("pia")


def heard(game, turns):
    """Every byte that Ann is sent."""
    feed = Feed(game)
    follower, pieces = feed.follow(ANN)
    sent = [as_json(follower.view), as_json(pieces)]
    for command, seat in turns:
        sent += [as_json(news) for _, news in feed.advance(game.play(command, seat), [follower])]
    return json.dumps(sent)


SECRETS = {
    "hidden foe": lambda game: AddFigure("minion", near=game.pose("d"), hidden=True),
    "note": lambda game: DescribeScene(note="The butler did it"),
    "note on a figure": lambda game: EditFigure("minion", note="A spy"),
    "trap": lambda game: PaintHazard("trap", game.cell("d"), game.cell("d")),
    "scene": lambda game: AddScene("Cellar"),
    "buried brick": lambda game: PaintPieces((game.state.scene.board.piece_at(Cell(13, 3, 2)).id,), 14),
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("undone", [False, True])
def test_v1_a_secret_changes_no_byte_that_a_player_is_sent(secret, undone):
    game = yard()
    opening = [(Move("pia", game.pose("c")), ANN)]
    secretly = [(SECRETS[secret](game), GM), *[(Undo(), GM)] * undone]
    ending = [
        (Say("hello"), ANN),
        (Place("pia2", game.pose("a")), GM),
        (Move("pia", game.pose("c", "S")), ANN),
    ]
    assert heard(yard(), opening + secretly + ending) == heard(yard(), opening + ending)


def test_seats_that_see_the_same_share_one_view_and_one_patch():
    game = yard()
    feed = Feed(game)
    followers = [feed.follow(replace(ANN, id=name))[0] for name in "abc"]
    told = feed.advance(game.play(Move("pia", game.pose("c"))), followers)
    assert len(told) == 3
    assert (
        len({id(news.items) for _, news in told}) == len({id(follower.view) for follower in followers}) == 1
    )


@pytest.mark.parametrize("seed", range(5))
def test_v1_pieces_kept_up_by_area_are_those_of_a_whole_survey(seed):
    chance, scene = random.Random(seed), yard().state.scene
    cube = [block(x, y, h) for x in range(13, 19) for y in range(13, 19) for h in (0, 3, 6)]
    scene = replace(scene, board=scene.board.changed(cube))
    shown = ShownPieces(scene, buried_too=False)
    held = {row[0] for row in shown.whole().rows}
    for _ in range(40):
        added = [piece._replace(solid=chance.random() < 0.9) for piece in chance.sample(cube, 4)]
        with suppress(Refused):
            scene = replace(scene, board=scene.board.changed(added, [chance.choice(cube).id]))
        if changes := shown.update(scene):
            held = held - {*changes.removed} | {row[0] for row in changes.rows}
        assert held == exposed(scene.board)
    assert shown.whole() == ShownPieces(scene, buried_too=False).whole()
