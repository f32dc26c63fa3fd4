"""Whether one play stands, for people with real cards. It asks the rules, as a table would."""

from cardnight.core.cards import JOKER, Cards, faces
from cardnight.core.errors import BadArgument, IllegalMove
from cardnight.core.phrases import Phrase, phrase
from cardnight.core.shuffler import KeyedShuffler
from cardnight.games.thirteen.beating import can_be_bombed
from cardnight.games.thirteen.legality import judged
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.names import name_of
from cardnight.games.thirteen.options import Rules
from cardnight.games.thirteen.order import ascending
from cardnight.games.thirteen.prices import price
from cardnight.games.thirteen.shapes import Combination
from cardnight.games.thirteen.state import ThirteenState


def judge(pile: Cards, cards: Cards, rules: Rules, passed: bool) -> tuple[bool, Phrase]:
    """Whether `cards` (none for a pass) may go on `pile` (none for a lead), and why."""
    _check_one_deck(pile, cards)
    try:
        under = _tried(pile, None, rules, locked_out=False) if pile else None
    except IllegalMove:
        raise BadArgument("judge.refusal.pile_is_no_play", pile=faces(ascending(pile))) from None

    locked_out = passed and rules.pass_locks_out
    if locked_out and cards and under and not rules.bomb_after_pass:
        return False, phrase("judge.why.pass_is_final")
    if locked_out and cards and under and not can_be_bombed(under):
        return False, phrase("judge.why.sitting_out")
    try:
        play = _tried(cards, under, rules, locked_out)
    except IllegalMove as refusal:
        return False, refusal.phrase
    why = _why_it_stands(play, under, rules)
    if rules.scores_southern and play and play.is_bomb and under:
        why = _with_price(why, under, rules)
    if locked_out and play and under and under.is_bomb:
        # The top play does not show whether the pile has had the 2 that lets a seat back in.
        why = phrase("judge.why.if_a_two_was_played", why=why)
    return True, why


def _check_one_deck(pile: Cards, cards: Cards) -> None:
    for card in (*pile, *cards):
        if card == JOKER:
            raise BadArgument("judge.refusal.joker_named")
        if pile.count(card) > 1:
            raise BadArgument("judge.refusal.twice_in_pile", card=card)
        if cards.count(card) > 1:
            raise BadArgument("judge.refusal.twice_in_play", card=card)
        if card in pile and card in cards:
            raise BadArgument("judge.refusal.in_both", card=card)


def _tried(
    cards: Cards, pile: Combination | None, rules: Rules, locked_out: bool
) -> Combination | None:
    hand = ascending(cards)
    state = ThirteenState(
        rules=rules,
        shuffler=KeyedShuffler.from_seed(0),
        hands=(hand, ()),
        events=(),
        undealt=(),
        dealer=None,
        lowest_led=False,
        turn=0,
        pile=pile,
        passed=(0,) if locked_out else (),
    )
    return judged(state, 0, Play(hand))


def _why_it_stands(play: Combination | None, pile: Combination | None, rules: Rules) -> Phrase:
    if play is None:
        return phrase("judge.why.may_pass")
    name = name_of(play)
    if pile is None:
        why = phrase("judge.why.leads", play=name)
        return phrase("judge.why.unless_opening", why=why) if rules.open_with_lowest else why
    if play.shape != pile.shape:
        return phrase(f"judge.why.bomb.{rules.bombs}", play=name, pile=faces(pile.cards))
    card, top = play.cards[-1], pile.cards[-1]
    decider = "suit" if card.rank == top.rank else "rank"
    return phrase(f"judge.why.higher.{decider}", play=name, card=card, top=top)


def _with_price(why: Phrase, pile: Combination, rules: Rules) -> Phrase:
    """The top play shows neither a stack beneath it, nor whether its owner went out on it."""
    why = phrase("judge.why.costs", why=why, count=price(pile, rules))
    if pile.is_bomb:
        why = phrase("judge.why.if_stacked", why=why)
    return phrase("judge.why.unless_out", why=why) if rules.play_out else why
