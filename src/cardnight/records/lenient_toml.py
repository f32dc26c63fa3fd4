"""TOML as people type it. One pass mends it, notes its lines, and refuses what is absurd."""

import re
import tomllib
from typing import Any

from cardnight.core.phrases import Phrase, phrase
from cardnight.records.errors import BadRecord, place

DEEPEST = 8  # brackets within brackets, or dots in one key
LONGEST_NUMBER = 100  # characters
MOST_MOVES = 5000
MOST_TOKENS = 24 * MOST_MOVES  # room for a time, a race and a comment at every move

_AFTER_STRING = r"(?=(?:[^\S\n]|[\u200b\ufeff])*+(?:[,\]}#=.\n]|\Z))"
_TOKEN = re.compile(
    "|".join(
        (
            r"(?P<comment>#[^\n]*+)",
            r'(?P<string>"""(?:[^"\\]++|\\[\s\S]?|"(?!""))*+"{0,5}'
            r"|'''(?:[^']++|'(?!''))*+'{0,5}"
            rf"""|(?:"(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'){_AFTER_STRING})""",
            r'(?P<curly_block>[“”]{3}[^"“”\\]*+["“”]{3})',
            rf'(?P<curly>["“”„«](?:[^"\\\n]|\\.)*?["“”»]{_AFTER_STRING})',
            rf"(?P<curly_single>['‘’‚][^'\n]*?['‘’]{_AFTER_STRING})",
            r"""(?P<unclosed>["“”„«'‘’‚][^\n]*+)""",  # tomllib stops here, and says why
            r"(?P<word>[\w+-]++)",
            r"(?P<odd_space>[^\S \t\n]|[\u200b\ufeff])",
            r"(?P<mark>[][{}=,.]|\n(?:\s++|#[^\n]*+)*+)",  # blank lines go with a line's end
        )
    )
)
_WHERE = re.compile(r" \(at line (\d+), column \d+\)$")
# tomllib speaks only English, so its messages are sorted into phrases by how they begin.
_CAUSES = {
    "quote": ("Illegal character", "Found invalid character", "Unterminated", 'Expected "'),
    "backslash": ("Unescaped", "Invalid hex", "Escaped"),
    "list": ("Unclosed",),
    "value": ("Invalid value", "Invalid date"),
    "twice": ("Cannot", "Duplicate"),
}


def key_name(key: str) -> str:
    """`Play-Out` and `play out` are `play_out`."""
    return "_".join(key.casefold().replace("-", " ").replace("_", " ").split())


def load(text: str) -> tuple[dict[str, Any], dict[str | int, int]]:
    """The document, and the line of each key (by `key_name`) and of each move (by index)."""
    scan = _Scan()
    mended = _TOKEN.sub(scan.mended, text)
    try:
        return tomllib.loads(mended), scan.lines
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(str(error), text) from None


def _not_toml(message: str, text: str) -> BadRecord:
    where = _WHERE.search(message)
    line = int(where[1]) if where else text.rstrip().count("\n") + 1
    names = (name for name, starts in _CAUSES.items() if message.startswith(starts))
    name = next(names, "line")
    if not where and name != "twice":
        name = "cut_short"
    cause = phrase(f"record.syntax.{name}")
    return BadRecord("record.refusal.not_toml", place=place(line), cause=cause)


class _Scan:
    def __init__(self) -> None:
        self.lines: dict[str | int, int] = {}
        self._line = 1
        self._depth = self._dots = self._moves = self._tokens = 0
        self._last = ""  # word or string
        self._key: str | None = None  # whose value this is; None until the statement's `=`

    def mended(self, token: re.Match[str]) -> str:
        self._tokens += 1
        if self._tokens > MOST_TOKENS:
            raise BadRecord("record.refusal.too_many_entries", place=self._place)
        text = token[0]
        match token.lastgroup:
            case "mark":
                self._mark(text[0])
                text = "\n" * text.count("\n") or text
            case "word":
                text = self._word(text)
            case "string":
                self._string(text)
            case "curly":
                self._string(text := f'"{text[1:-1]}"')
            case "curly_single":
                self._string(text := f"'{text[1:-1]}'")
            case "curly_block":
                self._string(text := f'"""{text[3:-3]}"""')
            case "odd_space":
                text = " "
        self._line += text.count("\n")
        return text

    def _mark(self, mark: str) -> None:
        self._dots = self._dots + 1 if mark == "." else 0
        self._depth += (mark in "[{") - (mark in "]}")
        if max(self._depth, self._dots) > DEEPEST:
            raise BadRecord("record.refusal.nested_too_deeply", place=self._place)
        if mark == "=" or (mark in "]." and self._key is None):
            name = key_name(self._last)
            self._last = ""
            self.lines.setdefault(name, self._line)
            if mark == "=" and not self._depth:
                self._key = name
        elif mark == "\n" and not self._depth:
            self._key = None

    def _word(self, word: str) -> str:
        if len(word) > LONGEST_NUMBER and word[0] in "+-0123456789":
            raise BadRecord("record.refusal.number_too_long", place=self._place)
        self._last = word
        return word.lower() if word.lower() in ("true", "false") else word

    def _string(self, string: str) -> None:
        self._last = string[1:-1]
        if self._key == "moves":
            if self._moves == MOST_MOVES:
                raise BadRecord("record.refusal.too_many_moves", limit=MOST_MOVES)
            self.lines[self._moves] = self._line
            self._moves += 1

    @property
    def _place(self) -> Phrase:
        return place(self._line)
