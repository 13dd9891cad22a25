import contextlib
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from studwise.errors import Malformed
from studwise.formats.character import read_character
from studwise.formats.setting import read_setting
from studwise.formats.stat_block import read_stat_block

CASES = Path(__file__).parent.parent / "cases" / "stat-blocks"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
SETTING = read_setting()
LINES = (CASES / "lines.txt").read_text(encoding="utf-8")

STATS = [
    *[("Might", "2D+1"), ("Smash", "3D"), ("Agility", "3D"), ("Shoot", "4D+1"), ("Wit", "2D+2")],
    *[("Tech", "4D"), ("Build", "5D+2"), ("Pilot", "4D+1"), ("Move", "9"), ("Body Points", "27")],
]
LABELS, VALUES = zip(*STATS, strict=True)
ZOE = "Zoë Gearwright"
END = "\nMove 9\nBody Points 27"


def each(form, between="\n"):
    return between.join(form.format(*stat) for stat in STATS)


LAYOUTS = {
    "markdown": f"# {ZOE}\n\n## Attributes\n" + each("- **{}:** {}"),
    "bold italics": f"***{ZOE}***\n---\n" + each("* __{}__ `{}`"),
    "numbered": f"{ZOE}\n=====\n" + each("1. {} - {}"),
    "bullets": f"{ZOE}\n" + each("•\t{} – {}"),
    "quoted mail": f"> {ZOE}\n" + each("> {} = {}"),
    "html": "<b>Zo&euml; Gearwright</b><br>" + each("<b>{}</b> {}", "<br>"),
    "forum": f"[b]{ZOE}[/b]\n" + each("[i]{}[/i] [{}]"),
    "table": f"## {ZOE}\n| Stat | Dice |\n|:--|--:|\n" + each("| {} | {} |"),
    "table across": f"{ZOE}\n| {' | '.join(LABELS)} |\n{'|---' * 10}|\n| {' | '.join(VALUES)} |",
    "columns across": f"{ZOE}\n{'  '.join(LABELS)}\n{'   '.join(VALUES)}",
    "csv across": f'Name,{",".join(LABELS)}\n"{ZOE}",{",".join(VALUES)}',
    "csv down": f"Name,{ZOE}\n" + each("{},{}"),
    "quoted csv": f'"Name";"{ZOE}"\n' + each('"{}";"{}"'),
    "tabs": f"{ZOE}\t\n" + each("{}\t{}"),
    "stacked": "\n".join([ZOE, *LABELS, *VALUES]),
    "dot leaders": f"Name: {ZOE}\n" + each("{} ........ {}"),
    "name last": each("{} {}") + f"\nName: {ZOE}",
    "name below its label": f"CHARACTER SHEET\nName\n{ZOE}\n\n" + each("{}:\n\n{}"),
    "one line": f"{ZOE} " + each("{} {}", " "),
    "slashes": f"{ZOE} — " + each("{} {}", " / "),
    "semicolons": f"{ZOE}. " + each("{} ({})", "; ") + ".",
    "all glued": ZOE + each("{}{}", ""),
    "glued capitals": f"{ZOE}\n" + each("{} {}", "").upper(),
    "glued small": f"{ZOE}\n" + each("{} {}", "").lower(),
    "dice first": f"{ZOE}\n" + each("{1} {0}"),
    "dice first in a row": f"{ZOE}\n" + each("{1} {0}", ", "),
    "spaced codes": f"{ZOE}\n" + each("{} {}").replace("D", "d6").replace("+", " + "),
    "hard spaces": LINES.replace("T ", "T\u00a0").replace("+", "＋").replace("ë", "e\u0308"),
    "wrapped": f"{ZOE}\n" + each("{}\n{}", ", ").replace("Body Points", "Body\nPoints"),
    "yaml": f"name: {ZOE}\nattributes:\n" + each("  {}: '{}'").lower().replace("y p", "y_p"),
    "relative": f"{ZOE}\nMight 2D+1, Smash +2\nAgility 3D, Shoot +1D+1\nWit 2D+2\n"
    f"Skills: Build: Tech+1D+2 and Pilot (+1)\nTech 4D{END}",
    "two columns": f"{ZOE}\nMGT 2D+1    AGL 3D\n Smash 3D    Shooting 4D+1\nWITS 2D+2   TCH 4D\n"
    f"            Build 5D+2\n            Pilot 4D+1\nMV 9 studs   HP 27/27",
    "a form": f"{ZOE}\nMight 2D+1\nScuffle ____\nSmash (Might) 3D\nStamina\nAgility 3D\n"
    "Shoot 4D+1 (Agility)\n"
    f"Wit 2D+2\nTech 4D\nSkill | Attribute | Dice\nBuild | Tech | 5D+2\nPilot | 4D | +1 | 4D+1{END}",
    "sentences": f"{ZOE} has Might 2D+1, Agility 3D, Wit 2D+2 and Tech 4D. Her Smash is 3D, with a"
    " Shoot of 4D+1."
    " Build: 5D+2 → Pilot 4D+1. Move (studs): 9, Body Points (BP): 27",
    "from a terminal": f"\x1b[1m{ZOE}\x1b[0m\n" + each("\x1b[32m{}\x1b[0m {}"),
    "classic": f"{ZOE}\nDEXTERITY 3D\nblaster 4D+1\nPERCEPTION 2D+2\nSTRENGTH 2D+1\nlifting 3D\n"
    f"TECHNICAL 4D\nrepair 5D+2, space transports 4D+1{END}",
}


