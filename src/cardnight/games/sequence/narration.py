"""What Sequence says: of each event, of whose turn it is, and of how the game ended."""

from cardnight.core.contract import Event, Narrator, Result
from cardnight.core.narration import (
    Outcome,
    Prompt,
    SeatName,
    Sentence,
    Standing,
    headline_for,
    one_by_one,
    sentence,
)
from cardnight.games.sequence import events
from cardnight.games.sequence.deal import lowest_in
from cardnight.games.sequence.moves import Exchange, Play
from cardnight.games.sequence.view import SequenceView

EVENT, PROMPT = "sequence.screen.event", "sequence.screen.prompt"


def describe(event: Event) -> Sentence | None:
    key = f"{EVENT}.{event.kind}"
    match event:
        case events.Cut() if len(lowest_in(event)) == 1:  # ties would overrun the status line
            return sentence(key, cards=one_by_one(event.cards))
        case events.Started() | events.Passed():
            return sentence(key, event.seat)
        case events.Placed() | events.Removed():
            return sentence(key, event.seat, card=event.card, space=event.space)
        case events.Exchanged():
            return sentence(key, event.seat, card=event.card)
        case events.SequenceMade():
            return sentence(key, start=event.spaces[0], end=event.spaces[-1])
        case events.Reshuffled():
            return sentence(key)
    return None


def prompt(view: SequenceView) -> Prompt:
    if view.turn is not None and view.turn != view.seat:
        players = len(view.teams)
        # Of two players, it goes without saying who is next.
        key = "next" if players > 2 and (view.turn + 1) % players == view.seat else "theirs"
        return Prompt(sentence(f"{PROMPT}.{key}", name=SeatName(view.turn)))
    kinds = set(map(type, view.legal))
    if Play in kinds:
        key = "may_exchange" if Exchange in kinds else "choose"
    else:
        key = "must_exchange" if Exchange in kinds else "must_pass"
    return Prompt(sentence(f"{PROMPT}.{key}"), urgent=True)


def outcome(view: SequenceView, result: Result) -> Outcome:
    winners, headline = result.winners, headline_for(result.winners)
    if len(winners) > 1:
        team = _team_name(view.teams[winners[0]])
        headline = sentence("sequence.screen.ending.team_wins", *winners, team=team)
    seats = sorted(enumerate(view.teams), key=lambda each: (-sequences_of(view, each[1]), each[1]))
    standings = tuple(Standing(seat, (progress(view, team),), team=team) for seat, team in seats)
    return Outcome(headline, sentence(f"sequence.reason.{result.reason}"), standings)


def progress(view: SequenceView, team: str) -> Sentence:
    """`Blue, 1 sequence`."""
    count = sequences_of(view, team)
    return sentence("sequence.screen.ending.standing", team=_team_name(team), count=count)


def sequences_of(view: SequenceView, team: str) -> int:
    return sum(made.team == team for made in view.sequences)


def _team_name(team: str) -> Sentence:
    return sentence(f"sequence.screen.team.name.{team}")


NARRATOR = Narrator(describe, prompt, outcome)
