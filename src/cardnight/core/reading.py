"""Reads cards and names as people type or say them, in English or in Vietnamese."""

import re
import unicodedata
from bisect import bisect_right

from cardnight.core.cards import CARDS, JOKER, RANKS, SUITS, Card, Cards
from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted

_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys("♠♤", " S "),
        **dict.fromkeys("♣♧", " C "),
        **dict.fromkeys("♦♢", " D "),
        **dict.fromkeys("♥♡❤", " H "),
        "🃏": " JK ",
        "Đ": "D",
        **dict.fromkeys(",;!'\"‘’“”()[]", " "),
        **dict.fromkeys("‐‑–—−", "-"),
        **dict.fromkeys(map(chr, range(0x300, 0x370))),  # accents and tone marks
        # Emoji selectors, zero-width spaces and byte order marks come along when text is pasted.
        **dict.fromkeys("\ufe0e\ufe0f\u200b\u200d\ufeff"),
    }
)
# A sign or a point before a last number stays: `7H@-1` is not `7H@1`.
_FILLER = re.compile(r"[-+/.](?!\d+\W*$)|\b(?:OF|AND|THE|SINGLE|VA|LA|CON|CAY)\b")
_TYPED_WORD = re.compile(r"[^\s,;，；@]+|@")


def tidy(text: str) -> str:
    """Upper case with no accents, suits as letters, and one space for all that only separates."""
    plain = unicodedata.normalize("NFKD", text).upper().translate(_PLAIN_FORMS)
    return " ".join(_FILLER.sub(" ", plain).split())


def _by_word(spoken: dict[str, str]) -> dict[str, str]:
    return {word: sign for sign, words in spoken.items() for word in tidy(words).split()}


_RANK_WORDS = _by_word(
    {
        "2": "two deuce hai heo",
        "3": "three ba",
        "4": "four bốn",
        "5": "five năm",
        "6": "six sáu",
        "7": "seven bảy",
        "8": "eight tám",
        "9": "nine chín",
        "T": "ten mười",
        "J": "jack bồi",
        "Q": "queen đầm",
        "K": "king già",
        "A": "ace át ách xì",
    }
)
_SUIT_WORDS = _by_word(
    {
        "S": "spade spades bích",
        "C": "club clubs chuồn tép nhép",
        "D": "diamond diamonds rô",
        "H": "heart hearts cơ",
    }
)
_SIGNS = {"10": "T", **_RANK_WORDS, **_SUIT_WORDS}
_PASSES = frozenset(map(tidy, ("pass", "bỏ lượt", "bỏ", "bỏ qua", "qua")))

# A word must end where it should: "aces" is not the ace of spades.
_END = "(?![A-Z])"
_JOKER = "JOKER|JK|PHANG TEO"
_RANK = rf"(?:{'|'.join(_RANK_WORDS)}){_END}|10|[{RANKS}]"
_SUIT = rf"(?:{'|'.join(_SUIT_WORDS)}){_END}|[{SUITS}]"
CARD_PATTERN = rf"(?:{_JOKER}|(?:{_RANK}) ?(?:{_SUIT}))"  # in tidy text

_FOUR_OF_A_KIND = rf"(?:FOUR|TU QUY) (?P<four>{'|'.join(_RANK_WORDS)}|10|[{RANKS}])(?:E?S)?\b"
_NEXT = re.compile(rf"(?:{_JOKER}|{_FOUR_OF_A_KIND}|(?P<rank>{_RANK}) ?(?P<suit>{_SUIT})) ?")


def read_cards(text: str, typed: str | None = None) -> Cards:
    """The cards named in `text`, in the order given: `3s 10♥`, `ace of spades`, `tứ quý 5`.

    If `text` is only the tidied start of what was `typed`, a refusal quotes the latter.
    """
    written = text.split()
    if all(map(CARDS.__contains__, written)):  # the notation, which every replay reads
        return tuple(map(CARDS.__getitem__, written))
    cards: list[Card] = []
    words, position = tidy(text), 0
    while position < len(words):
        found = _NEXT.match(words, position)
        if found is None:
            word = as_typed(typed or text, position, position + 1)
            raise UnreadableMove("core.refusal.unknown_card", text=quoted(word))
        if rank := found["rank"] or found["four"]:
            suits = _SIGNS.get(found["suit"], found["suit"]) or SUITS
            cards += (CARDS[_SIGNS.get(rank, rank) + suit] for suit in suits)
        else:
            cards.append(JOKER)
        position = found.end()
    return tuple(cards)


def is_pass(text: str) -> bool:
    return text == "pass" or (text[:2] not in CARDS and tidy(text) in _PASSES)


def typed_words(text: str) -> list[str]:
    return _TYPED_WORD.findall(text)


def as_typed(text: str, start: int, end: int) -> str:
    """The words of `text` that became `tidy(text)[start:end]`."""
    words = list(_TYPED_WORD.finditer(text))
    first, last = (
        bisect_right(words, at, hi=len(words) - 1, key=lambda word: len(tidy(text[: word.end()])))
        for at in (start, end - 1)
    )
    return text[words[first].start() : words[last].end()]


def folded(name: str) -> str:
    """A name without its case, accents, spaces and hyphens: `Tiến Lên` is `tienlen`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()