def summary(sheet):
    return {
        "name": sheet.name,
        "attributes": {SETTING.title(key): str(code) for key, code in sheet.attributes.items()},
        "skills": {SETTING.title(key): str(code) for key, code in sheet.skills.items()},
        "move": sheet.move,
        "body_points": sheet.body_points,
    }


def read(text):
    return read_stat_block(text, SETTING)


@pytest.mark.parametrize("path", sorted(CASES.glob("*.txt")), ids=lambda path: path.stem)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_cases_read_the_same_from_any_editor(path, encoding):
    saved = path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    reading = read_character(saved, SETTING)
    assert (summary(reading.sheet), reading.unplaced, reading.remarks) == (EXPECTED, (), ())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_other_layouts(layout):
    reading = read(LAYOUTS[layout])
    assert (summary(reading.sheet), reading.unplaced) == (EXPECTED, ())


@pytest.mark.parametrize(
    ("extra", "kept"),
    [
        ("Basket weaving 5D", "Basket weaving 5D"),
        ("Shoot: rifles 6D", "Shoot: rifles 6D"),
        ("Shoot (rifles) 6D", "Shoot (rifles) 6D"),
        ("Shoot: blaster 6D", "Shoot: blaster 6D"),
        ("(s) brawling 6D", "(s) brawling 6D"),
        ("heavy blaster 6D", "heavy blaster 6D"),
        ("Snaek 4D", "Snaek 4D"),
        ("Sneak 4", "Sneak 4"),
        ("Sneak 4D8", "Sneak 4D8"),
        ("Sneak -1D", "Sneak -1D"),
        ("Sneak 4D 5D", "Sneak 4D 5D"),
        ("Sneak 3D+1D", "Sneak 3D+1D"),
        ("Sneak 4D+", "Sneak 4D+"),
        ("Sneak 3.5D", "Sneak 3.5D"),
        ("Gear: grenade (5D), rope", "Gear: grenade (5D)"),
        ("Weapons:\n- blaster 6D", "Weapons: blaster 6D"),
        ("Gear: skates (Move 12)", "Gear: skates (Move 12)"),
        ("grenade 5D damage", "grenade 5D damage"),
        ("Notes: when angry, Smash 5D", "Notes: when angry, Smash 5D"),
        ("Mechanical 2D", "Mechanical 2D (Tech is taken from TECH 4D)"),
        ("brawling 4D, melee combat 5D", "melee combat 5D (one of several values for Scuffle)"),
        ("Grenade (5D)", "Grenade (5D)"),
        ("Speed 30 ft", "Speed 30 ft (not in studs)"),
        ("Equipment: 2,000 coins", "Equipment: 2,000 coins"),
        ("Force Sensitive? No", "Force Sensitive? No"),
    ],
)
def test_what_has_no_place_is_kept_and_changes_nothing(extra, kept):
    reading = read(LINES + extra)
    assert summary(reading.sheet) == EXPECTED
    assert any(kept in note for note in reading.unplaced), reading.unplaced
    assert kept in reading.sheet.notes


