"""A move's notation, as words for a player."""

from cardnight.core.cards import CARDS
from cardnight.core.contract import Move
from cardnight.core.phrases import phrase
from cardnight.review.findings import Said


def said(move: Move) -> Said:
    notation = str(move)
    laid, _, place = notation.partition("@")
    words = laid.split()
    cards = " ".join(CARDS[word].face for word in words if word in CARDS)
    if place:
        return Said(notation, phrase("review.move.placed", cards=cards, place=place))
    if words[0] == "dead":
        return Said(notation, phrase("review.move.exchanged", cards=cards))
    if cards:
        return Said(notation, phrase("review.move.laid", cards=cards))
    return Said(notation, phrase("review.move.passed"))
