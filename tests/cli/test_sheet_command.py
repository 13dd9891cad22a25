import json
from pathlib import Path

import pytest

from studwise.cli import run

CASES = Path(__file__).parent.parent / "cases" / "stat-blocks"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def sheet(capsys, *arguments):
    assert run(["sheet", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.name)
def test_the_cases(capsys, path):
    answer = sheet(capsys, path)
    assert {key: answer[key] for key in EXPECTED} == EXPECTED


def test_m8_a_ready_hero_moves_by_agility_and_its_json_reads_back(capsys, tmp_path):
    pia = sheet(capsys, "pia")
    (tmp_path / "pia.json").write_text(json.dumps(pia))
    assert pia["move"] == 10
    assert sheet(capsys, tmp_path / "pia.json") == pia


def test_what_is_not_placed_is_shown_and_the_pdf_is_written(capsys, tmp_path):
    block, pdf = tmp_path / "ada.txt", tmp_path / "ada.pdf"
    block.write_text("Ada\nMight 3D\nJuggling 5D")
    assert run(["sheet", str(block), "--pdf", str(pdf), "--paper", "Letter"]) == 0
    assert "kept as notes:\n  Juggling 5D" in capsys.readouterr().out
    assert pdf.read_bytes().startswith(b"%PDF")
    assert run(["sheet", str(block), "--pdf", str(block)]) == 2
    assert block.read_text().startswith("Ada")
