"""A reason is a claim about a position. A game's tests hold one check for each kind of claim."""

from dataclasses import dataclass
from random import Random

from cardnight import new_bot
from cardnight.bots.coach import reason_for
from cardnight.core.game import Game
from cardnight.core.phrases import Phrase, catalogue

MOVES_A_POSITION = 6


@dataclass
class Case:
    game: Game
    seat: int
    move: object

    def __post_init__(self):
        self.view = self.game.view(self.seat)
        self.reason = reason_for(self.view, self.move)
        self.kind = self.reason.key.split(".")[2]

    @property
    def after(self):
        game = self.game.copy()
        game.play(self.seat, self.move)
        return game

    def assert_true(self, checks):
        details = {name: plain(detail) for name, detail in self.reason.details.items()}
        assert checks[self.kind](self, **details), f"{self.move}: {self.reason}\n{self.view}"


def plain(detail):
    return str(detail) if isinstance(detail, Phrase) else detail


def planted(game, move):
    seat = game.to_act[0]
    return Case(game, seat, next(each for each in game.legal_moves(seat) if str(each) == move))


def cases_in(game, seed):
    """The move made and some other legal ones, at each position of a game that is half random."""
    random, bot = Random(seed), new_bot("normal", seed)
    while game.result is None:
        seat = random.choice(game.to_act)
        legal = game.legal_moves(seat)
        made = (random.random() < 0.5 and bot.choose(game.view(seat))) or random.choice(legal)
        for move in (made, *random.sample(legal, min(len(legal), MOVES_A_POSITION))):
            yield Case(game, seat, move)
        game.play(seat, made)


def assert_all_true_and_met(name, cases, checks):
    met = set()
    for case in cases:
        case.assert_true(checks)
        met.add(case.kind)
    worded = {key.split(".")[2] for key in catalogue("en") if key.startswith(f"coach.{name}.")}
    assert met == worded == checks.keys()


def notation(faces):
    return faces.replace("10", "T").translate(str.maketrans("♠♣♦♥", "SCDH")).split()


def number(word):
    words = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
    return [*words, "twelve", "thirteen"].index(word) + 2
