"""What Speed says: events, the prompt, and the standings."""

from cardnight.core.cards import faces
from cardnight.core.contract import Event, Result
from cardnight.games.speed import events
from cardnight.games.speed.moves import SPEED, Play
from cardnight.games.speed.view import SpeedView
from cardnight.terminal.text import say
from cardnight.terminal.words import Words

EVENT, PROMPT = "speed.screen.event", "speed.screen.prompt"


class SpeedWords(Words[SpeedView]):
    def describe(self, event: Event) -> str | None:
        key, say_of = f"{EVENT}.{event.kind}", self.names.say_of
        match event:
            case events.Played():
                return say_of(event.seat, key, cards=faces(event.cards))
            case events.Flipped():
                return say_of(event.seat, key, cards=faces(event.tops))
            case events.Caught(foul=True):
                return say_of(event.accused, f"{EVENT}.foul")
            case events.Caught():
                return say_of(event.seat, f"{EVENT}.wrong_catch")
            case events.Called():
                return say_of(event.seat, key)
            case events.Reshuffled() | events.Blocked():
                return say(key)
        return None  # the first tops stay unsaid: they are face down until the count ends

    def name_of(self, move: object) -> str:
        if isinstance(move, Play):
            return say("terminal.on", cards=faces(move.cards), place=self.view.tops[move.pile])
        return str(move)

    def prompt(self) -> str:
        view, seated = self.view, self.view.seat is not None
        if SPEED in view.legal:
            return say("terminal.speed.call")
        if 0 in view.cards_left:
            return say(f"{PROMPT}.rival_out", name=self.names[view.cards_left.index(0)])
        if view.stuck:
            return say(f"{PROMPT}.{'flip' if seated else 'stuck'}")
        return say(f"{PROMPT}.{'play' if seated else 'watch'}")

    def reason(self, result: Result) -> str:
        if result.reason == "speed":
            return self.names.say_of(result.winners[0], "speed.screen.won")
        return super().reason(result)

    def standings(self, result: Result) -> list[tuple[int, str]]:
        left = self.view.cards_left
        seats = sorted(range(len(left)), key=lambda seat: (seat not in result.winners, left[seat]))
        return [
            (seat, say("speed.screen.left" if left[seat] else "speed.screen.out", count=left[seat]))
            for seat in seats
        ]


WORDS = SpeedWords
