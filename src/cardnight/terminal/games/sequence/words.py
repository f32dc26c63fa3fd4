"""What Sequence says: events, the prompt, the standings, and the board as plain lines."""

from cardnight.core.cards import faces
from cardnight.core.contract import Event, Result
from cardnight.games.sequence import events
from cardnight.games.sequence.board import COLUMNS, SIZE, SPACES, Space
from cardnight.games.sequence.cards import JACKS
from cardnight.games.sequence.moves import Exchange, Play
from cardnight.games.sequence.view import SequenceView
from cardnight.terminal.text import say
from cardnight.terminal.words import Words

EVENT, PROMPT = "sequence.screen.event", "sequence.screen.prompt"


def plain_plays(view: SequenceView) -> list[Play]:
    """Those that spend no jack."""
    return [move for move in view.legal if isinstance(move, Play) and move.card not in JACKS]


def sequences_of(view: SequenceView, team: str) -> int:
    return sum(made.team == team for made in view.sequences)


class SequenceWords(Words[SequenceView]):
    def describe(self, event: Event) -> str | None:
        key, say_of = f"{EVENT}.{event.kind}", self.names.say_of
        match event:
            case events.Started() | events.Passed():
                return say_of(event.seat, key)
            case events.Placed() | events.Removed():
                return say_of(event.seat, key, card=event.card, space=event.space)
            case events.Exchanged():
                return say_of(event.seat, key, card=event.card)
            case events.SequenceMade():
                return say(key, start=event.spaces[0], end=event.spaces[-1])
            case events.Reshuffled():
                return say(key)
        return None

    def name_of(self, move: object) -> str:
        if isinstance(move, Play):
            return say("terminal.on", cards=move.card, place=move.space)
        return str(move)

    def prompt(self) -> str:
        view = self.view
        if view.turn is None:
            return say(f"{PROMPT}.over")
        if not view.legal:
            key = "next" if (view.turn + 1) % len(view.teams) == view.seat else "theirs"
            return say(f"{PROMPT}.{key}", name=self.names[view.turn])
        kinds = set(map(type, view.legal))
        if Play in kinds:
            return say(f"{PROMPT}.{'may_exchange' if Exchange in kinds else 'choose'}")
        return say(f"{PROMPT}.{'must_exchange' if Exchange in kinds else 'must_pass'}")

    def headline(self, result: Result) -> str:
        if len(result.winners) < 2:
            return super().headline(result)
        ours = self.view.seat in result.winners
        key = "yours" if ours else f"wins.{self.view.teams[result.winners[0]]}"
        return say(f"sequence.screen.ending.{key}")

    def standings(self, result: Result) -> list[tuple[int, str]]:
        view = self.view
        seats = sorted(
            enumerate(view.teams), key=lambda each: (-sequences_of(view, each[1]), each[1])
        )
        return [(seat, self._standing(team)) for seat, team in seats]

    def move_for(self, typed: str) -> str:
        """A space alone stands for the card that it shows."""
        space = SPACES.get(typed.lower())
        return f"{space.card}@{space}" if space and space.card else typed

    def picture(self) -> list[str]:
        view, spaces = self.view, list(SPACES.values())
        lines = ["   " + "".join(f"{column:^5}" for column in COLUMNS)]
        for row in range(SIZE):
            cells = (self._cell(space) for space in spaces[row * SIZE : (row + 1) * SIZE])
            lines.append(f"{row + 1:>2} " + "".join(f"{cell:^5}" for cell in cells))
        lines.append(say("terminal.sequence.legend"))
        for team in dict.fromkeys(view.teams):
            members = (self.names[seat] for seat, each in enumerate(view.teams) if each == team)
            lines.append(f"{self._standing(team)}: {', '.join(members)}")
        if view.hand:
            lines.append(say("terminal.plain.hand", cards=faces(view.hand)))
        return [line.rstrip() for line in lines]

    def _standing(self, team: str) -> str:
        name, count = say(f"sequence.screen.team.name.{team}"), sequences_of(self.view, team)
        return say("sequence.screen.ending.standing", team=name, count=count)

    def _cell(self, space: Space) -> str:
        if team := self.view.chips.get(space):
            return ("[{}]" if space in self.view.locked else "({})").format(team[0].upper())
        return space.card.face if space.card else "**"


WORDS = SequenceWords
