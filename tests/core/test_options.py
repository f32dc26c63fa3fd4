from typing import Literal

import pytest
from msgspec import Struct

from cardnight.core.errors import BadArgument
from cardnight.core.options import Option, options_of, read_rules


class Rules(Struct, frozen=True):
    jokers: bool = False
    style: Literal["classic", "southern"] = "classic"
    teams: Literal[1, 2] | None = None


def test_options_are_read_off_the_fields():
    assert options_of(Rules) == (
        Option("jokers", (False, True), False),
        Option("style", ("classic", "southern"), "classic"),
        Option("teams", (1, 2), None),
    )


def test_options_not_given_keep_their_defaults():
    assert read_rules(Rules, {"jokers": True}) == Rules(jokers=True)


def test_a_choice_is_read_in_any_case():
    assert read_rules(Rules, {"style": " Southern"}).style == "southern"


def test_none_leaves_the_choice_to_the_game():
    assert read_rules(Rules, {"teams": None}) == Rules()


@pytest.mark.parametrize(
    ("name", "given", "allowed"),
    [
        ("jokers", 1, "False or True"),
        ("jokers", None, "False or True"),
        ("jokers", "false", "False or True"),
        ("style", "northern", "“classic” or “southern”"),
        ("style", ["classic"], "“classic” or “southern”"),
        ("teams", True, "1 or 2"),
        ("teams", 3, "1 or 2"),
    ],
)
def test_a_bad_value_is_refused_with_the_choices(name, given, allowed):
    with pytest.raises(BadArgument, match=f"{name} can be {allowed}"):
        read_rules(Rules, {name: given})


def test_an_unknown_option_is_refused_with_the_known_ones():
    with pytest.raises(BadArgument, match=r"“joker”.*jokers, style or teams"):
        read_rules(Rules, {"joker": True})
