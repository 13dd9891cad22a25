from scripts.generate_types import TYPES, header, schemas


def test_the_browsers_types_are_up_to_date():
    assert TYPES.read_text("utf-8").startswith(header(schemas())), "run: python scripts/generate_types.py"
