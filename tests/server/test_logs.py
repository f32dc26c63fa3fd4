import logging

import pytest

from cardnight.core.phrases import quoted
from cardnight.server.logs import OneLine
from cardnight.table.tokens import new_token


def line_for(text, name="cardnight", error=None):
    failure = error and (type(error), error, error.__traceback__)
    return OneLine().format(logging.LogRecord(name, logging.ERROR, "", 0, text, (), failure))


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("at postgresql://ann:p@ss/w@db/cards", "at postgresql://***@db/cards"),
        ("at redis://:hush@broker:6379", "at redis://***@broker:6379"),
        ("host=db password='a b' user=ann", "host=db password=*** user=ann"),
        ("postgresql://db/cards?password=hush", "postgresql://db/cards?password=***"),
        pytest.param(f"token {new_token()}.", "token ***.", id="token"),
        (f"No move {quoted('a” b')}.", "No move “***”."),
        ("one\n  two \x1b[31m", "one two ?[31m"),
    ],
)
def test_a_line_holds_no_secret_and_no_input(text, shown):
    assert line_for(text).partition(" ERROR ")[2] == shown


def test_a_failure_is_named_and_placed_without_its_message():
    with pytest.raises(ValueError, match="Ann") as caught:
        raise ValueError("Ann\nBo") from KeyError("Cy")
    line = line_for("Exception in callback seat('Di')\nhandle: Di", "asyncio", caught.value)
    assert "callback seat: ValueError at server/test_logs.py:" in line
    assert line.endswith(", from KeyError")
    assert not any(text in line for text in ("Ann", "Bo", "Cy", "Di", "\n"))
