import json
from pathlib import Path

import pytest

from studwise.cli import run

CASES = Path(__file__).parents[1] / "cases" / "movement"
FLOOR = str(CASES / "open-floor.ldr")


@pytest.mark.parametrize(
    "name", ["beam", "ledge", "open-floor", "ruins", "stairs", "wall-4-bricks", "wall-5-bricks"]
)
def test_reach_gives_the_known_answers(name, capsys):
    case = json.loads((CASES / f"{name}.json").read_text())
    start = ",".join(map(str, case["from"]))
    assert (
        run(["reach", str(CASES / f"{name}.ldr"), "--from", start, "--move", str(case["move"]), "--json"])
        == 0
    )
    assert json.loads(capsys.readouterr().out) == case


def test_reach_lists_poses_by_cost(capsys):
    assert run(["reach", FLOOR, "--from", "8, 8, 1, n", "--move", "1"]) == 0
    assert capsys.readouterr().out.splitlines()[:3] == [
        "6 poses within Move 1 of 8,8,1,N",
        "cost  x,y,h,facing",
        "   0  8,8,1,N",
    ]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("8,8,1", "three whole numbers"),
        ("8,8,1,up", "N, E, S or W"),
        ("8,8,0,N", "nearest footing is 8,8,1,N"),
        ("8,8,4,N", "in the air"),
        (f"8,8,{10**30},N", "No footing"),
        (f"8,8,{-(10**30)},N", "No footing"),
        (f"{10**30},8,1,N", "off the table"),
    ],
)
def test_a_bad_start_is_one_line_that_names_the_cause(start, cause, capsys):
    assert run(["reach", FLOOR, "--from", start, "--move", "3"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
