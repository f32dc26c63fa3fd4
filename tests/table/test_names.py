import pytest

from cardnight.core.errors import BadArgument
from cardnight.protocol.limits import NAME_CHARACTERS
from cardnight.table.seats import read_name


@pytest.mark.parametrize(
    "name", ["<b>x</b>", "=1+1", "[bold]", "Nguyễn", "👩‍👩‍👧", "{seat}", "x" * NAME_CHARACTERS]
)
def test_a_name_stays_as_typed(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Ann \t Lee\n", "Ann Lee"), ("Le\u0302", "Lê"), ("  ", None), ("\u200b", None)],
)
def test_a_name_is_tidied(typed, name):
    assert read_name(typed) == name


@pytest.mark.parametrize("typed", ["\u3164", "\u2800", "\uffa0 \u115f\u1160", "\ufe0f\u034f"])
def test_a_name_that_shows_nothing_is_no_name(typed):
    assert read_name(typed) is None


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("\x1b[31mAnn", "name_has_controls"),
        ("Ann\u202e", "name_has_controls"),
        ("Ann\x00", "name_has_controls"),
        ("x" * (NAME_CHARACTERS + 1), "name_too_long"),
    ],
)
def test_a_name_that_could_do_harm_is_refused(typed, code):
    with pytest.raises(BadArgument) as refusal:
        read_name(typed)
    assert refusal.value.code == code
