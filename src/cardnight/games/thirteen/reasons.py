"""What sets one move apart from another: the finish, the rivals, the hand's plan, the lead."""

from collections.abc import Hashable, Iterator

from cardnight.core.cards import faces, rank_face
from cardnight.core.phrases import Phrase, phrase
from cardnight.games.thirteen.beating import can_be_bombed
from cardnight.games.thirteen.moves import Play
from cardnight.games.thirteen.odds import rivals, unseen_cards
from cardnight.games.thirteen.order import HEIGHT, RANK, RANKS, TWO, less
from cardnight.games.thirteen.outlook import Outlook, holdings
from cardnight.games.thirteen.prices import price, rot
from cardnight.games.thirteen.shapes import SINGLE, Combination, combination_of
from cardnight.games.thirteen.view import ThirteenView

NEARLY_OUT = 4  # cards in a rival's hand, at which it is time to cut the loss
FREEZING = 9  # and at which a seat that has not yet played should worry
FEW = 5  # higher cards still out, at which a single may well win the pile
MIDDLING, HIGH, ACE = map(RANKS.index, "TQA")

Reasons = Iterator[Phrase]


def gist(view: ThirteenView, move: Play) -> Hashable:
    return tuple(card.rank for card in move.cards)


def why_forced(view: ThirteenView, move: Play) -> Phrase:
    if view.must_include:
        return phrase("coach.thirteen.must_open", card=view.must_include)
    if move.cards:
        return phrase("coach.forced")
    if view.seat in view.passed:
        return phrase("coach.thirteen.sits_out")
    return phrase("coach.thirteen.cannot_beat", pile=faces(view.pile))


def contrasts(view: ThirteenView, move: Play, other: Play) -> Reasons:
    this, that = Outlook(view, move), Outlook(view, other)
    if not that.rest:
        return
    urgent = (_finish, _stakes, _last_cards, _standing_aside)
    for topic in (*urgent, _plan, _control, _reserves, _shedding, _with_a_pass, _between_plays):
        yield from topic(view, this, that)


