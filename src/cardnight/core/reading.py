"""Reads cards and names as people type them."""

import re
import unicodedata

from cardnight.core.cards import CARDS, JOKER, Card, Cards
from cardnight.core.errors import UnreadableMove
from cardnight.core.phrases import quoted

CARD_PATTERN = r"(?:JOKER|JK|(?:10|[2-9TJQKA]) ?[SCDH])"

_CARD = re.compile(CARD_PATTERN)
_PLAIN_FORMS = str.maketrans(
    {
        **dict.fromkeys("♠♤", "S"),
        **dict.fromkeys("♣♧", "C"),
        **dict.fromkeys("♦♢", "D"),
        **dict.fromkeys("♥♡❤", "H"),
        "🃏": "JK",
        **dict.fromkeys(",;", " "),
        **dict.fromkeys("‐‑–—−", "-"),
        # Emoji selectors, zero-width spaces and byte order marks come along when text is pasted.
        **dict.fromkeys("\ufe0e\ufe0f\u200b\u200d\ufeff"),
    }
)


def tidy(text: str) -> str:
    """Upper case, suits as letters, and one space wherever there were commas or spaces."""
    plain = unicodedata.normalize("NFKC", text).translate(_PLAIN_FORMS)
    return " ".join(plain.upper().split())


def read_cards(text: str) -> Cards:
    """The cards named in `text`, in the order given."""
    cards: list[Card] = []
    rest = tidy(text)
    while rest:
        found = _CARD.match(rest)
        if found is None:
            raise UnreadableMove("core.refusal.unknown_card", text=quoted(rest.split()[0]))
        cards.append(CARDS.get(found[0].replace(" ", "").replace("10", "T"), JOKER))
        rest = rest[found.end() :].lstrip()
    return tuple(cards)


def folded(name: str) -> str:
    """A name without its case, accents, spaces and hyphens: `Tiến Lên` is `tienlen`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name))).casefold()
