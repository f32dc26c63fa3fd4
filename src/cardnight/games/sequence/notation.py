"""Reads moves and spaces as people type them, and as hints and reviews word them."""

import re

from cardnight.core.cards import CARDS
from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted
from cardnight.core.reading import CARD_PATTERN, as_typed, is_pass, read_cards, tidy, typed_words
from cardnight.games.sequence.board import SPACES, Space, Spaces
from cardnight.games.sequence.moves import Exchange, Pass, Play, SequenceMove

_SPACE = r"[A-Z] ?[0-9]+"
_CARD = rf"(?P<card>{CARD_PATTERN})"
_ON = r"(?: ?@? ?| (?:ON|ONTO|AT|TO|(?:TAKES CHIP )?OFF|VAO|O|GO QUAN O)(?: O)? )"
_CHOICE = rf"(?:(?: LOCKING| KHOA)? (?P<start>{_SPACE}) ?(?P<end>{_SPACE}))?"
_PLAYS = (
    re.compile(rf"{_CARD}{_ON}(?P<space>{_SPACE}){_CHOICE}"),
    re.compile(rf"(?P<space>{_SPACE})(?: ?@ ?| ){_CARD}{_CHOICE}"),
)
_EXCHANGES = (
    re.compile(rf"(?:(?:EXCHANGE |DOI )?(?:DEAD|CHET)|EXCHANGE|DOI) ?{_CARD}"),
    re.compile(rf"{_CARD} (?:DEAD|CHET)"),
)


def read_move(text: str) -> SequenceMove:
    card, _, space = text.partition("@")
    if card in CARDS and space in SPACES:  # the notation, which every replay reads
        return Play(CARDS[card], SPACES[space])
    if text.startswith("dead ") and text[5:] in CARDS:
        return Exchange(CARDS[text[5:]])
    if is_pass(text):
        return Pass()
    words = tidy(text)
    for pattern in _PLAYS:
        if found := pattern.fullmatch(words):
            ends = _read_ends(text, found) if found["start"] else None
            return Play(read_cards(found["card"])[0], _space_in(text, found, "space"), ends)
    for pattern in _EXCHANGES:
        if found := pattern.fullmatch(words):
            return Exchange(read_cards(found["card"])[0])
    if re.fullmatch(CARD_PATTERN, words):
        raise UnreadableMove("sequence.refusal.missing_space", card=read_cards(words)[0])
    raise UnreadableMove("sequence.refusal.unreadable", text=quoted(text))


def read_spaces(text: str) -> Spaces:
    """Each by itself: `a1-e1` might mean two spaces or five."""
    names = [(tidy(word).lower(), word) for word in typed_words(text)]
    for name, word in names:
        if name and name not in SPACES:
            raise _unknown_space(word)
    return tuple(SPACES[name] for name, _ in names if name)


def _space_in(text: str, found: re.Match[str], group: str) -> Space:
    name = found[group].replace(" ", "").lower()
    if name not in SPACES:
        raise _unknown_space(as_typed(text, *found.span(group)))
    return SPACES[name]


def _read_ends(text: str, found: re.Match[str]) -> tuple[Space, Space]:
    start, end = _space_in(text, found, "start"), _space_in(text, found, "end")
    return (start, end) if start.position < end.position else (end, start)


def _unknown_space(typed: str) -> UnreadableMove:
    return UnreadableMove("sequence.refusal.unknown_space", text=quoted(typed))
