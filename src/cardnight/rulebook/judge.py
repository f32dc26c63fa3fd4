"""Puts typed cards before a game's `judge` module, if it has one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec import Struct, structs

from cardnight.core.cards import Cards
from cardnight.core.contract import AnyKind
from cardnight.core.errors import BadArgument
from cardnight.core.game import LONGEST_MOVE_TEXT
from cardnight.core.options import read_rules
from cardnight.core.phrases import Phrase, one_of, phrase
from cardnight.core.reading import folded, read_cards, tidy
from cardnight.games import GAMES, kind_named

# At a real table people say cards aloud, in English or in Vietnamese.
_SPOKEN = {
    "S": "spade spades bích",
    "C": "club clubs chuồn tép nhép",
    "D": "diamond diamonds rô",
    "H": "heart hearts cơ",
    "A": "ace át xì",
    "K": "king già",
    "Q": "queen đầm dam",
    "J": "jack bồi",
    "2": "two deuce heo",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "9": "nine",
    "10": "ten",
    "": "of and the và",
}
_WRITTEN = {folded(word): sign for sign, words in _SPOKEN.items() for word in words.split()}
_WORD = re.compile(r"[^\W\d_]+")
_PUNCTUATION = re.compile(r"[-+/.'\"“”()\[\]]")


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
    """Reads `3s 10♥`, `3S-4S-5S`, `ace of spades` and `heo cơ`."""
    if len(text) > LONGEST_MOVE_TEXT:
        raise BadArgument("judge.refusal.too_many_cards", limit=LONGEST_MOVE_TEXT)
    words = _PUNCTUATION.sub(" ", tidy(text))
    return read_cards(_WORD.sub(lambda word: _WRITTEN.get(folded(word[0]), word[0]), words))


def verdict(
    kind: AnyKind, pile: str, play: str, options: Mapping[str, object], passed: bool = False
) -> Judgement:
    """Whether `play` may go on `pile`. Raises a `Refusal` if no table could ask that."""
    rules, under = read_rules(kind.rules_type, options), typed_cards(pile)
    passing = tidy(play) == "PASS"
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
