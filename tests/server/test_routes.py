"""The GM's files: campaigns, models, exports, backups and PDFs."""

import io
import zipfile

import pytest

from studwise import ldraw
from studwise.model.commands.characters import Describe
from studwise.model.commands.movement import Place
from studwise.model.commands.table import Say, Undo
from studwise.model.commands.workshop import DescribeScenario, DescribeScene
from tests.server.running import Failure

BRICK = "1 {} 0 {} 0 1 0 0 0 1 0 0 0 1 3001.dat\n"
TOWER = ("0 Tower\n" + BRICK.format(4, 0) + BRICK.format(1, -24)).encode()


def start(server, files=None, **form):
    return server.request("POST", "api/campaigns", data=form, files=files)


def test_the_table_switches_campaigns_and_comes_back(server, drawn):
    gm, ann = server.gm(), server.join("Ann", "pia")
    gm.play(Place("pia", drawn.pose("c")))
    before = dict(ann.catch_up().view)
    assert start(server, start="adventure", adventure="scrapyard").is_success
    assert len(ann.catch_up().pieces) > 100 and ann.you["figures"] == []
    assert start(server, start="no_board", title="Kitchen table").json()["id"] == "kitchen-table"
    assert ann.catch_up().pieces == {}
    assert start(server, start="baseplate", title="Kitchen table").json()["id"] == "kitchen-table-2"
    shelf = server.request("GET", "api/campaigns").json()
    assert (
        shelf["current"] == shelf["campaigns"][0]["id"] == "kitchen-table-2" and len(shelf["campaigns"]) == 4
    )
    assert shelf["adventures"][0]["name"] == "scrapyard"
    assert server.request("POST", "api/campaigns/test/resume").is_success
    assert ann.catch_up().view == before and ann.you["figures"] == ["pia"]


def test_a_damaged_campaign_is_listed_with_why_and_the_table_plays_on(server):
    (server.table.home.campaigns / "broken.campaign").write_text("rubbish" * 100)
    cards = {card["id"]: card for card in server.request("GET", "api/campaigns").json()["campaigns"]}
    assert "broken.campaign is damaged" in cards["broken"]["problem"]
    assert "is damaged" in server.request("POST", "api/campaigns/broken/resume").json()["reason"]
    server.gm().play(Say("still here"))


