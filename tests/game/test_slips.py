"""The slips that programmers make are understood, or named."""

import numpy as np
import pytest

import studwise
from studwise import Attack, Cell, Effort, EndTurn, Facing, Malformed, Move, Overrule, Pose, Refused, Smash
from studwise.rules.act import Act
from studwise.rules.acting import action_pool

THERE = Pose(16, 5, 1, Facing.N)


@pytest.fixture
def game():
    return studwise.load("scrapyard", seed=7)


@pytest.mark.parametrize(
    "command",
    [
        Move("Pia", THERE),
        Move("pia", (16, 5, 1, "N")),
        Move("pia", [16, 5, 1, "N"]),
        Move("pia", Pose(16, np.int64(5), 1.0, "N")),
        Overrule(Move("Pia", (16, 5, 1, "N"))),
    ],
)
def test_names_tuples_and_letters_are_understood(game, command):
    game.play(command)
    pose = game.figure("pia").pose
    assert pose == THERE
    assert [type(part) for part in pose] == [int, int, int, Facing]


def test_a_stale_figure_acts_from_where_it_now_is(game):
    pia = game.figure("Pia")
    game.play(Move(pia, THERE))
    assert game.reach(pia)[THERE] == 0


def test_questions_take_names_and_tuples_too(game):
    assert game.offers("Pia", "Brok") == game.offers("pia", "brok") != []
    assert game.offers("pia", (15, 22, 20)) == game.offers("pia", Cell(15, 22, 20)) != []
    assert game.plan("pia", THERE) == game.plan("pia", (16, 5, 1), "N")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Move("pia", Cell(16, 5, 1)), "Move.to: should be a Pose"),
        (Move("pia", (16, 5.5, 1, "N")), "Move.to: should be a Pose"),
        (Move(None, THERE), "Move.figure: should be a figure"),
        (Smash("pia", THERE), "Smash.target: should be a figure, an id or a Cell"),
        (Attack("pia", "brok", effort=Effort(points=-1)), "Effort.points"),
        (None, "None is not a command"),
    ],
)
def test_a_wrong_value_is_named_and_changes_nothing(game, command, cause):
    before = game.state
    with pytest.raises(Malformed, match=cause):
        game.play(command)
    assert game.state is before


def test_other_mistakes_say_what_was_wanted(game):
    with pytest.raises(Malformed, match=r"play its \.command"):
        game.play(game.offers("pia", "brok")[0])
    with pytest.raises(Malformed, match="seat: should be like Seat"):
        game.view("pia")
    with pytest.raises(Refused, match="did you mean 'pia'"):
        game.figure("pya")
    with pytest.raises(Refused, match="did you mean 'brok'"):
        game.offers("pia", "brock")
    with pytest.raises(Malformed, match="beats takes odds"):
        studwise.odds("4D").beats("3D")


def test_a_name_that_two_figures_share_is_refused(tmp_path):
    (tmp_path / "scenario.toml").write_text('heroes = [{ name = "Al B" }, { name = "Al B" }]', "utf-8")
    with pytest.raises(Refused, match="2 figures are called Al B; their ids are"):
        studwise.load(tmp_path).figure("Al B")


def test_a_bot_for_a_misspelt_side_is_refused(game):
    with pytest.raises(Refused, match="no side 'foe' for a bot; there are: heroes, foes"):
        studwise.simulate(game, runs=1, bots={"foe": lambda knowledge, figure: EndTurn(figure)})


def test_a_bot_that_forgets_to_return_is_told_so(game):
    with pytest.raises(Malformed, match="None is not a command"):
        studwise.simulate(game, runs=1, bots={"foes": lambda knowledge, figure: None})


def test_a_bot_that_cannot_be_pickled_plays_on_one_core(game):
    idle = dict.fromkeys(["heroes", "foes"], lambda knowledge, figure: EndTurn(figure))
    assert studwise.simulate(game, runs=6, seed=1, bots=idle, cores=2).stalemates == 1


@pytest.mark.parametrize("taker", [studwise.Game, studwise.simulate])
def test_a_scenarios_name_in_place_of_a_game_points_to_load(taker):
    with pytest.raises(Malformed, match=r"studwise.load\('scrapyard'\)"):
        taker("scrapyard")


@pytest.mark.parametrize(("key", "hint"), [("Charm", "use 'charm'"), ("juggle", "the keys are .*charm")])
def test_a_house_rules_wrong_key_is_named(game, key, hint):
    with pytest.raises(Refused, match=f"has the key '{key}': {hint}"):
        action_pool(Act(game.state, None), game.figure("pia"), key)
