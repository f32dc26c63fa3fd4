"""What Thirteen says: events, the prompt, the standings, and the table as plain lines."""

from cardnight.core.cards import faces
from cardnight.core.contract import Event
from cardnight.games.thirteen import events
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.scoring import ThirteenResult
from cardnight.games.thirteen.view import ThirteenView
from cardnight.terminal.text import say
from cardnight.terminal.words import Words

EVENT, PROMPT = "thirteen.screen.event", "thirteen.screen.prompt"


class ThirteenWords(Words[ThirteenView]):
    def describe(self, event: Event) -> str | None:
        say_of = self.names.say_of
        match event:
            case events.Drew():
                return say_of(event.dealer, f"{EVENT}.drew")
            case events.Opened():
                return say_of(event.seat, f"{EVENT}.opened{'_lowest' * event.holds_lowest}")
            case events.Played():
                key = "chopped" if event.chopped else "played"
                return say_of(event.seat, f"{EVENT}.{key}", play=event.name)
            case events.WentOut():
                return say_of(event.seat, f"{EVENT}.went_out", place=_place(event.place))
            case events.Passed() | events.WonAsDealt():
                return say_of(event.seat, f"{EVENT}.{event.kind}")
            case events.Cleared():
                return say(f"{EVENT}.cleared")
        return None

    def name_of(self, move: Play) -> str:
        return faces(move.cards) or str(move)

    def prompt(self) -> str:
        view = self.view
        if view.turn is None:
            return say(f"{PROMPT}.over")
        if not view.legal:
            key = "their_turn" if view.pile else "their_lead"
            return say(f"{PROMPT}.{key}", name=self.names[view.turn])
        if view.must_include:
            return say(f"{PROMPT}.open", card=view.must_include)
        if not view.pile:
            return say(f"{PROMPT}.lead")
        has_passed = view.turn in view.passed
        if any(move.cards for move in view.legal):
            return say(f"{PROMPT}.{'bomb_or_pass' if has_passed else 'beat'}")
        return say(f"{PROMPT}.{'no_bomb' if has_passed else 'stuck'}")

    def standings(self, result: ThirteenResult) -> list[tuple[int, str]]:
        points = result.points
        unplaced = [seat for seat in range(len(points)) if seat not in result.places]
        rows = []
        for seat in (*result.places, *sorted(unplaced, key=lambda seat: -points[seat])):
            key = (
                "points_lost" if points[seat] < 0 else "points_won" if points[seat] else "no_points"
            )
            rows.append((seat, say(f"thirteen.screen.{key}", count=abs(points[seat]))))
        return rows

    def standing_of(self, seat: int) -> str:
        """`7 cards, Passed`."""
        view = self.view
        if seat in view.places:
            return _place(view.places.index(seat) + 1)
        cards = say("thirteen.screen.cards", count=view.cards_left[seat])
        return f"{cards}, {say('thirteen.screen.passed').lower()}" if seat in view.passed else cards

    def picture(self) -> list[str]:
        view = self.view
        others = (seat for seat in range(len(view.cards_left)) if seat != view.seat)
        lines = [" | ".join(f"{self.names[seat]}: {self.standing_of(seat)}" for seat in others)]
        if view.pile_name:
            lines.append(say("terminal.plain.pile", cards=faces(view.pile), name=view.pile_name))
        if view.hand:
            lines.append(say("terminal.plain.hand", cards=faces(view.hand)))
        return lines


def _place(place: int) -> str:
    return say(f"thirteen.screen.place.{place}")


WORDS = ThirteenWords
