import pytest

from cardnight.table.tokens import read_code


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("k7w - q4c", "K7WQ4C"),
        ("k7ưq4c", "K7WQ4C"),
        ("K7U\u031bQ4C", "K7WQ4C"),
        ("Ừ2ỹỵỬ", "WF2YXYJWR"),
    ],
)
def test_a_code_is_read_as_a_telex_keyboard_types_it(typed, code):
    assert read_code(typed) == code
