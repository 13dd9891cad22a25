"""What players never learn (V1), case by case."""

from studwise.board.pose import Cell, Facing, Pose
from studwise.dice.roll import Dice
from studwise.game.game import Game
from studwise.model.commands import workshop
from studwise.model.commands.movement import Move, Place
from studwise.model.commands.skills import CallCheck, Operate, RollSkill
from studwise.model.commands.smashing import Smash
from studwise.model.commands.table import Undo
from studwise.model.events.scenery import FixtureSet, HazardSet, PiecesChanged
from studwise.model.scene import Fixture, Hazard
from studwise.model.value import replace
from tests.scenes import block
from tests.secrets.world import BURIED, IN_THE_VAULT, NICHE, TRAP, ids_in, lurker, piece_under, start, yard
from tests.tables import player, refused, rolls

ANN = player("pia", "zee")


def test_v1_a_player_s_undo_reaches_past_a_secret_and_leaves_it_in_place():
    game = yard(explored=False)
    first = game.figure("pia").pose
    for y in (3, 4):
        game.play(Move("pia", Pose(3, y, 1, Facing.N)), ANN)
    game.play(workshop.PaintHazard("trap", min(TRAP), max(TRAP)))
    game.play(Undo(), ANN)
    game.play(Undo(), ANN)
    assert game.figure("pia").pose == first and len(game.state.scene.hazards) == 1
    assert Game(game.journal).state == game.state


def test_v1_a_player_s_undo_stops_at_what_the_gm_did_openly():
    game = yard(explored=False)
    game.play(Move("pia", Pose(3, 3, 1, Facing.N)), ANN)
    game.play(workshop.PlacePiece("3005", Cell(5, 6, 1)))
    with refused(None, "only your own"):
        game.play(Undo(), ANN)


def test_v1_a_secret_roll_leaves_a_seeded_game_s_other_rolls_as_they_were():
    plain, secret = (Game(start(False), Dice(5)) for _ in range(2))
    secret.play(CallCheck(("pia",), "search", secret=True))
    for game in (plain, secret):
        game.play(RollSkill("zee", "search"), ANN)
    assert len(rolls(secret)) == 2 and rolls(secret)[-1] == rolls(plain)[-1]


def test_v1_nobody_is_seen_to_wait_for_a_hidden_figure():
    game = yard(explored=False)
    game.rig(*lurker(game.state)).change("lurker", bot=False)
    game.play(CallCheck(("lurker",), "stamina"))
    assert game.view().waiting_for and not game.view(ANN).waiting_for


def test_v1_hidden_lava_looks_like_ground_until_it_is_stepped_on():
    game = yard(explored=False).change("pia", pose=Pose(5, 3, 1, Facing.N))
    game.rig(HazardSet("lava", Hazard("lava", "lava", TRAP, damage=2, hidden=True)))
    game.play(Move("pia", Pose(5, 7, 1, Facing.N)), ANN)
    assert game.figure("pia").damage == 2 and "lava" in game.view(ANN).hazards


def test_v1_a_blow_names_no_buried_piece():
    game = yard(explored=False).change("pia", pose=Pose(6, 2, 1, Facing.E))
    buried = piece_under(game.state, BURIED).id
    with refused("S6", "nothing there"):
        game.play(Smash("pia", BURIED), ANN)
    (smash, *_) = game.offers("pia", Cell(7, 2, 2), seat=ANN)
    assert smash.pieces and buried not in smash.pieces
    assert buried in game.offers("pia", Cell(7, 2, 2))[0].pieces


def test_v2_a_wall_that_a_foe_breaks_out_of_sight_is_not_heard_of():
    game = yard(explored=True)
    game.play(workshop.Lay("crate", Cell(18, 9, 1), Cell(18, 9, 1)))
    game.play(Place("minion", IN_THE_VAULT))
    entry = game.faces(6, 6, 6, 6, 5).play(Smash("minion", Cell(18, 9, 2)))
    assert any("bursts" in line.text for line in entry.gm_lines) and entry.player_lines == ()


def test_v2_a_door_that_a_lever_moves_out_of_sight_is_not_told_of():
    game = yard(explored=True)
    lever = Fixture("lever", "switch", "the lever", ids_in(game.state.scene.board, NICHE), works=("door",))
    game.rig(FixtureSet("lever", replace(lever, difficulty=0)))
    game.rig(PiecesChanged(tuple(block(10, y, 1, height=30) for y in range(12))))
    game.play(Move("pia", Pose(1, 4, 1, Facing.N)), ANN)
    game.play(Operate("pia", "lever"), ANN)
    assert game.state.scene.fixtures["door"].open and not game.view(ANN).fixtures["door"].open
    assert not any("opens" in line.text for line in game.log(players=True))
