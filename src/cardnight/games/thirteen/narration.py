"""What Thirteen says: of each event, of whose turn it is, and of how the deal ended."""

from cardnight.core.contract import Event, Narrator
from cardnight.core.narration import (
    LedgerLine,
    Outcome,
    Prompt,
    SeatName,
    Sentence,
    Standing,
    headline_for,
    sentence,
)
from cardnight.games.thirteen import events
from cardnight.games.thirteen.scoring import Payment, ThirteenResult
from cardnight.games.thirteen.view import ThirteenView

EVENT, PROMPT = "thirteen.screen.event", "thirteen.screen.prompt"


def describe(event: Event) -> Sentence | None:
    key = f"{EVENT}.{event.kind}"
    match event:
        case events.Drew():
            return sentence(key, event.dealer)
        case events.Opened(holds_lowest=True):
            return sentence(f"{EVENT}.opened_lowest", event.seat)
        case events.Opened() | events.Passed() | events.WonAsDealt() | events.Froze():
            return sentence(key, event.seat)
        case events.Played(chopped=True) if event.worth:
            return sentence(f"{EVENT}.chopped_for", event.seat, play=event.name, worth=event.worth)
        case events.Played(chopped=True):
            return sentence(f"{EVENT}.chopped", event.seat, play=event.name)
        case events.Played():
            return sentence(key, event.seat, play=event.name)
        case events.WentOut():
            return sentence(key, event.seat, place=place_name(event.place))
        case events.Cleared():
            return sentence(key)
    return None


def prompt(view: ThirteenView) -> Prompt:
    if view.turn is not None and view.turn != view.seat:
        key = "their_turn" if view.pile else "their_lead"
        return Prompt(sentence(f"{PROMPT}.{key}", name=SeatName(view.turn)))
    if view.must_include:
        return Prompt(sentence(f"{PROMPT}.open", card=view.must_include), urgent=True)
    has_passed = view.seat in view.passed
    if not view.pile:
        key = "lead"
    elif any(move.cards for move in view.legal):
        key = "bomb_or_pass" if has_passed else "beat"
    else:
        key = "no_bomb" if has_passed else "stuck"
    return Prompt(sentence(f"{PROMPT}.{key}"), urgent=True)


def outcome(view: ThirteenView, result: ThirteenResult) -> Outcome:
    """Unless every place was played for, the losers are listed by their points, with no places."""
    points = result.points
    unplaced = [seat for seat in range(len(points)) if seat not in result.places]
    seats = (*result.places, *sorted(unplaced, key=lambda seat: -points[seat]))
    standings = tuple(
        Standing(seat, (_points(points[seat]),), place=None if unplaced else place_name(place))
        for place, seat in enumerate(seats, 1)
    )
    reason = sentence(f"thirteen.reason.{result.reason}")
    ledger = tuple(LedgerLine(_told(each, "pays"), each.cards) for each in result.payments)
    return Outcome(headline_for(result.winners), reason, standings, ledger)


def who_owes(debt: Payment) -> Sentence:
    return _told(debt, "owes")


def _told(payment: Payment, verb: str) -> Sentence:
    return sentence(
        f"thirteen.ledger.{verb}",
        payment.payer,
        payee=sentence("thirteen.ledger.payee", payment.payee),
        amount=payment.amount,
        reason=sentence(f"thirteen.payment.{payment.reason}"),
    )


def place_name(place: int) -> Sentence:
    """`1st`, for 1."""
    return sentence(f"thirteen.screen.place.{place}")


def _points(points: int) -> Sentence:
    key = "points_lost" if points < 0 else "points_won" if points else "no_points"
    return sentence(f"thirteen.screen.{key}", count=abs(points))


NARRATOR = Narrator(describe, prompt, outcome)