def test_no_field_names_a_file_on_the_server(server, tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "space-bricks"')
    (tmp_path / "mine.ldr").write_bytes(TOWER)
    assert (
        "No setting" in start(server, start="no_board", setting=str(tmp_path / "mine.toml")).json()["reason"]
    )
    assert start(server, start="adventure", adventure=str(tmp_path / "mine.ldr")[-80:]).status_code == 400
    assert (
        server.request("POST", "api/restore", data={"backup": "../campaigns/test.campaign"}).status_code
        == 400
    )
    assert server.request("POST", "api/campaigns/..%2Ftable/resume").is_error
    assert server.table.campaign.id == "test"


def test_models_come_in_as_a_scene_a_building_or_a_campaign(server):
    gm, tower = server.gm(), {"files": ("tower.ldr", TOWER)}
    before = len(gm.pieces)
    assert len(server.request("POST", "api/models/pieces", files=tower).json()["pieces"]["rows"]) == 2
    gm.ask("PlaceModel", at=[4, 5, 1], trial=True)
    assert len(gm.pieces) == before
    gm.ask("PlaceModel", at=[4, 5, 1])
    assert len(gm.pieces) == before + 2
    assert gm.ask("Moments")[0]["text"] == "2 pieces are set down."
    with pytest.raises(Failure, match="in the way"):
        gm.ask("PlaceModel", at=[4, 5, 1], trial=True)

    last, unreadable = server.last, {"files": ("castle.io", b"not a zip")}
    for path, form in (("api/models/scene", {}), ("api/campaigns", {"start": "files"})):
        refusal = server.request("POST", path, files=unreadable, data=form)
        assert refusal.status_code == 400 and "castle.io" in refusal.json()["reason"]
    assert server.last is last and len(server.table.home.ids()) == 1

    assert (
        server.request("POST", "api/models/scene?job=7", files=tower, data={"go": True}).json()["pieces"] == 2
    )
    assert len(gm.catch_up().pieces) == 2 and gm.progress[0]["job"] == "7"
    gm.play(Undo())
    assert len(gm.pieces) == before + 2

    setting = {"setting_file": ("mine.toml", b'extends = "space-bricks"\nname = "Mine"')}
    assert start(server, tower | setting, start="files").is_success
    assert (len(gm.catch_up().pieces), gm.view["setting"]["name"]) == (2, "Mine")
    beside = [
        ("files", ("tower.ldr", TOWER)),
        ("files", ("raid.toml", b'title = "Raid"\n[scenes.a]\nname = "A"\nmap = "tower.ldr"')),
    ]
    assert start(server, beside, start="files").json()["title"] == "Raid"


def test_nothing_is_placed_before_a_model_is_chosen(server):
    with pytest.raises(Failure, match="Choose a model"):
        server.gm().ask("PlaceModel", at=[0, 0, 1])


def test_exports_hold_no_link_keep_text_as_text_and_open_again(server):
    gm, token = server.gm(), server.seat("Ann")
    assert start(server, start="adventure").is_success
    gm.play(DescribeScenario(title='../"Zoë"\r\nSet-Cookie: <b>'))
    gm.play(DescribeScene(name="Yard\n1 4 0 0 0 1 0 0 0 1 0 0 0 1 3001.dat"))
    assert "Zoë" in server.request("GET", "api/campaigns").json()["campaigns"][0]["title"]
    pieces = dict(gm.pieces)
    model = server.request("GET", "api/export/model")
    assert len(ldraw.read_upload(model.content, "map.ldr").pieces) == len(pieces)
    export = server.request("GET", "api/export/scenario")
    assert export.headers["Content-Disposition"] == 'attachment; filename="zoe-set-cookie-b.studwise"'
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        inside = b"".join(map(archive.read, archive.namelist()))
    assert not any(key.encode() in inside for key in (token, server.gm_token, server.invitation))
    assert start(server, {"files": ("game.studwise", export.content)}, start="files").is_success
    assert gm.catch_up().pieces == pieces and gm.campaign == "zoe-set-cookie-b"


def test_a_backup_is_restored_beside_the_campaign(server, drawn):
    gm, ann = server.gm(), server.join("Ann", "pia")
    gm.play(Say("before"))
    backup = server.request("GET", "api/backup")
    gm.play(Say("after"))
    broken = server.request("POST", "api/restore", files={"file": ("half.campaign", backup.content[:9000])})
    assert broken.json()["reason"].startswith("half.campaign is damaged")
    assert (
        server.request("POST", "api/restore", files={"file": ("x", backup.content)}).json()["id"] == "test-2"
    )
    assert ann.catch_up().texts == ["before"] and ann.you["figures"] == ["pia"]
    rolling = next(
        card for card in server.request("GET", "api/backups").json() if card["name"].startswith("test.")
    )
    assert server.request("POST", "api/restore", data={"backup": rolling["name"]}).json()["id"] == "test-3"
    server.request("POST", "api/campaigns/test/resume")
    assert ann.catch_up().texts == ["before", "after"]
    assert not list(server.table.home.folder.glob(".scratch*"))


def test_a_removed_campaign_waits_among_the_backups(server):
    gm = server.gm()
    gm.play(Say("keep me"))
    title = server.table.campaign.game.state.title
    assert "on the table" in server.request("POST", "api/campaigns/test/remove").json()["reason"]
    start(server, start="no_board", title="Other")
    shelf = server.request("POST", "api/campaigns/test/remove").json()
    assert [card["id"] for card in shelf["campaigns"]] == ["other"]
    (kept,) = (card for card in server.request("GET", "api/backups").json() if card["removed"])
    assert kept["title"] == title
    assert server.request("POST", "api/restore", data={"backup": kept["name"]}).is_success
    assert gm.catch_up().texts == ["keep me"]


def test_a_damaged_campaign_is_removed_byte_for_byte(server):
    home = server.table.home
    (home.campaigns / "torn.campaign").write_bytes(b"torn" * 999)
    assert len(server.request("POST", "api/campaigns/torn/remove").json()["campaigns"]) == 1
    assert [path.read_bytes() for path in home.backups.glob("torn.*")] == [b"torn" * 999]
    assert server.request("GET", "api/backups").is_success


def test_the_gm_prints_everything_and_a_player_their_own(server):
    ann = server.join("Ann", "pia")
    ann.play(Describe("pia", name="<b>Zoë & co"))
    for what in ("sheets", "rules", "map", "sheets?figure=minion&paper=letter"):
        assert server.request("GET", f"api/print/{what}").content.startswith(b"%PDF"), what
    assert server.request("GET", "api/print/sheets", ann.token).content.startswith(b"%PDF")
    refusals = [
        server.request("GET", f"api/print/sheets?figure={id}", ann.token) for id in ("minion", "nobody")
    ]
    assert refusals[0].status_code == 409 and refusals[0].content == refusals[1].content
    assert server.request("GET", "api/print/map", ann.token).status_code == 403


def test_meshes_parts_and_stat_blocks(server):
    token = server.seat("Ann")
    meshes = server.request("POST", "api/meshes", token, json={"names": ["3001", "../../etc/passwd"]})
    assert meshes.headers["Content-Encoding"] == "gzip" and meshes.json()["parts"]["3001"]["regions"]
    assert server.request("GET", "api/parts?text=3001", token).json()[0]["name"] == "3001"
    read = server.request("POST", "api/stat-block", token, json={"text": "Name: Bo\nAgility 3D+1\nMove 10"})
    assert read.json()["sheet"]["attributes"]["agility"] == "3D+1"
    assert "text" in server.request("POST", "api/stat-block", token, json={}).json()["reason"]


def test_a_player_can_bring_a_character_as_a_file(server):
    token = server.seat("Ann")

    def opened(name, content):
        return server.request("POST", "api/stat-block/file", token, files={"file": (name, content)}).json()

    assert opened("bo.txt", "Name: Bö\r\nAgility 3D+1".encode("utf-16"))["sheet"]["name"] == "Bö"
    assert opened("bo.toml", b'name = "Bo"\nmove = 7')["sheet"]["move"] == 7
    assert "bo.json" in opened("bo.json", b"{")["reason"]


def test_a_campaign_made_from_a_model_comes_with_its_report(server):
    started = start(server, start="files", files={"files": ("tower.ldr", TOWER)}).json()
    assert (started["model"]["pieces"], started["model"]["size"]) == (2, [4, 2, 6])
    assert start(server, start="baseplate", width=48, depth=16).json()["model"] is None
    assert server.gm().view["scene"]["bounds"] == [-6, -6, 54, 22]


def test_only_a_shipped_adventure_has_a_cover(server):
    assert len(server.request("GET", "api/adventures/scrapyard/map").json()["rows"]) > 100
    assert "No adventure is called" in server.request("GET", "api/adventures/nowhere/map").json()["reason"]


def test_a_restored_campaign_is_told_from_its_original(server):
    server.gm()
    server.request("POST", "api/restore", files={"file": ("x", server.request("GET", "api/backup").content)})
    titles = {
        card["id"]: card["title"] for card in server.request("GET", "api/campaigns").json()["campaigns"]
    }
    assert titles["test-2"].startswith(f"{titles['test']} (restored ")
