import json

import pytest

import studwise
from studwise.bots import simulate
from studwise.cli import run
from studwise.model.commands.fighting import Attack
from studwise.model.commands.turns import EndTurn
from studwise.model.story import Arrival, Then, Trigger, When
from tests.bots.skirmishes import OPEN
from tests.tables import refused, table


def duel():
    return table(OPEN, brok="a", minion=("f", "S"))


def idle(knowledge, figure):
    return EndTurn(figure.id)


def test_a_seed_gives_the_same_report_on_any_number_of_cores():
    state = studwise.load("scrapyard").state
    assert simulate(state, 30, seed=5, cores=1) == simulate(state, 30, seed=5, cores=2)
    assert simulate(state, 30, seed=5, cores=1).rounds != simulate(state, 30, seed=6, cores=1).rounds


def test_the_report_adds_up():
    report = simulate(duel().state, 40, seed=1)
    assert sum(report.wins.values()) + report.stalemates == pytest.approx(1)
    assert sum(report.rounds.values()) == 40
    assert report.down["minion"].share == report.wins["heroes"] > 0.9
    assert sum(fall.count for fall in report.falls) == round(
        40 * sum(one.share for one in report.down.values())
    )
    assert 0 < report.margins["heroes"] < 0.2


def test_a_stalemate_ends_and_is_reported():
    report = simulate(duel().state, 3, seed=1, bots={"heroes": idle, "foes": idle})
    assert report.stalemates == 1
    assert "stalemate" in report.verdict


def test_a_refused_command_ends_the_turn_and_is_counted():
    def confused(knowledge, figure):
        return Attack(figure.id, "nobody")

    assert simulate(duel().state, 3, seed=1, bots={"heroes": confused}).refused > 0


def test_reinforcements_count():
    help_ = Trigger(When(round=1), Then(bring=(Arrival("boss", count=3),)))
    assert simulate(duel().change_scene(triggers={"help": help_}).state, 10, seed=1).wins["heroes"] < 0.5


def test_progress_can_cancel():
    told = []

    def progress(done):
        told.append(done)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(duel().state, 100_000, cores=2, progress=progress)
    assert told == [5]


def test_a_fight_needs_two_sides():
    with refused(None, "two sides"):
        simulate(table(OPEN, pia="a").state)


def test_the_command_line(capsys):
    assert run(["simulate", "scrapyard", "--runs", "10", "--seed", "3", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["runs"] == 10
    assert answer["wins"].keys() == {"heroes", "foes"}
    assert run(["simulate", "scrapyard", "--runs", "10", "--seed", "3"]) == 0
    chart = capsys.readouterr().out
    assert f"Rounds ({answer['mean_rounds']:.1f} on average)" in chart
    assert "Baron Rust" in chart


@pytest.mark.parametrize(
    ("words", "cause"), [("--runs 0", "between 1 and"), ("--scene yrad", "did you mean 'yard'")]
)
def test_a_mistake_on_the_command_line(capsys, words, cause):
    assert run(["simulate", "scrapyard", *words.split()]) == 2
    assert cause in capsys.readouterr().err
