import ast
import re
from pathlib import Path
from string import Formatter

import numpy as np
import pytest

import cardnight
from cardnight.core.cards import CARDS
from cardnight.core.phrases import catalogue, one_of, phrase, quoted
from cardnight.games import GAMES

SOURCE = Path(cardnight.__file__).parent
ENGLISH = catalogue("en")
FILES = "|".join(sorted({key.partition(".")[0] for key in ENGLISH}))
KEY = re.compile(rf"(?:{FILES})(?:\.\w+)+(?<!\.js)(?<!\.css)(?<!\.toml)")


def templates_of(key):
    return [ENGLISH[form] for form in (key, f"{key}.one", f"{key}.other") if form in ENGLISH]


def placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def calls_with_a_key():
    """Each Python call that starts with a key, and lists its details by name."""
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(args=[ast.Constant(str(key))]) if KEY.fullmatch(key):
                    yield key, {keyword.arg for keyword in node.keywords}


def source_texts():
    paths = (*SOURCE.rglob("*.py"), *SOURCE.rglob("*.js"))
    return [path.read_text(encoding="utf-8") for path in paths]


def test_every_key_named_in_the_source_has_a_phrase():
    named = {key for text in source_texts() for key in re.findall(f'"({KEY.pattern})"', text)}
    assert named
    tables = {key.rsplit(".", depth)[0] for key in ENGLISH for depth in range(1, key.count("."))}
    assert named - ENGLISH.keys() - tables == set()


def test_every_refusal_phrase_is_used():
    words = {word for text in source_texts() for word in re.findall(r"\w+", text)}
    codes = {key.rpartition(".")[2] for key in ENGLISH if ".refusal." in key}
    assert codes - words - {"one", "other"} == set()


def test_every_call_gives_the_details_that_its_phrase_needs():
    calls = [(key, details) for key, details in calls_with_a_key() if None not in details]
    assert calls
    for key, details in calls:
        assert templates_of(key), key
        for template in templates_of(key):
            assert placeholders(template) <= details, key


@pytest.mark.parametrize("name", GAMES)
def test_every_game_and_option_is_described(name):
    keys = {"title", "tagline"}
    for option in GAMES[name].options:
        parts = ["label", "help"]
        if not (option.bounds or isinstance(option.default, bool)):
            parts += [f"choice.{choice}" for choice in option.choices]
        keys |= {f"option.{option.name}.{part}" for part in parts}
    assert {key for key in keys if f"{name}.{key}" not in ENGLISH} == set()


def test_cards_are_shown_by_their_faces():
    assert "10♥" in str(phrase("core.refusal.card_not_held", card=CARDS["TH"]))


def test_choices_are_listed_as_in_speech():
    assert [str(one_of(range(count))) for count in (1, 2, 3)] == ["0", "0 or 1", "0, 1 or 2"]


def test_quoted_input_is_short_and_has_no_escapes():
    assert quoted("\x1b[31mred\n") == "“?[31mred?”"
    assert quoted("x" * 1000) == f"“{'x' * 40}…”"


def test_a_quoted_array_stays_on_one_line():
    assert quoted(np.array([[1], [2]])) == "array([[1], [2]])"


def test_braces_in_input_stay_text():
    assert "{allowed}" in str(phrase("core.refusal.not_a_move", given=quoted("{allowed}")))
