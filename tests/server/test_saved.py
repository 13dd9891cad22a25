"""Campaigns that earlier releases saved open whole."""

import gzip
import json
from contextlib import closing

import pytest

from studwise.model.commands.table import Rewind
from studwise.server.storage.home import Home
from tests.server.saved_campaign import SAVED, save, summary


def check(saved, folder):
    with closing(Home(folder)) as home:
        (home.campaigns / "old.campaign").write_bytes(gzip.decompress(saved.read_bytes()))
        with closing(home.open("old")) as campaign:
            assert summary(campaign) == json.loads(saved.with_suffix(".json").read_text("utf-8"))
            state, last = campaign.game.state, campaign.journal.last().number
            campaign.journal.db.execute("DELETE FROM snapshots WHERE number > 0")
        with closing(home.open("old")) as campaign:
            assert campaign.game.state == state
            for moment in range(0, last, 7):
                campaign.game.play(Rewind(moment))


@pytest.mark.parametrize("saved", sorted(SAVED.glob("*.gz")), ids=lambda path: path.stem)
def test_a_campaign_from_an_earlier_release_opens_whole(saved, tmp_path):
    check(saved, tmp_path)


def test_a_campaign_saved_today_opens_whole(tmp_path):
    assert len(save(tmp_path / "today.gz", tries=150)) > 8
    check(tmp_path / "today.gz", tmp_path / "data")
