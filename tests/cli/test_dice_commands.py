import json
import os
import subprocess
import sys

import pytest

from studwise.cli import COMMANDS, run


def answer(capsys, line):
    assert run([*line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def in_a_process(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment, check=True)


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [
        ("odds 4D --vs 15", "success", 929 / 1944),
        ("odds 4d6 + 2 --vs 17", "success", 929 / 1944),
        ("odds 4D --vs Moderate --wild cancel", "success", 1753 / 3888),
        ("odds 4D --vs 3D", "success", 0.76651194),
        ("odds 4D --smash 2D --body 10", "mean_rolls", 2.026547),
        ("odds 5D --build 10 --pips 24", "mean_rolls", 3.517620),
    ],
)
def test_odds(capsys, line, key, expected):
    assert answer(capsys, line)[key] == pytest.approx(expected, abs=1e-6)
    assert run(line.split()) == 0
    assert "\n>" in capsys.readouterr().out, "the chart marks what is needed"


def test_a_seeded_roll_repeats_and_adds_up(capsys):
    rolled = answer(capsys, "roll 4D+2 --seed 7")
    assert rolled == answer(capsys, "roll 4D+2 --seed 7")
    assert rolled["total"] == sum(rolled["dice"]) + 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol 4D", "'roll'"),
        ("roll", "CODE"),
        ("roll 0D", "D1"),
        ("roll 201D", "too many dice"),
        ("roll \x1b[2J", "not a die code"),
        ("roll 4D --seed x", "--seed"),
        ("odds 4D --vs 3D --wild often", "--wild"),
        ("odds 4D --smash 2D", "--body"),
        ("odds 4D --vs 3 --build 10 --pips 2", "one thing"),
        ("odds 4D --build 2D --pips 2", "difficulty"),
        ("odds 1D --build 99999 --pips 2", "more rolls"),
        ("sheet", "FILE"),
        ("sheet no\x1bsuch.txt", "such.txt"),
    ],
)
def test_a_mistake_is_one_plain_line_and_exit_code_2(capsys, line, cause):
    assert run(line.split()) == 2
    printed = capsys.readouterr()
    assert printed.out == ""
    assert cause.lower() in printed.err.lower()
    assert printed.err.removesuffix("\n").isprintable()


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_help_has_an_example(capsys, command):
    assert run([*command, "--help"]) == 0
    assert "Example" in capsys.readouterr().out


def test_version(capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out.startswith("studwise 0.")


def test_odds_loads_no_heavy_library_and_draws_on_an_ascii_console():
    done = in_a_process(
        "-X", "importtime", "-m", "studwise", "odds", "4D", "--vs", "15", PYTHONIOENCODING="ascii"
    )
    assert "####" in done.stdout
    assert not [library for library in ("numpy", "pydantic", "typer", "rich") if library in done.stderr]


def test_a_name_that_the_console_lacks_is_spelt_out(tmp_path):
    block = tmp_path / "block.txt"
    block.write_text("Łucja \x1b[2J[red]\nMight 3D", encoding="utf-8")
    done = in_a_process("-m", "studwise", "sheet", str(block), PYTHONIOENCODING="ascii")
    assert done.stdout.startswith("\\u0141ucja \\x1b[2J[red]\n")
