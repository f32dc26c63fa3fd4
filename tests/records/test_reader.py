import re
import tomllib
from random import Random

import pytest

from cardnight import Record, read_record
from cardnight.core.errors import Refusal
from cardnight.records.text import LARGEST_RECORD, bytes_at
from tests.records.made import BY_HAND, edited, fixture

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "mark in text": lambda text: "\ufeff" + text,
    "end of file mark": lambda text: text + "\x1a",
    "fence": lambda text: f"```toml\n{text}```\n",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "one curly quote": lambda text: re.sub(r'(?<!")"([^"\n]+)"', r'"\1”', text),
    "single curly quotes": lambda text: re.sub(r'(?<!")"([^"\n]+)"', r"‘\1’", text),
    "faces": lambda text: text.replace("TH", "10♥").replace("3S", "3♠\ufe0f"),
    "quoted scalars": lambda text: re.sub(r"= (\d+|false)\b", r'= "\1"', text),
    "hyphens": lambda text: text.replace("_", "-"),
}
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252"]
ENCODINGS += [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        Record.parse(text)
    return caught.value


@pytest.mark.parametrize("name", ["by-hand", "speed"])
@pytest.mark.parametrize("way", SAVED)
def test_a_record_reads_as_people_save_it(name, way):
    assert Record.parse(SAVED[way](fixture(name))) == Record.parse(fixture(name))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_usual_encoding_reads(encoding):
    assert Record.parse(BY_HAND.encode(encoding)) == Record.parse(BY_HAND)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-32-be"])
@pytest.mark.parametrize("player", ["Zoë™", "ẤẦẨ", "Nguyễn Đức", "★彡Minh彡★", "Ã©"])
def test_an_unlikely_name_does_not_mislead_the_decoder(player, encoding):
    for text in (BY_HAND, fixture("thirteen")):
        assert Record.parse(text.replace("North", player).encode(encoding)).players[0] == player


@pytest.mark.parametrize("name", ["by-hand", "speed", "sequence"])
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_any_letter_case_reads(name, case):
    clean, read = Record.parse(fixture(name)), Record.parse(case(fixture(name)))
    assert vars(read) == vars(clean) | {"players": tuple(map(case, clean.players))}


def test_mending_leaves_names_alone():
    text = edited(BY_HAND, '"North", "Zoë"', '"“Ace”, TRUE [[[[[[[[[[", “O’Neil”')
    assert Record.parse(text).players == ("“Ace”, TRUE [[[[[[[[[[", "O’Neil")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"thirteen"', '"thirteen', "Line 3: this is not valid TOML"),
        ('"4S 5S"]', '"4S 5S"', "Line 12: this is not valid TOML"),
        ('"thirteen"', '"poker"', "Line 3: There is no game called “poker”"),
        ('"thirteen"', "13", "Line 3: game must be a name"),
        ("format = 1", "format = true", "Line 2: format must be"),
        ("format = 1", "format = 0", "Line 2: format must be"),
        ("format = 1", "", "needs the key format"),
        ("format = 1", "format = 1\nFormat = 1", "“Format” is given twice"),
        ("format = 1", "format = 3\nnovelty = 1", "has format 3"),
        (', "Zoë"', "", "Line 4: Thirteen is for 2, 3 or 4 players"),
        ('"1: pass"', '\n"pass"', "Line 6: move 2, “pass”, cannot be read. Start with the seat"),
        ("1: pass", "1: 1X", "Line 5: move 2, “1: 1X”, cannot be read"),
        ('"1: pass"', "1", "Line 5: moves must be"),
        ("moves =", "[proof]\nmoves =", "Line 6: moves stands in the wrong section"),
        ("[rules]", "\n\n# a note\nrule.jokers = true", "Line 10: a record has no key “rule”"),
        ("[rules]", "[rule]", "Line 7: a record has no key “rule”"),
        ("southern", "northern", "Line 8: The option bombs"),
        ("4S 5S", "3S 5S", "Line 11: The setup names 3♠ 2 times"),
        ('hands = ["3S TH", "4S 5S"]', "", "has no cards"),
        ("[rules]", "times = [1]\n[rules]", "Line 7: There must be one time for each move"),
        ("[rules]", "times = [1, 2, -3]\n[rules]", "Line 7: times must be"),
        ("[rules]", "races = [{move = 3, loser = 0, margin = 1}]\n[rules]", "Line 7: races must"),
        ("[rules]", "races = [{move = 0, loser = 2, margin = 1}]\n[rules]", "Line 7: races must"),
        ("[rules]", '[shuffles]\n"cut 1" = "3S 1X"\n[rules]', "Line 8: “1X” is not a card"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, said):
    assert said in str(refusal_of(edited(BY_HAND, old, new)))


ABSURD = {
    "large": ("record_too_large", b"#" * (LARGEST_RECORD + 1)),
    "large once encoded": ("record_too_large", "♥" * (LARGEST_RECORD // 2)),
    "lists": ("nested_too_deeply", "a = " + "[" * 100_000),
    "lists over lines": ("nested_too_deeply", "a = " + "[ # ]\n" * 100_000),
    "tables": ("nested_too_deeply", "a = " + "{a=" * 100_000),
    "dotted key": ("nested_too_deeply", "a." * 100_000 + "a = 1"),
    "quoted heading": ("nested_too_deeply", "[" + '"a" . ' * 100_000 + "a]"),
    "integer": ("number_too_long", "format = " + "9" * 100_000),
    "hex integer": ("number_too_long", "format = 0x" + "f" * 100_000),
    "moves": ("too_many_moves", "moves = [" + '"0: pass",' * 5001 + "]"),
    "entries": ("too_many_entries", "times = [" + "1," * 100_000 + "]"),
    "picture": ("not_text", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    "nothing": ("empty_record", b"\xef\xbb\xbf\r\n"),
}


@pytest.mark.parametrize("kind", ABSURD)
def test_the_absurd_never_reaches_the_toml_parser(kind, monkeypatch):
    code, given = ABSURD[kind]
    monkeypatch.delattr(tomllib, "loads")
    assert refusal_of(given).code == code


def test_a_record_at_the_limits_reads():
    text = edited(BY_HAND, '"1: pass",', '"1: pass",' * 4998).encode()
    assert len(Record.parse(text.ljust(LARGEST_RECORD, b"#")).moves) == 5000


def test_a_large_file_is_not_read_to_its_end(tmp_path):
    (tmp_path / "large").write_bytes(b"#" * 3 * LARGEST_RECORD)
    assert len(bytes_at(tmp_path / "large")) == LARGEST_RECORD + 1


def test_folders_and_missing_files_are_refused(tmp_path):
    with pytest.raises(ValueError, match="is a folder"):
        read_record(tmp_path)
    with pytest.raises(ValueError, match="no file “lost"):
        read_record(tmp_path / "lost.toml")


def test_a_damaged_record_raises_nothing_but_refusals():
    rng, codes = Random(0), set()
    pieces = [*"\"'“”[]{}=,.#\\\n0-", "", '"""', "true", "1.5", "2001-01-01", "[]", "{}"]
    for _ in range(400):
        text = rng.choice([BY_HAND, fixture("speed")])
        start = rng.randrange(len(text))
        try:
            record = Record.parse(text[:start] + rng.choice(pieces) + text[start + 1 :])
            str(record.verify())
            record.replay()
        except Refusal as refusal:
            assert str(refusal)  # noqa: PT017
            codes.add(refusal.code)
    assert {"not_toml", "unreadable_move", "bad_record"} <= codes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('moves = [\n"0: 3S",\n', "cut_short"),
        ('moves = ["0: 3', "cut_short"),
        ("form", "cut_short"),
        ('game = "speed\nformat = 1', "quote"),
        ('game = "a\\q"\n', "backslash"),
        ('moves = ["a"\n"b"]', "list"),
        ("game = speed\n", "value"),
        ("format = 1\nformat = 1", "twice"),
        ("game speed\n", "line"),
    ],
)
def test_bad_toml_has_a_cause_that_can_be_translated(text, cause):
    assert refusal_of(text).phrase.details["cause"].key == f"record.syntax.{cause}"
