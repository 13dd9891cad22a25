import os
import re
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from studwise import ldraw
from studwise.board.movement import footing
from studwise.board.pose import Cell, Facing, Pose
from studwise.errors import Malformed
from studwise.formats.scenario import read_scenario, read_uploaded_scenario, shipped_scenarios
from studwise.formats.setting import read_setting
from studwise.model.figure import Orders

VAULT = Path(__file__).parents[1] / "cases" / "scenario"
TEXT = (VAULT / "scenario.toml").read_text(encoding="utf-8")
MODELS = Path(__file__).parents[3] / "shared" / "ldraw" / "models"


@pytest.fixture
def edited(tmp_path):
    folder = shutil.copytree(VAULT, tmp_path / "vault")

    def read(old, new):
        assert old in TEXT
        (folder / "scenario.toml").write_text(TEXT.replace(old, new), encoding="utf-8")
        return read_scenario(folder)

    return read


def zipped(files):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_hand_written_scenario_says_what_it_seems_to():
    state = read_scenario(VAULT)
    scene, (pia, zoe, guard) = state.scene, state.figures.values()
    assert (state.title, scene.name, state.stock) == ("Zoë's Vault", "Vault", {"heroes": 20})
    assert (pia.pose, pia.orders) == (Pose(5, 1, 1, Facing.N), Orders(offer_points=True))
    assert [str(zoe.sheet.skills[key]) for key in ("search", "shoot")] == ["5D", "6D"]
    assert [gear.name for gear in zoe.sheet.gear] == ["Sabre"]
    assert (guard.side, guard.hidden, guard.sheet.body_points, guard.sheet.move) == ("foes", True, 14, 8)
    assert scene.hazards["darts"].hidden and len(scene.hazards["darts"].cells) == 8
    assert scene.board.hazards == scene.hazards["pit"].cells
    assert scene.board.piece_at(Cell(7, 9, 5)).id in scene.fixtures["door"].pieces
    assert scene.smashable[scene.board.piece_at(Cell(1, 9, 5)).id] is False
    assert scene.fixtures["chest"].loot[0].flight and len(scene.links) == 2 and scene.seen is not None
    escape = state.shelf["escape"]
    assert (escape.scene.board, list(escape.figures)) == (None, ["minion", "minion-2", "boss"])


def test_a_title_alone_is_a_game_for_real_bricks():
    state = read_uploaded_scenario(b'title = "Kitchen table"', "mine.toml")
    assert (state.scene.board, state.stock) == (None, {"heroes": 10})
    assert list(state.figures) == list(state.setting.heroes)


def test_a_folder_its_file_and_a_zip_of_it_are_the_same():
    files = {f"My vault/{file.name}": file.read_bytes() for file in VAULT.iterdir()}
    upload = read_uploaded_scenario(zipped(files | {"__MACOSX/._scenario.toml": b"\0"}), "vault.zip")
    assert read_scenario(VAULT) == read_scenario(str(VAULT / "scenario.toml")) == upload


@pytest.mark.parametrize(
    ("old", "new"), [('"vault.ldr"', "'.\\Vault.LDR'"), ('"N"', '"north"'), ('"pia"', '"Pia"')]
)
def test_other_spellings_are_the_same(edited, old, new):
    assert edited(old, new) == read_scenario(VAULT)


def test_heroes_beyond_the_starting_spots_stand_near_them(edited):
    state = edited('["pia",', '["pia", "oma", "brok", "pia",')
    poses = [figure.pose for figure in state.figures.values()]
    assert all(footing(state.scene.board, pose) for pose in poses)
    assert len({foot for pose in poses for foot in pose.feet}) == 12


def test_m12_a_door_written_as_open_is_not_solid(edited):
    assert not edited("locked = true", "open = true").scene.board.solid(Cell(7, 9, 5))


def test_a_setting_can_be_written_in_place_or_given_instead(edited):
    assert not edited(
        "stock = 20", 'setting = { extends = "space-bricks", teleports = false }'
    ).setting.teleports
    other = read_setting(b'extends = "space-bricks"\nfoes.minion.move = 3')
    assert list(read_scenario(VAULT, other).figures.values())[-1].sheet.move == 3


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("blurb", "blurp", "blurp: no such key; did you mean 'blurb'?"),
        ("stock = 20", "stock = ", "line 4"),
        ("stock = 20", "stock = -2", "stock"),
        ("stock = 20", "version = 99", "newer Studwise"),
        ("stock = 20", 'start = "valt"', "start: there is no scene 'valt'; did you mean 'vault'?"),
        ("stock = 20", 'setting = "space-brick"', "no setting is called"),
        ('"pia"', '"pai"', "heroes[1].like: the setting has no hero or foe 'pai'"),
        ('["sabre"]', '["saber"]', "heroes[2].gear: the setting has no gear 'saber'"),
        ("search =", "serch =", "heroes[2].skills: the setting has no skill 'serch'"),
        ("vault.ldr", "vaults.ldr", "scenes.vault.map: the scenario has no file 'vaults.ldr'; did you mean"),
        ("explored", "explore", "scenes.vault.explore: no such key"),
        ('[8, 13, 1, "S"]', '[8, 13, 0, "S"]', "foes[1].pose: there is no room to stand here"),
        ('[8, 13, 1, "S"]', "[8, 13, 1]", "foes[1].pose: should be a pose"),
        ('[8, 13, 1, "S"]', '[80, 13, 1, "S"]', "off the table"),
        ('pose = [8, 13, 1, "S"], ', "", "foes[1].pose: this is missing"),
        ("body_points = 14", 'body_points = "many"', "scenes.vault.foes[1].body_points"),
        ('"abyss"', '"hole"', "hazards.pit.kind"),
        ("[12, 12, 1], to = [15, 15, 1]", "[12, 12, 0], to = [15, 15, 0]", "no surface in this box"),
        ("[12, 8, 1]", "[12, 7, 1]", "fixtures.lever.pieces: there is no piece in this cell"),
        ("to = [2, 6, 7]", "to = [1, 5, 1]", "chest.pieces: no piece lies wholly inside"),
        ('"darts"]', '"dart"]', "lever.works: the scene has no door or trap 'dart'"),
        ("to = [1, 13, 2]", "to = [3, 3, 1]", "links[1].to: Only a flat, studless"),
        ('map = "vault.ldr"', "", "needs the scene to have a map"),
    ],
)
def test_a_mistake_names_its_file_and_key(edited, old, new, words):
    with pytest.raises(Malformed) as caught:
        edited(old, new)
    assert "scenario.toml" in str(caught.value) and words in str(caught.value)


