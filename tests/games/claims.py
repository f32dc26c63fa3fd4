"""A reason is a claim about a move. A game's tests hold one check for each kind of claim."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from cardnight import new_bot
from cardnight.bots.coach import reason_for
from cardnight.core.game import Game
from cardnight.core.phrases import Phrase, catalogue
from cardnight.games import GAMES

PAIRS_A_POSITION = 2


@dataclass
class Case:
    game: Game
    seat: int
    move: object
    instead_of: object = None  # None if the move is forced

    @cached_property
    def view(self):
        return self.game.view(self.seat)

    @cached_property
    def other(self):
        return Case(self.game, self.seat, self.instead_of, self.move)

    @cached_property
    def after(self):
        game = self.game.copy()
        game.play(self.seat, self.move)
        return game

    @property
    def reason(self):
        return reason_for(self.view, self.move, self.instead_of)

    def kinds_checked(self, checks):
        """All that could be said for the move is true of it, and untrue of the other."""
        forced = self.instead_of is None
        contrasts = GAMES[self.game.name].load_reasons().contrasts
        kinds = set()
        for reason in [self.reason] if forced else contrasts(self.view, self.move, self.instead_of):
            details = {name: plain(detail) for name, detail in reason.details.items()}
            kind = reason.key.split(".")[-1]
            where = f"{self.move} and not {self.instead_of}: {reason}\n{self.view}"
            if kind == "forced":
                assert self.view.legal == (self.move,), where
                continue
            assert checks[kind](self, **details), where
            assert forced or not checks[kind](self.other, **details), where
            kinds.add(kind)
        return kinds


def plain(detail):
    return str(detail) if isinstance(detail, Phrase) else detail


def planted(game, move, instead_of):
    seat = game.to_act[0]
    legal = {str(each): each for each in game.legal_moves(seat)}
    return Case(game, seat, legal[move], instead_of and legal[instead_of])


def cases_in(game, seed):
    """Some pairs of legal moves, each way round, at each position of a half-random game."""
    random, bot = Random(seed), new_bot("normal", seed)
    while game.result is None:
        seat = random.choice(game.to_act)
        legal = game.legal_moves(seat)
        made = (random.random() < 0.5 and bot.choose(game.view(seat))) or random.choice(legal)
        others = [move for move in legal if move != made]
        if not others:
            yield Case(game, seat, made)
        for other in random.sample(others, min(len(others), PAIRS_A_POSITION)):
            case = Case(game, seat, made, other)
            yield from (case, case.other)
        game.play(seat, made)


def assert_all_true_and_met(name, cases, checks):
    met = set().union(*(case.kinds_checked(checks) for case in cases))
    worded = {key.split(".")[2] for key in catalogue("en") if key.startswith(f"coach.{name}.")}
    assert met == worded == checks.keys()


def notation(faces):
    return faces.replace("10", "T").translate(str.maketrans("♠♣♦♥", "SCDH")).split()


def number(word):
    return ["one", "two", "three", "four", "five"].index(word) + 1
