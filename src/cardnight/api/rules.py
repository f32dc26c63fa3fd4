"""The rules in force under given options, and the judge."""

from typing import Any

from msgspec import Struct

from cardnight.api.endpoint import Endpoint
from cardnight.core.cards import Cards
from cardnight.core.errors import Refusal
from cardnight.core.options import read_rules
from cardnight.rulebook import rules_in_force
from cardnight.rulebook.judge import judged_kind, typed_cards, verdict


class RulesQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: int | None = None
    rules: dict[str, Any] = {}


def rulebook(asked: RulesQuestion) -> object:
    return rules_in_force(asked.game, asked.players, asked.rules)


class JudgeQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    play: str
    pile: str = ""
    passed: bool = False
    rules: dict[str, Any] = {}


def judge(asked: JudgeQuestion) -> object:
    """Half-entered cards are no error here: `stands` is null, and `why` says what is amiss."""
    kind = judged_kind(asked.game)
    read_rules(kind.rules_type, asked.rules)  # unlike a bad card, a bad option is refused
    try:
        return verdict(kind, asked.pile, asked.play, asked.rules, asked.passed)
    except Refusal as refusal:
        pile, play = _cards_in(asked.pile), _cards_in(asked.play)
        return {"stands": None, "why": refusal.phrase, "pile": pile, "play": play}


def _cards_in(text: str) -> Cards | None:
    try:
        return typed_cards(text)
    except Refusal:
        return None


ENDPOINTS = (
    Endpoint("POST", "/api/rulebook", rulebook, RulesQuestion),
    Endpoint("POST", "/api/judge", judge, JudgeQuestion),
)