@pytest.mark.parametrize("path", ["../beside.ldr", "..\\beside.ldr", "{}/beside.ldr", "C:beside.ldr"])
def test_a_path_cannot_leave_the_scenario(edited, tmp_path, path):
    shutil.copy(VAULT / "vault.ldr", tmp_path / "beside.ldr")
    with pytest.raises(Malformed, match="outside the scenario"):
        edited('"vault.ldr"', f"'{path.format(tmp_path)}'")


@pytest.mark.skipif(os.name == "nt", reason="making a link needs special rights")
def test_a_link_or_a_submodel_cannot_leave_it_either(edited, tmp_path):
    shutil.copy(VAULT / "vault.ldr", tmp_path / "beside.ldr")
    (tmp_path / "vault" / "link.ldr").symlink_to(tmp_path / "beside.ldr")
    with pytest.raises(Malformed, match="has no file"):
        edited("vault.ldr", "link.ldr")
    with (tmp_path / "vault" / "vault.ldr").open("a") as file:
        file.write("\n1 4 0 -80 0 1 0 0 0 1 0 0 0 1 ../beside.ldr\n")
    assert len(edited("", "").scene.board.pieces) == len(read_scenario(VAULT).scene.board.pieces) + 1


def test_an_upload_reads_nothing_from_the_disk(monkeypatch):
    monkeypatch.chdir(VAULT)
    with pytest.raises(Malformed, match=r"has no file 'vault\.ldr'"):
        read_uploaded_scenario(TEXT.encode(), "scenario.toml")


@pytest.mark.parametrize(
    ("data", "name", "words"),
    [
        (lambda: b"hello", "notes.txt", "cannot be read as a scenario"),
        (lambda: b"", "empty.toml", "is empty"),
        (lambda: zipped({"scenario.toml": TEXT})[:-30], "cut.studwise", "damaged"),
        (lambda: zipped({"a.txt": ""}), "other.zip", "no scenario.toml"),
        (lambda: zipped({"scenario.toml": bytes(100_000_001)}), "big.studwise", "100,000,000 bytes"),
        (lambda: zipped({f"{n}.ldr": "" for n in range(1001)}), "many.studwise", "1,000 files"),
        (lambda: "".join(f"[scenes.s{n}]\n" for n in range(101)).encode(), "long.toml", "100 scenes"),
        (lambda: b"heroes = [" + b'"pia",' * 1001 + b"]", "crowd.toml", "1,000 figures"),
        (lambda: b"title" + b".a" * 2000 + b" = 1", "deep.toml", "nested too deeply"),
    ],
)
def test_what_is_no_scenario_or_too_large_is_refused(data, name, words):
    with pytest.raises(Malformed, match=words):
        read_uploaded_scenario(data(), name)


def test_an_unknown_name_suggests_a_shipped_one():
    with pytest.raises(Malformed, match="did you mean 'scrapyard'"):
        read_scenario("scrapyrd")


@pytest.mark.parametrize("shipped", shipped_scenarios(), ids=lambda shipped: shipped.name)
def test_a_shipped_scenario_opens_with_everyone_on_their_feet(shipped):
    state = read_scenario(shipped.name)
    assert (state.title, state.blurb) == shipped[1:]
    assert all(
        footing(state.scene.board, hero.pose) for hero in state.figures.values() if hero.side == "heroes"
    )


def test_a_bare_model_gets_doors_and_heroes_at_its_south_edge():
    text = ldraw.write_model([ldraw.place("60623", 0, 0, 0, 4)], title="Hut")
    state = read_uploaded_scenario(text.encode(), "hut.ldr")
    assert (state.title, [door.kind for door in state.scene.fixtures.values()]) == ("Hut", ["door"])
    assert [hero.pose.y for hero in state.figures.values() if footing(state.scene.board, hero.pose)] == [
        -2
    ] * 4


@pytest.mark.skipif(not MODELS.exists(), reason="needs the real models in ../shared/ldraw")
def test_a_real_model_s_minifigures_are_only_suggested():
    state = read_scenario(next(MODELS.glob("*6080*")))
    assert state.scene.suggested_figures and list(state.figures) == list(state.setting.heroes)


def test_the_examples_in_the_manual_can_be_read():
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    setting = next(block for block in blocks if block.startswith("extends"))
    files = {"vault.ldr": (VAULT / "vault.ldr").read_bytes(), "castle.toml": setting}
    for block in set(blocks) - {setting}:
        upload = zipped(files | {"scenario.toml": f'setting = "castle.toml"\n{block}'})
        assert read_uploaded_scenario(upload, "example.zip").stock == {"heroes": 20}
