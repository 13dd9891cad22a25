import pytest

from studwise.dice.code import DieCode
from studwise.errors import Malformed
from studwise.formats.setting import read_setting, shipped_settings, write_setting

SHIPPED = read_setting()


def changed(changes):
    return read_setting(f'extends = "space-bricks"\n{changes}'.encode(), "mine.toml")


def test_c1_space_bricks_has_four_attributes_the_force_and_sixteen_skills():
    assert [known.name for known in SHIPPED.attributes.values()] == [
        "Might",
        "Agility",
        "Wit",
        "Tech",
        "The Force",
    ]
    assert len(SHIPPED.skills) == 16


@pytest.mark.parametrize("name", shipped_settings())
def test_a_written_setting_reads_back_the_same(name):
    setting = read_setting(name)
    assert read_setting(write_setting(setting).encode()) == setting


def test_a_file_changes_only_what_it_gives():
    setting = changed('skills.shoot.name = "Archery"\ngear.blaster.damage = "5d + 1"\nteleports = false')
    assert (setting.title("shoot"), setting.skills["shoot"].attribute) == ("Archery", "agility")
    assert setting.heroes["pia"].gear[0].damage == DieCode(5, 1)
    assert (setting.teleports, setting.fight) == (False, SHIPPED.fight)


def test_false_removes_an_entry():
    setting = changed("heroes.pia = false\nheroes.zee.skills.sneak = false")
    assert "pia" not in setting.heroes
    assert "sneak" not in setting.heroes["zee"].skills


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_from_any_editor(tmp_path, encoding):
    path = tmp_path / "mine.toml"
    path.write_bytes('extends = "space-bricks"\r\nname = "Château"\r\n'.encode(encoding))
    assert read_setting(str(path)).name == "Château"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ("dice.wlid = 1", "mine.toml: dice.wlid: no such key; did you mean 'wild'?"),
        ("foes.boss.look.skn = 1", "foes.boss.look.skn: no such key; did you mean 'skin'?"),
        ('dice.wild = "often"', "dice.wild: should be 'complication', 'cancel' or 'ignore', not 'often'"),
        ("gear.wrench.damage = 2D", "mine.toml, line 2: "),
        ('gear.wrench.damage = "2E"', "gear.wrench.damage: '2E' is not a die code"),
        ("gear.rope.load = 1", "gear.rope.name: this is missing"),
        (
            'foes.boss.gear = ["wrnch"]',
            "foes.boss.gear: the setting has no gear 'wrnch'; did you mean 'wrench'?",
        ),
        ('foes.boss.skills.smush = "3D"', "foes.boss.skills: the setting has no skill 'smush'"),
        ('foes.boss.spells = ["zap"]', "no spell 'zap'"),
        ('skills.shoot.attribute = "aim"', "skills.shoot.attribute: the setting has no attribute 'aim'"),
        ("skills.acrobat = false", "no skill 'acrobat'"),
        ('fight.ranges = [{name = "far"}, {name = "near", studs = 3}]', "fight.ranges: list them"),
        ("movement = 3", "movement: should be a table"),
        ("deep = " + "[" * 5000, "mine.toml: "),
        ("# " + "long" * 300_000, "too large"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_named_by_its_line_or_key(changes, message):
    with pytest.raises(Malformed) as refusal:
        changed(changes)
    assert message in str(refusal.value)


def test_only_a_shipped_setting_can_be_extended():
    with pytest.raises(Malformed, match="did you mean 'space-bricks'"):
        read_setting("space-brick")
    with pytest.raises(Malformed, match="no setting is called"):
        read_setting(b'extends = "../settings/space-bricks"')
    with pytest.raises(Malformed, match="begin with: extends"):
        read_setting(b'name = "Mine"')
