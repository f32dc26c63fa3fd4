"""The rules in force under given options, and the judge."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.cards import Cards
from cardnight.core.errors import Refusal
from cardnight.core.options import read_rules
from cardnight.rulebook import rules_in_force
from cardnight.rulebook.judge import judged_kind, typed_cards, verdict
from cardnight.server.rate_limits import count_request
from cardnight.server.routes.http import answer, body_of


class RulesQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    players: int | None = None
    rules: dict[str, Any] = {}


async def rulebook(request: Request) -> Response:
    count_request(request)
    asked = await body_of(request, RulesQuestion)
    return answer(rules_in_force(asked.game, asked.players, asked.rules))


class JudgeQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    play: str
    pile: str = ""
    passed: bool = False
    rules: dict[str, Any] = {}


async def judge(request: Request) -> Response:
    """Half-entered cards are no error here: `stands` is null, and `why` says what is amiss."""
    count_request(request)
    asked = await body_of(request, JudgeQuestion)
    kind = judged_kind(asked.game)
    read_rules(kind.rules_type, asked.rules)  # unlike a bad card, a bad option is refused
    try:
        return answer(verdict(kind, asked.pile, asked.play, asked.rules, asked.passed))
    except Refusal as refusal:
        pile, play = _cards_in(asked.pile), _cards_in(asked.play)
        return answer({"stands": None, "why": refusal.phrase, "pile": pile, "play": play})


def _cards_in(text: str) -> Cards | None:
    try:
        return typed_cards(text)
    except Refusal:
        return None


ROUTES = [
    Route("/api/rulebook", rulebook, methods=["POST"]),
    Route("/api/judge", judge, methods=["POST"]),
]
