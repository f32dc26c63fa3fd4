"""The right first moves of a puzzle, by trying everything. It knows only the public rules."""

from collections import Counter, defaultdict
from contextlib import suppress
from itertools import combinations, product

from cardnight import new_game

PACK = [rank + suit for rank in "23456789TJQKA" for suit in "SCDH"]


def after(game, move):
    game = game.copy()
    game.play(game.to_act[0], move)
    return game


def thirteen_deals(view):
    """A game for each way in which the unseen cards can lie, with the present pile laid again."""
    played = {card for pile in view.history for turn in pile for card in turn.cards}
    unseen = [card for card in PACK if card not in played and card not in view.hand]
    sizes = [0 if seat == view.seat else left for seat, left in enumerate(view.cards_left)]
    turns = view.history[-1] if view.pile else ()
    for hands in _shares(unseen, sizes):
        hands[view.seat] = list(view.hand)
        for turn in turns:
            hands[turn.seat] = [*hands[turn.seat], *turn.cards]
        first = turns[0].seat if turns else view.seat
        setup = {"hands": [" ".join(hand) for hand in hands], "first": first}
        game = new_game("thirteen", setup=setup, instant_wins="off")
        for turn in turns:
            game.play(turn.seat, " ".join(turn.cards) or "pass")
        yield game


def _shares(cards, sizes):
    if not sizes:
        yield []
        return
    for hand in combinations(cards, sizes[0]):
        for others in _shares([card for card in cards if card not in hand], sizes[1:]):
            yield [hand, *others]


def thirteen_right_moves(view):
    """The player makes one move for all the deals that look alike, and so cannot peek."""

    def wins(games):
        if games[0].result:
            return view.seat in games[0].result.winners
        [seat] = games[0].to_act
        if seat == view.seat:
            moves = games[0].legal_moves(seat)[::-1]
            return any(wins([after(game, move) for game in games]) for move in moves)
        alike = defaultdict(list)
        for game in games:
            for move in game.legal_moves(seat):
                alike[move].append(game)
        longest_first = sorted(alike, key=lambda move: -len(move.cards))
        return all(wins([after(game, move) for game in alike[move]]) for move in longest_first)

    deals = list(thirteen_deals(view))
    return {str(move) for move in view.legal if wins([after(game, move) for game in deals])}


def sequence_game(view):
    """The rival holds every unseen card, and may show any. What is drawn is the old discards.

    A setup may hold no sequence, so each side lays one of its chips again, to lock its own.
    """
    seats, unseen = (view.seat, 1 - view.seat), Counter(PACK * 2)
    unseen -= Counter(view.hand + view.discards)
    held = {view.seat: Counter(view.hand), 1 - view.seat: unseen}

    def last_chips(seat):
        own = [at for at, team in view.chips.items() if team == view.teams[seat]]
        return [at for at in own if at in view.locked] or own

    for again in product(*map(last_chips, seats)):
        for cards in product(*([at.card, "JD", "JC"] for at in again)):
            with suppress(ValueError):  # a five is left standing, or no such card was discarded
                plays = {seat: (cards[turn], again[turn]) for turn, seat in enumerate(seats)}
                game = _laid_again(view, held, plays)
                if (game.view(None).chips, game.view(None).locked) == (view.chips, view.locked):
                    return game, held
    raise AssertionError("The position could not be laid out.")


def _laid_again(view, held, plays):
    standing = set(view.chips) - {at for _, at in plays.values()}
    chips = {team: " ".join(at for at in standing if view.chips[at] == team) for team in view.teams}
    hands = [" ".join([plays[seat][0], *held[seat].elements()]) for seat in (0, 1)]
    game = new_game("sequence", seed=0, setup={"hands": hands, "chips": chips, "first": view.seat})
    for seat, (card, at) in plays.items():
        ways = [move for move in game.legal_moves(seat) if str(move).split()[0] == f"{card}@{at}"]
        options = [after(game, move) for move in ways]
        game = min(options, key=lambda each: len(set(each.view(None).locked) ^ set(view.locked)))
    return game


def sequence_right_moves(view, turns, must_win):
    """`turns` are of both seats. Nobody plays a card that they have drawn."""
    decisive = defaultdict(list)  # tried first, which changes only the time taken

    def reaches_goal(game, held, left):
        if game.result or not left:
            return view.seat in game.result.winners if game.result else not must_win
        [seat] = game.to_act
        mine = seat == view.seat
        moves = [m for m in game.legal_moves(seat) if held[seat][m.card] and "@" in str(m)]
        for move in dict.fromkeys([m for m in decisive[left] if m in moves] + moves):
            if holds_after(game, held, left, move) == mine:
                decisive[left] = [move, *(m for m in decisive[left] if m != move)]
                return mine
        return not mine

    def holds_after(game, held, left, move):
        [seat] = game.to_act
        rest = {**held, seat: held[seat] - Counter([move.card])} if left > 2 else held
        return reaches_goal(after(game, move), rest, left - 1)

    game, held = sequence_game(view)
    return {str(move) for move in view.legal if holds_after(game, held, turns, move)}
