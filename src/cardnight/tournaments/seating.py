"""Who shares a table: those nearest in the standings who have not yet met."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

BOT = 0  # no entrant's id


def seat(ranked: Sequence[int], size: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """`ranked` is best first, and `earlier` has every table of the rounds before.

    The tables are as even as can be, and a short one is filled with `BOT`. Then each player who
    would meet somebody again changes places with another, until no exchange lessens the repeats.
    Of those that would, it is the one that leaves both nearest to the tables that they earned.
    """
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in earlier:
        # One against one, bots count as an opponent, so that their table goes round.
        present = set(table) if size == 2 else set(table) - {BOT}
        for player in present:
            met[player].update(present - {player})
    tables = _in_order(ranked, size)
    earned = {player: number for number, table in enumerate(tables) for player in table}
    seated = dict(earned)

    def repeats(player: int, in_place_of: int) -> int:
        table = tables[seated[in_place_of]]
        return sum(met[player][other] for other in set(table) if other != in_place_of)

    def strays(player: int, in_place_of: int) -> int:
        return (seated[in_place_of] - earned[player]) ** 2

    def exchange(player: int) -> bool:
        if not (before := repeats(player, player)):
            return False
        for other in sorted(ranked, key=lambda each: strays(player, each) + strays(each, player)):
            here, there = tables[seated[player]], tables[seated[other]]
            after = repeats(player, other) + repeats(other, player)
            if there is not here and after < before + repeats(other, other):
                here[here.index(player)], there[there.index(other)] = other, player
                seated[player], seated[other] = seated[other], seated[player]
                return True
        return False

    # From the bottom, so that the leaders are the last to be parted.
    while sum(map(exchange, reversed(ranked))):
        pass
    rank_of = {player: rank for rank, player in enumerate(ranked)}
    return sorted(tables, key=lambda table: min(rank_of.get(each, math.inf) for each in table))


def _in_order(ranked: Sequence[int], size: int) -> list[list[int]]:
    count, waiting = math.ceil(len(ranked) / size), iter(ranked)
    least, fuller = divmod(len(ranked), count)
    groups = [list(islice(waiting, least + (number < fuller))) for number in range(count)]
    return [group + [BOT] * (size - len(group)) for group in groups]