def test_a_specialisation_in_brackets_leaves_its_skill_alone():
    reading = read(LINES.replace("Shoot 4D+1", "Shoot 4D+1 (long rifles 6D)"))
    assert (summary(reading.sheet), reading.unplaced) == (EXPECTED, ("(long rifles 6D)",))


def test_gear_spells_points_and_description():
    sheet = read(
        "Ada\nDescription: Tall.\nEquipment: blaster (4D), 2 wrenchs and a jetpack\nSpells: Blink\n"
        "Might 3D\nForce Points: 1\nCharacter Points: 7\nThe Force 1D"
    ).sheet
    assert [gear.name for gear in sheet.gear] == ["Blaster", "Wrench", "Wrench", "Jetpack"]
    assert (sheet.spells, sheet.fate_points, sheet.character_points) == (("blink",), 1, 7)
    assert (sheet.about, str(sheet.attributes["force"]), sheet.skills) == ("Tall", "1D", {})


@pytest.mark.parametrize(
    "name", ["R7-D4", "Unit 7", "Pilot", "Sir Smash", "Łucja O'Neil, Jr.", 'Bo "Tech" McBuild', "[red]Ada[/]"]
)
def test_names_stay_as_typed(name):
    reading = read(f"{name}\nMight 3D")
    assert (reading.sheet.name, reading.unplaced) == (name, ())


def test_a7_the_rest_fills_the_attributes_not_given():
    reading = read("Minion: Body 10, Shoot 4D, damage 5D, Might 3D, the rest 2D, Move 8")
    assert summary(reading.sheet)["attributes"] == {"Might": "3D", "Agility": "2D", "Wit": "2D", "Tech": "2D"}
    assert (reading.sheet.name, reading.unplaced) == ("Minion", ("damage 5D",))


def test_c3_what_is_missing_is_remarked_on():
    reading = read("Might 3D, Smash 1D")
    assert (reading.sheet.body_points, reading.sheet.move) == (29, None)
    for gap in ("No name", "Agility is not given", "Smash 1D is less than Might", "Body Points are not"):
        assert any(gap in remark for remark in reading.remarks)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "found no attribute"),
        ("Dear diary", "found no attribute"),
        ("Ada\nMight 2D\nBo\nMight 3D", "line 4: Might is given twice"),
        ("Ada\nMight 900D", "line 2: Might: .* too many dice"),
        ("Ada\n2D\nMight\n3D\nWit", "line 2: cannot tell"),
        ("Ada\nMight 2D\nBody Points 0", "body_points"),
        ("Might 2D " * 2000, "too long"),
    ],
    ids=range(7),
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Malformed, match=cause):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("name", ["ÉLÉA", "José Ñúñez", "“Ace” Ødegård"])
def test_accents_survive_either_encoding(name, encoding):
    assert read_character(LINES.replace(ZOE, name).encode(encoding), SETTING).sheet.name == name


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(Malformed, match="not a text file"):
        read_character(b"PK\x03\x04\x00\x00\x81\x8d\x00", SETTING)


def test_a_saved_sheet_goes_by_names_or_keys():
    saved = b'name = "Ada"\ngear = ["wrench"]\n[attributes]\nMight = "3D"\nagility = "2D"'
    sheet = read_character(saved, SETTING, "ada.toml").sheet
    assert (list(sheet.attributes), sheet.gear[0].name) == (["might", "agility"], "Wrench")
    with pytest.raises(Malformed, match="did you mean 'might'"):
        read_character(saved.replace(b"Might", b"Mihgt"), SETTING, "ada.toml")


SCRAPS = [*LABELS, *VALUES, *' \n\t,:;|()"+-*/.', "Name:", "Gear:", "Notes", "٣D", "ſmash", "\0", "999D"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=4), max_size=30), st.sampled_from(["", " "]))
def test_fuzz_gives_a_sheet_or_one_line_of_refusal(scraps, between):
    try:
        assert read(between.join(scraps)).sheet.name
    except Malformed as refusal:
        assert "\n" not in str(refusal)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(sorted(LAYOUTS)), st.data())
def test_fuzz_never_drops_a_word(layout, data):
    text = LAYOUTS[layout]
    at = data.draw(st.integers(0, len(text)))
    with contextlib.suppress(Malformed):
        sheet = read(f"{text[:at]} quokka {text[at:]}").sheet
        assert "quokka" in sheet.name + sheet.notes
