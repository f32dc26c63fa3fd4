"""Puts typed cards before a game's `judge` module, if it has one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import Struct, structs

from cardnight.core.cards import Cards
from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import LONGEST_MOVE_TEXT
from cardnight.core.options import read_rules
from cardnight.core.phrases import Phrase, one_of, phrase
from cardnight.core.reading import is_pass, read_cards
from cardnight.games import GAMES, kind_named


class Judgement(Struct, frozen=True):
    stands: bool
    why: Phrase
    pile: Cards  # as read
    play: Cards


def judged_kind(game: str) -> AnyKind:
    kind = kind_named(game)
    if not kind.has_judge:
        allowed = one_of(name for name, each in GAMES.items() if each.has_judge)
        raise BadArgument("judge.refusal.no_judge", game=kind.name.title(), allowed=allowed)
    return kind


def typed_cards(text: str) -> Cards:
    """No more than a move could hold."""
    if len(text) > LONGEST_MOVE_TEXT:
        raise BadArgument("judge.refusal.too_many_cards", limit=LONGEST_MOVE_TEXT)
    return read_cards(text)


def verdict(
    kind: AnyKind, pile: str, play: str, options: Mapping[str, object], passed: bool = False
) -> Judgement:
    """Whether `play` may go on `pile`. Raises a `Refusal` if no table could ask that."""
    rules, under = read_rules(kind.rules_type, options), typed_cards(pile)
    passing = len(play) <= LONGEST_MOVE_TEXT and is_pass(play)
    cards = () if passing else typed_cards(play)
    if not (cards or passing):
        raise BadArgument("judge.refusal.no_play")
    judge = kind.load_judge().judge
    stands, why = judge(under, cards, rules, passed)
    if not stands:
        # Most quarrels over a play are really about a house rule, so name one that allows it.
        for other, change in _one_change_from(kind, rules):
            with suppress(BadArgument):
                if judge(under, cards, other, passed)[0]:
                    why = phrase("judge.why.would_stand", why=why, change=change)
                    break
    return Judgement(stands, why, under, cards)


def _one_change_from(kind: AnyKind, rules: Struct) -> Iterator[tuple[Struct, Phrase]]:
    for option in kind.options:
        if option.bounds:  # a figure makes no play legal
            continue
        key = f"{kind.name}.option.{option.name}"
        for choice in option.choices:
            if choice == getattr(rules, option.name):
                continue
            if isinstance(choice, bool):
                setting = phrase("judge.on" if choice else "judge.off")
            else:
                setting = phrase(f"{key}.choice.{choice}")
            change = phrase("judge.change", option=phrase(f"{key}.label"), setting=setting)
            yield structs.replace(rules, **{option.name: choice}), change
