"""A bot's move, with the next best and what sets it apart from them."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cardnight.bots.levels import BuiltInBot, new_bot
from cardnight.core.contract import Estimate, Move, View
from cardnight.core.phrases import Phrase, phrase
from cardnight.games import GAMES

SHOWN = 3
# A gap is a tie within two standard errors, but always below the first and never above the second.
TIE_IN_VALUE, TIE_IN_POINTS = (0.01, 0.02), (0.05, 0.15)


class Advice(Struct, frozen=True):
    move: Move
    name: Phrase | None  # in a game that names its moves
    reason: Phrase
    level: str  # of the bot that chose
    choices: tuple[Estimate, ...] = ()  # best first, if there was a search
    verdict: Phrase | None = None  # that the win is certain, or that the choices are alike


def reason_for(view: View, move: Move, instead_of: Move | None = None) -> Phrase:
    """What speaks for `move` and not for `instead_of`, which by default is the next best."""
    if instead_of is None:
        return _reason(view, move, _runners_up(view, move), "coach.no_contrast")
    return _reason(view, move, [instead_of], "coach.no_contrast")


def advice_of(bot: BuiltInBot, view: View) -> Advice | None:
    """None if the bot would wait, as it may in a real-time game."""
    kind = GAMES[view.game]
    searched = bot.needs_worker(kind) and len(view.legal) > 1
    choices = _shortlist(view, bot.estimates(view)) if searched else ()
    move = choices[0].move if choices else bot.choose(view)
    if move is None:
        return None
    others: Iterable[Move] = [each.move for each in choices[1:]] or _runners_up(view, move)
    if choices and choices[0].certain:  # the next best may win too, and then says nothing
        winning = {each.move for each in choices if each.certain}
        others = sorted([*others, *(m for m in view.legal if m != move)], key=winning.__contains__)
    tied = len(choices) < 2 or _is_as_good(choices[1], choices[0])
    alike = "coach.alike" if choices else "coach.none_better"  # with no next best on show
    reason = _reason(view, move, others, alike if tied else "coach.no_contrast")
    name = kind.name_move(move) if kind.name_move else None
    return Advice(move, name, reason, bot.level, choices, _verdict(choices))


def _shortlist(view: View, estimates: Sequence[Estimate]) -> tuple[Estimate, ...]:
    """A move that only repeats a better one, and does as well, makes room for a different idea."""
    gist = GAMES[view.game].load_reasons().gist
    shown: list[Estimate] = []
    for each in estimates:
        twins = (better for better in shown if gist(view, better.move) == gist(view, each.move))
        if not any(_is_as_good(each, twin) for twin in twins):
            shown.append(each)
    return tuple(shown if len(shown) > 1 else estimates)[:SHOWN]


def _reason(view: View, move: Move, others: Iterable[Move], otherwise: str) -> Phrase:
    """Where nothing speaks for it against the next best, the one after it is compared."""
    reasons = GAMES[view.game].load_reasons()
    if len(view.legal) == 1:
        return reasons.why_forced(view, move)
    if len({reasons.gist(view, each) for each in view.legal}) == 1:
        otherwise = "coach.no_choice"
    found = (reason for other in others for reason in reasons.contrasts(view, move, other))
    return next(found, phrase(otherwise))


def _runners_up(view: View, move: Move) -> Iterator[Move]:
    """What `normal` would play if it had no such move, and then if not that one either."""
    bot, gist = new_bot("normal", seed=0), GAMES[view.game].load_reasons().gist
    for _ in range(1, SHOWN):
        legal = tuple(each for each in view.legal if gist(view, each) != gist(view, move))
        if not legal:
            return
        view = replace(view, legal=legal)
        move = bot.choose(view) or legal[0]
        yield move


def _verdict(choices: Sequence[Estimate]) -> Phrase | None:
    if choices and choices[0].certain:
        return phrase("coach.verdict.certain")
    alike = [_is_as_good(each, choices[0]) for each in choices[1:]]
    if alike and alike[0]:
        return phrase("coach.verdict.all_alike" if all(alike) else "coach.verdict.two_alike")
    return None


def _is_as_good(other: Estimate, best: Estimate) -> bool:
    if best.points is not None and other.points is not None:
        gap, noise, (least, most) = best.points - other.points, other.points_noise, TIE_IN_POINTS
    else:
        gap = max(best.value - other.value, abs(best.chance - other.chance))
        noise, (least, most) = other.noise, TIE_IN_VALUE
    return other.certain == best.certain and gap < min(max(least, 2 * noise), most)
