"""Explored scenes (V2)."""

from pydantic import TypeAdapter

from studwise.board.pose import Cell, Facing, Pose
from studwise.formats.scenario import blank_scenario, export_scenario, read_uploaded_scenario
from studwise.game.feed import Feed
from studwise.game.game import Game
from studwise.model.bricks import Pile
from studwise.model.commands import workshop
from studwise.model.commands.movement import Move, Place, UseDoor
from studwise.model.commands.smashing import Smash
from studwise.model.commands.table import Undo
from studwise.model.events import Event
from studwise.model.events.bricks import PileSet
from studwise.model.events.scenery import HazardSet, LinkSet, PiecesChanged
from studwise.model.scene import Hazard, Link
from tests.scenes import block
from tests.secrets.world import IN_THE_VAULT, TILES, ids_in, piece_under, yard
from tests.tables import player, refused, table

ANN = player("pia", "zee")
INSIDE = Cell(16, 6, 1)
AT_THE_DOOR = Pose(10, 7, 1, Facing.E)
ROUND_THE_CORNER = Pose(3, 9, 1, Facing.N)
PASSAGE = """
    # # # # # # # # # # # # # # # # # # # # # # # # # #
    # # # # # # # # # # # # . 1 # # # # # # # # # # # #
    # # # # # # # # # # # # . . # # # # # # # # # # # #
    # # # # # # # # # # # # . . # # # # # # # # # # # #
    # . . . . . . . . . . . . . . . . . . . . . . . b #
    # a . . . . . . . . . . . . . . . . . . . . . . . #
    # # # # # # # # # # # # # # # # # # # # # # # # # #
"""


def explore(game):
    game.play(workshop.DescribeScene(explored=True))
    return game


def shown(game):
    return {row[0] for row in Feed(game).follow(ANN)[1].rows}


def fog(game):
    rows = (row for square in game.view(ANN).fog.values() for row in square)
    return {Cell(x + step, y, h) for x, y, h, length, _ in rows for step in range(length)}


def with_crate():
    game = yard(explored=True)
    game.play(workshop.Lay("crate", INSIDE, INSIDE))
    (crate,) = (fixture for fixture in game.state.scene.fixtures.values() if fixture.kind == "prop")
    return game, crate


def open_the_vault(game):
    game.play(UseDoor("pia", "door", approach=AT_THE_DOOR), ANN)


def leave_and_shut_the_vault(game):
    game.play(UseDoor("pia", "door"), ANN)
    game.play(Place("pia", ROUND_THE_CORNER))


def test_v2_an_open_scene_shows_all_scenery_but_only_the_foes_in_sight():
    game = yard(explored=False)
    game.play(workshop.Lay("crate", INSIDE, INSIDE))
    game.play(Place("minion", IN_THE_VAULT))
    assert set(ids_in(game.state.scene.board, INSIDE)) <= shown(game)
    assert not fog(game) and "minion" not in game.view(ANN).figures


def test_v2_a_door_that_opens_shows_the_room_and_it_stays_known():
    game, crate = with_crate()
    assert Cell(14, 6, 1) in fog(game) and Cell(5, 5, 1) not in fog(game)
    assert shown(game).isdisjoint(crate.pieces) and crate.id not in game.view(ANN).fixtures
    open_the_vault(game)
    leave_and_shut_the_vault(game)
    assert Cell(14, 6, 1) not in fog(game)
    assert shown(game) >= set(crate.pieces) and crate.id in game.view(ANN).fixtures


def test_v2_a_wall_that_falls_shows_what_is_behind():
    game = yard(explored=True).change("pia", pose=Pose(11, 3, 1, Facing.E))
    assert Cell(14, 3, 1) in fog(game)
    game.faces(6, 6, 6, 6, 6, 5).play(Smash("pia", Cell(12, 3, 4)), ANN)
    assert Cell(14, 3, 1) not in fog(game)
    assert shown(game) <= game.state.scene.board.pieces.keys()


def test_v2_heroes_look_all_along_their_way():
    game = explore(table(PASSAGE, pia=("a", "W")))
    (in_the_alcove,) = ids_in(game.state.scene.board, Cell(13, 5, 1))
    far_end = game.pose("b", "E")
    assert in_the_alcove not in shown(game)
    game.play(Place("pia", far_end))
    assert in_the_alcove not in shown(game)
    game.play(Move("pia", game.pose("a", "W")), ANN)
    assert in_the_alcove in shown(game)


def test_v2_changes_out_of_sight_stay_unknown_until_a_hero_looks():
    game, crate = with_crate()
    open_the_vault(game)
    leave_and_shut_the_vault(game)
    before = game.view(ANN), shown(game)
    game.play(workshop.ErasePieces(crate.pieces))
    game.play(workshop.PaintHazard("lava", Cell(14, 6, 1), Cell(14, 6, 1)))
    assert (game.view(ANN), shown(game)) == before
    open_the_vault(game)
    assert shown(game).isdisjoint(crate.pieces) and crate.id not in game.view(ANN).fixtures
    assert Cell(14, 6, 1) in game.state.scene.seen.hazards