def _finish(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    if not this.rest:
        yield phrase("coach.thirteen.goes_out")
    if (plays := this.way_out()) and not that.way_out():
        yield phrase("coach.thirteen.runs_out", plays=", ".join(faces(p.cards) for p in plays))


def _stakes(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    rules, fewest = view.rules, min(rivals(view).values())
    pile = combination_of(view.pile) if view.pile else None
    if pile and _is_bomb(this) and not _is_bomb(that):
        if rules.scores_southern:
            owed = price(pile, rules) + (view.debt.amount if view.debt else 0)
            yield phrase("coach.thirteen.chops_for", pile=faces(view.pile), count=owed)
        yield phrase("coach.thirteen.chops", pile=faces(view.pile))
    if not rules.scores_southern:
        return
    has_played = any(t.cards and t.seat == view.seat for each in view.history for t in each)
    if this.cards and not that.cards and not has_played and fewest <= FREEZING:
        yield phrase("coach.thirteen.thaws")
    if fewest <= NEARLY_OUT and rot(this.rest, rules)[0] < rot(that.rest, rules)[0]:
        dear = tuple(card for card in rot(view.hand, rules)[1] if card in this.cards)
        if dear:
            yield phrase("coach.thirteen.before_rot", cards=faces(dear), count=fewest)


def _last_cards(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    """Against a rival who could go out on this pile."""
    out_of_it = view.passed if view.rules.pass_locks_out else ()
    sizes = {size for seat, size in rivals(view).items() if seat not in out_of_it}
    fewest = min(rivals(view).values())
    if not view.pile and fewest < NEARLY_OUT and not that.is_top:
        if len(this.cards) > fewest >= len(that.cards):
            yield phrase("coach.thirteen.too_many_to_follow", count=fewest, laid=len(this.cards))
        if len(that.cards) == fewest > 1 and len(this.cards) not in sizes:
            yield phrase("coach.thirteen.denies", count=len(that.cards))
    if 1 in sizes and len(this.cards) == 1 and len(that.cards) <= 1:
        higher = _higher(view, this)
        if not that.cards:
            yield phrase("coach.thirteen.contests")
        elif higher < _higher(view, that) and (higher <= FEW or RANK[this.cards[0]] >= MIDDLING):
            yield phrase("coach.thirteen.guards", count=higher) if higher else _takes_lead(this)


def _standing_aside(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    """A pass while a rival is on one card."""
    if this.cards or 1 not in rivals(view).values():
        return
    if view.cards_left[view.plays[-1].seat] == 1:
        yield phrase("coach.thirteen.concedes", cards=faces(that.cards))
    else:
        yield phrase("coach.thirteen.keeps_guard", cards=faces(that.cards))


def _plan(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    for held in _broken(view, this, that):
        if held.is_bomb and any(RANK[card] == TWO for card in unseen_cards(view)):
            yield phrase("coach.thirteen.keeps_bomb", holding=_holding(held))
    if len(this.plan) == 1 < len(that.plan):
        yield phrase("coach.thirteen.leaves_one_play", cards=faces(this.rest))
    if this.turns < that.turns:
        for held in sorted(this.plan, key=lambda held: -len(held.cards)):
            if that.breaks(held) and not held.is_twos:
                yield _keeps_whole(held, that)


def _control(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    """Who will lead next."""
    if this.is_top and not that.is_top:
        yield _takes_lead(this)
    if len(this.cards) == 1 and len(that.cards) <= 1:
        higher = _higher(view, this)
        if 0 < higher <= FEW and (not that.cards or higher < _higher(view, that)):
            yield phrase("coach.thirteen.presses", count=higher)
    elif not this.is_top and _only_twos_answer(this) and not _only_twos_answer(that):
        yield phrase("coach.thirteen.only_twos")


def _reserves(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    """The high cards that are kept for later piles."""
    if not that.play or set(that.cards) & set(this.cards):
        return
    risked = view.rules.scores_southern and that.play.is_twos and that.is_top and that.answers
    if risked and not (this.play and can_be_bombed(this.play)) and len(view.history) > 2:
        yield phrase("coach.thirteen.fears_chop", cards=faces(that.cards))
    if this.play and this.play.shape != that.play.shape and not (view.pile or this.is_top):
        for held in this.plan:
            if held.shape == this.play.shape != SINGLE and this.is_highest(held):
                yield phrase("coach.thirteen.wins_back", cards=faces(held.cards))
    spends_more = not this.play or (
        this.play.shape == that.play.shape and this.play.highest < that.play.highest
    )
    if spends_more and RANK[that.cards[0]] >= HIGH:
        if that.is_top:
            yield phrase("coach.thirteen.keeps_top", cards=faces(that.cards))
        elif that.play.is_twos:
            yield phrase("coach.thirteen.saves_twos", cards=faces(that.cards))


def _shedding(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    fewest = min(rivals(view).values())
    if fewest <= NEARLY_OUT and not view.rules.play_out and len(this.cards) > len(that.cards) > 0:
        yield phrase("coach.thirteen.cuts_loss", shed=len(this.cards), count=fewest)
    if _is_loose(view, this) and RANK[this.cards[0]] < ACE and not _is_loose(view, that):
        yield phrase("coach.thirteen.loose_card", card=this.cards[0])
    if this.cards and not that.cards and this.turns <= that.turns and this.plan:
        yield phrase("coach.thirteen.fits_plan", count=len(this.plan))
    if that.cards and len(this.plan) < len(that.plan):
        yield phrase("coach.thirteen.fewer_plays", count=len(this.plan), more=len(that.plan))
    if not view.pile and view.hand[0] in this.cards and RANK[that.cards[0]] > RANK[view.hand[0]]:
        yield phrase("coach.thirteen.lowest", card=view.hand[0])
    if not this.cards or that.turns > this.turns:
        yield from _keeps_more(view, this, that)


def _with_a_pass(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    if not that.play:
        yield phrase("coach.thirteen.stays_in", count=len(this.cards))
    elif not this.play:
        if len(that.cards) == 1 and (higher := _higher(view, that)):
            yield phrase("coach.thirteen.waits", card=that.cards[0], count=higher)
        yield phrase("coach.thirteen.holds_back", cards=faces(that.cards))


def _between_plays(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    if not (this.play and that.play):
        return
    kept = less(that.cards, this.cards)
    if this.play.shape == that.play.shape:
        yield from _keeps_more(view, this, that)
        if this.play.highest > that.play.highest:
            if len(this.answers) < len(that.answers):
                key = "raises" if RANK[that.cards[-1]] < MIDDLING else "harder_to_beat"
                yield phrase(f"coach.thirteen.{key}", cards=faces(that.cards))
        elif sum(map(HEIGHT.__getitem__, this.cards)) < sum(map(HEIGHT.__getitem__, that.cards)):
            yield phrase("coach.thirteen.cheaper", cards=faces(kept))
    elif len(this.cards) > len(that.cards):
        yield phrase("coach.thirteen.sheds", count=len(this.cards), fewer=len(that.cards))
    elif len(kept) == len(that.cards):
        yield phrase("coach.thirteen.keeps_for_later", holding=_holding(that.play))
    elif kept:
        yield phrase("coach.thirteen.keeps_spare", cards=faces(kept))


def _broken(view: ThirteenView, this: Outlook, that: Outlook) -> list[Combination]:
    """What `this` leaves in hand and `that` would break up, longest first."""
    spoilt = filter(that.breaks, holdings(this.rest, view.rules))
    return sorted(spoilt, key=lambda held: -len(held.cards))


def _keeps_more(view: ThirteenView, this: Outlook, that: Outlook) -> Reasons:
    """Breaking one pair to keep another is no reason, and 2s are kept for their height."""
    given_up = {held.shape for held in _broken(view, that, this)}
    for held in _broken(view, this, that):
        if held.shape not in given_up and not held.is_twos:
            yield _keeps_whole(held, that)


def _keeps_whole(held: Combination, that: Outlook) -> Phrase:
    return phrase("coach.thirteen.keeps_whole", holding=_holding(held), cards=faces(that.cards))


def _takes_lead(this: Outlook) -> Phrase:
    return phrase("coach.thirteen.takes_lead" if this.stands else "coach.thirteen.only_a_bomb")


def _higher(view: ThirteenView, single: Outlook) -> int:
    return sum(HEIGHT[card] > HEIGHT[single.cards[0]] for card in unseen_cards(view))


def _only_twos_answer(outlook: Outlook) -> bool:
    """Bombs aside."""
    play = outlook.play
    return play is not None and all(e.is_twos for e in outlook.answers if e.shape == play.shape)


def _is_bomb(outlook: Outlook) -> bool:
    return outlook.play is not None and outlook.play.is_bomb


def _is_loose(view: ThirteenView, outlook: Outlook) -> bool:
    """A single that fits no combination."""
    if len(outlook.cards) != 1:
        return False
    several = (held for held in holdings(view.hand, view.rules) if len(held.cards) > 1)
    return all(card.rank != outlook.cards[0].rank for held in several for card in held.cards)


def _holding(held: Combination) -> Phrase:
    key, (low, high) = f"coach.holding.{held.shape.kind}", (held.cards[0], held.cards[-1])
    if held.shape.length > 1:
        return phrase(key, low=rank_face(low.rank), high=rank_face(high.rank))
    if held.shape == SINGLE:
        return phrase(key, card=low)
    return phrase(key, ranks=Phrase(f"thirteen.ranks.{low.rank}"))
