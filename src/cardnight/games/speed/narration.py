"""What Speed says: of each event, of what to do now, and of how the game ended."""

from cardnight.core.cards import JOKER
from cardnight.core.contract import Event, Narrator, Result
from cardnight.core.narration import (
    CardFaces,
    Outcome,
    Prompt,
    SeatName,
    Sentence,
    Standing,
    headline_for,
    one_by_one,
    sentence,
)
from cardnight.games.speed import events
from cardnight.games.speed.view import SpeedView

EVENT, PROMPT = "speed.screen.event", "speed.screen.prompt"


def describe(event: Event) -> Sentence | None:
    key = f"{EVENT}.{event.kind}"
    match event:
        case events.Played():
            return sentence(key, event.seat, cards=CardFaces(event.cards))
        case events.Flipped():
            return sentence(key, event.seat, cards=one_by_one(event.tops))
        case events.Caught(foul=True):
            return sentence(f"{EVENT}.foul", event.accused)
        case events.Caught():
            return sentence(f"{EVENT}.wrong_catch", event.seat)
        case events.Called():
            return sentence(key, event.seat)
        case events.Reshuffled() | events.Blocked():
            return sentence(key)
    return None  # the first tops stay unsaid: they are face down until the count ends


def prompt(view: SpeedView) -> Prompt:
    seated = view.seat is not None
    if seated and not view.hand:
        return Prompt(sentence(f"{PROMPT}.call"), urgent=True)
    if 0 in view.cards_left:
        return Prompt(sentence(f"{PROMPT}.rival_out", name=SeatName(view.cards_left.index(0))))
    if view.stuck:
        return Prompt(sentence(f"{PROMPT}.{'flip' if seated else 'stuck'}"), urgent=seated)
    return Prompt(sentence(f"{PROMPT}.{_what_fits(view) if seated else 'watch'}"))


def _what_fits(view: SpeedView) -> str:
    if JOKER in view.tops:
        return "on_joker"
    return "play" + "_doubles" * view.rules.doubles + "_jokers" * view.rules.jokers


def outcome(view: SpeedView, result: Result) -> Outcome:
    winners, left = result.winners, view.cards_left
    if result.reason == "speed":
        reason = sentence("speed.screen.won", *winners)
    else:
        reason = sentence(f"speed.reason.{result.reason}")
    seats = sorted(range(len(left)), key=lambda seat: (seat not in winners, left[seat]))
    standings = tuple(Standing(seat, (_cards_left(left[seat]),)) for seat in seats)
    return Outcome(headline_for(winners), reason, standings)


def _cards_left(count: int) -> Sentence:
    return sentence("speed.screen.left", count=count) if count else sentence("speed.screen.out")


NARRATOR = Narrator(describe, prompt, outcome)
