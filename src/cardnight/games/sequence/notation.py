"""Reads moves and spaces as people type them."""

import re

from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted
from cardnight.core.reading import CARD_PATTERN, read_cards, tidy
from cardnight.games.sequence.board import SPACES, Space, Spaces
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove

_SPACE = r"[A-Z] ?[0-9]+"
_CARD = rf"(?P<card>{CARD_PATTERN})"
_CHOICE = rf"(?: (?P<start>{_SPACE})[ -]*(?P<end>{_SPACE}))?"
_PLAYS = (
    re.compile(rf"{_CARD} ?@? ?(?P<space>{_SPACE}){_CHOICE}"),
    re.compile(rf"(?P<space>{_SPACE})(?: ?@ ?| ){_CARD}{_CHOICE}"),
)
_EXCHANGES = (re.compile(rf"DEAD ?{_CARD}"), re.compile(rf"{_CARD} DEAD"))


def read_move(text: str) -> SequenceMove:
    words = tidy(text)
    if words == "PASS":
        return Pass()
    for pattern in _EXCHANGES:
        if found := pattern.fullmatch(words):
            return Exchange(read_cards(found["card"])[0])
    for pattern in _PLAYS:
        if found := pattern.fullmatch(words):
            ends = _read_ends(found["start"], found["end"]) if found["start"] else None
            return Play(read_cards(found["card"])[0], _read_space(found["space"]), ends)
    if re.fullmatch(CARD_PATTERN, words):
        raise UnreadableMove("sequence.refusal.missing_space", card=read_cards(words)[0])
    raise UnreadableMove("sequence.refusal.unreadable", text=quoted(text))


def read_spaces(text: str) -> Spaces:
    return tuple(_read_space(word) for word in tidy(text).split())


def _read_space(word: str) -> Space:
    name = word.replace(" ", "").lower()
    if name not in SPACES:
        raise UnreadableMove("sequence.refusal.unknown_space", text=quoted(name))
    return SPACES[name]


def _read_ends(*words: str) -> tuple[Space, Space]:
    start, end = sorted(map(_read_space, words), key=lambda space: space.position)
    return start, end
