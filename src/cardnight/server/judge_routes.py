"""The judge, for a page that asks at every tap and keystroke."""

from typing import Any

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardnight.core.cards import Cards
from cardnight.core.errors import Refusal
from cardnight.core.options import read_rules
from cardnight.rulebook.judge import judged_kind, typed_cards, verdict
from cardnight.server.http import answer, body_of
from cardnight.server.quotas import count_request


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    play: str
    pile: str = ""
    passed: bool = False
    rules: dict[str, Any] = {}


async def judge(request: Request) -> Response:
    """Half-entered cards are no error here: `stands` is null, and `why` says what is amiss."""
    count_request(request)
    asked = await body_of(request, Question)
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


ROUTES = [Route("/api/judge", judge, methods=["POST"])]
