"""Who shares a table: those nearest in the standings who have not yet met."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice

BOT = 0  # no entrant's id. Bots count as one opponent, so that short tables go round.


def seat(ranked: Sequence[int], size: int, earlier: Iterable[Sequence[int]]) -> list[list[int]]:
    """`ranked` is best first, and `earlier` has every table of the rounds before.

    The tables are as even as can be, and a short one is filled with `BOT`. Then each player who
    would meet somebody again changes places with the nearest in rank for whom that lessens the
    repeats, until no exchange does.
    """
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in earlier:
        for player in set(table):
            met[player].update(set(table) - {player})
    tables = _in_order(ranked, size)
    table_of = {player: table for table in tables for player in table}

    def repeats(player: int, table: list[int], in_place_of: int) -> int:
        return sum(met[player][other] for other in set(table) if other != in_place_of)

    def move(rank: int) -> bool:
        player = ranked[rank]
        here = table_of[player]
        if not (before := repeats(player, here, player)):
            return False
        for near in sorted(range(len(ranked)), key=lambda each: abs(each - rank)):
            other = ranked[near]
            there = table_of[other]
            after = repeats(player, there, other) + repeats(other, here, player)
            if there is not here and after < before + repeats(other, there, other):
                here[here.index(player)], there[there.index(other)] = other, player
                table_of[player], table_of[other] = there, here
                return True
        return False

    # From the bottom, so that the leaders are the last to be parted.
    while sum(map(move, reversed(range(len(ranked))))):
        pass
    rank_of = {player: rank for rank, player in enumerate(ranked)}
    return sorted(tables, key=lambda table: min(rank_of.get(each, math.inf) for each in table))


def _in_order(ranked: Sequence[int], size: int) -> list[list[int]]:
    count, waiting = math.ceil(len(ranked) / size), iter(ranked)
    least, fuller = divmod(len(ranked), count)
    groups = [list(islice(waiting, least + (number < fuller))) for number in range(count)]
    return [group + [BOT] * (size - len(group)) for group in groups]
