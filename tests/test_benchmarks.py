"""The benchmarks' inputs and tables. Nothing is timed here."""

import pytest

from benchmarks import report
from benchmarks.towns import Town


def test_a_town_has_the_pieces_asked_for_and_a_wall_that_breaks():
    town = Town.of(500, seed=1)
    assert len(town.state.scene.board.pieces) == 500
    assert town.state.scene.board.solid(town.wall)
    assert not town.smashed().scene.board.solid(town.wall)


def test_a_verdict_follows_the_target():
    assert report.faster("Work", 1, "Peer", 2, times=2).verdict == "met"
    assert report.faster("Work", 1, "Peer", 1.9, times=2).verdict == "**missed**"
    assert report.at_most("Work", 3.1, "Idle", 1, times=3).verdict == "**missed**"


def test_writing_replaces_only_the_marked_part_of_the_page(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"before\n{report.BEGIN}\nold\n{report.END}\nafter", "utf-8")
    report.write("new", page)
    assert page.read_text("utf-8") == f"before\n{report.BEGIN}\n\nnew\n\n{report.END}\nafter"
    page.write_text("unmarked", "utf-8")
    with pytest.raises(SystemExit, match="no place marked"):
        report.write("new", page)
    assert report.BEGIN in report.PAGE.read_text("utf-8")