def test_v2_a_thing_that_has_gone_is_missed_only_on_going_there():
    game, crate = with_crate()
    open_the_vault(game)
    game.play(Place("pia", ROUND_THE_CORNER._replace(x=9, y=11)))
    game.play(workshop.ErasePieces(crate.pieces))
    smash = next(offer for offer in game.offers("pia", crate.id, seat=ANN) if offer.label == "Smash")
    game.play(smash.command, ANN)
    assert game.figure("pia").pose == smash.command.approach and crate.id not in game.view(ANN).fixtures


def test_v2_hazards_piles_and_links_are_known_only_where_seen():
    game = yard(explored=True)
    game.rig(
        HazardSet("lava", Hazard.usual("lava", "lava", frozenset({Cell(10, 9, 1), Cell(14, 9, 1)}))),
        PileSet("heap", Pile("heap", "a crate", INSIDE, bricks=3)),
        PiecesChanged((far := block(17, 2, 1, 2, 2, 1),)),
        LinkSet(far.id, Link(far.id, piece_under(game.state, TILES[0]).id, hidden=False)),
    )
    game.play(Move("pia", Pose(5, 6, 1, Facing.N)), ANN)
    seen = game.view(ANN)
    assert seen.hazards["lava"].cells == {Cell(10, 9, 1)} and not seen.piles and not seen.links
    open_the_vault(game)
    game.play(Place("pia", Pose(19, 9, 1, Facing.N)))
    seen = game.view(ANN)
    assert len(seen.hazards["lava"].cells) == 2 and "heap" in seen.piles and far.id in seen.links


def test_v2_sight_ends_at_48_studs_and_so_does_the_table():
    game = yard(explored=True)
    game.rig(PiecesChanged((near := block(-40, 2, 0), far := block(-60, 2, 0))))
    game.play(Move("pia", Pose(3, 3, 1, Facing.N)), ANN)
    assert near.id in shown(game) and far.id not in shown(game)
    assert -54 < game.view(ANN).scene.bounds[0] < -40


def test_v2_a_discovery_seals_undo_and_a_step_on_known_ground_does_not():
    game = yard(explored=True)
    start = game.figure("pia").pose
    game.play(Move("pia", AT_THE_DOOR), ANN)
    game.play(Move("pia", start), ANN)
    game.play(Move("pia", AT_THE_DOOR), ANN)
    game.play(Undo(), ANN)
    open_the_vault(game)
    with refused(None, "discovery"):
        game.play(Undo(), ANN)
    game.play(Undo())
    assert INSIDE in fog(game)


def test_v2_pointing_into_the_fog_walks_as_far_as_is_known_and_then_says_so():
    game = yard(explored=True)
    assert fog(game).isdisjoint(Cell(*pose[:3]) for pose in game.reach("pia") if pose.h == 1)
    plan = game.plan("pia", INSIDE, seat=ANN)
    assert plan.partway and plan.path[-1].x in (10, 11)
    game.play(plan.command, ANN)
    assert game.plan("pia", INSIDE, seat=ANN).refusal.rule == "V2"
    with refused("V2", "Nobody has seen"):
        game.play(Move("pia", Pose(*INSIDE, Facing.N)), ANN)


def test_v2_what_is_higher_than_a_hero_s_eyes_can_still_be_climbed():
    game = explore(table("b c \n . . \n a .", marks={"b": "4", "c": "4"}, pia="a"))
    game.play(Move("pia", game.pose("b")), ANN)
    assert game.figure("pia").pose.h == 13


def test_v2_heroes_look_around_on_arriving_in_a_scene():
    game = yard(explored=False)
    game.play(workshop.AddScene("Cellar", workshop.Ground(seed=3)))
    game.play(workshop.Backstage("cellar", workshop.DescribeScene(explored=True)))
    game.play(workshop.GoToScene("cellar"))
    assert 0 < len(shown(game)) < len(game.state.scene.board.pieces)
    assert fog(game) and len(game.reach("pia")) > 10


def test_v2_what_was_seen_survives_the_journal_and_an_export():
    game = explore(table(PASSAGE, pia=("a", "W")))
    game.play(Move("pia", game.pose("b", "E")), ANN)
    events, state = TypeAdapter(Event), game.journal.start
    for event in (event for entry in game.journal.entries for event in entry.events):
        state = events.validate_json(events.dump_json(event)).apply(state)
    assert state == game.state
    cellar = explore(Game(blank_scenario("Cellar", workshop.Ground(seed=3)))).state
    assert cellar.scene.seen_ground
    assert read_uploaded_scenario(export_scenario(cellar), "cellar.studwise").scene == cellar.scene
