import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from studwise.dice.code import DieCode
from studwise.errors import Malformed

code = DieCode.parse


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["4D+2", "4d+2", "4D6 + 2", " 4 d 6 +2\n", "４Ｄ＋２", "4D\u00a0+\u00a02"], DieCode(4, 2)),
        (["4D-1", "4D−1", "4d6 – 1"], DieCode(4, -1)),
        (["+1D", "1d+0", "d6"], DieCode(1)),
        (["+2", "0D+2"], DieCode(0, 2)),
        (["4D+5"], DieCode(4, 5)),
        (["200D"], DieCode(200)),
    ],
)
def test_d1_codes_as_people_write_them(texts, expected):
    assert {code(text) for text in texts} == {expected}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, "not a die code")
            for text in ["", "15", "D", "4D+", "-1D", "4D+1D", "3.5D", "9" * 5000 + "D"]
        ),
        ("4D8", "six sides"),
        ("4D 2", "six sides"),
        ("201D", "too many dice"),
        ("1D+99999", "too many pips"),
    ],
    ids=lambda text: text[:10],
)
def test_what_is_no_code_says_why(text, cause):
    with pytest.raises(Malformed, match=cause):
        code(text)


def test_d1_three_pips_make_a_die():
    assert code("3D+2") + code("1D+2") == code("5D+1") == DieCode.from_pips(16)
    assert sorted(map(code, ["4D", "3D+2", "+1"])) == [code("+1"), code("3D+2"), code("4D")]


def test_d1_penalties_remove_dice_and_stop_at_none():
    assert [str(code("2D+1").less(dice)) for dice in range(4)] == ["2D+1", "1D+1", "0D+1", "0D"]
    assert not code("0D")


def test_d6_a_fate_point_doubles_dice_and_pips():
    assert (code("3D+1").doubled(), code("3D+2").doubled()) == (code("6D+2"), code("7D+1"))


def test_a_code_is_text_in_json():
    adapter = TypeAdapter(list[DieCode | int])
    assert adapter.dump_json(adapter.validate_json('["4d6+2", 7]')) == b'["4D+2",7]'
    for mode in ("validation", "serialization"):
        assert TypeAdapter(DieCode).json_schema(mode=mode) == {"type": "string"}
    with pytest.raises(ValidationError, match="in quotes"):
        TypeAdapter(DieCode).validate_python(4)


@settings(derandomize=True, max_examples=1000, deadline=None)
@given(st.text("0123456789dD+- −²٣\n", max_size=8) | st.text())
def test_fuzz_gives_a_code_that_reads_back_or_one_line_of_refusal(text):
    try:
        read = code(text)
    except Malformed as refusal:
        assert "\n" not in str(refusal)
    else:
        assert code(str(read)) == read
