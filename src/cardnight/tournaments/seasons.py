"""A season's ladder. Each tournament gives a point for playing, and one for everyone outscored."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from cardnight.tournaments.standings import standings_of
from cardnight.tournaments.tournament import Tournament


class Rung(Struct, frozen=True):
    place: int
    name: str | None  # the latest that they entered under
    points: int
    wins: int  # tournaments, which break a tie
    played: int


def ladder_of(
    tournaments: Iterable[Tournament], players: Mapping[tuple[str, int], str]
) -> list[Rung]:
    """Of those that have finished, oldest first. `players` is by code and entrant.

    An entrant with no player, such as a guest at somebody's phone, is known by name.
    """
    names: dict[object, str | None] = {}
    results: dict[object, list[tuple[int, bool]]] = defaultdict(list)
    for tournament in (each for each in tournaments if each.is_finished):
        lines, by_id = standings_of(tournament), tournament.by_id
        for line in lines:
            beaten = sum(other.place > line.place for other in lines)
            for entrant in map(by_id.__getitem__, line.entrants):
                if entrant.name is not None:
                    who = players.get((tournament.code, entrant.id), ("", entrant.name.casefold()))
                    names[who] = entrant.name
                    results[who].append((1 + beaten, line.place == 1))
    merits = {
        who: (sum(points for points, _ in each), sum(won for _, won in each))
        for who, each in results.items()
    }
    order = sorted(merits.values(), reverse=True)
    rungs = [
        Rung(order.index(merit) + 1, names[who], *merit, len(results[who]))
        for who, merit in merits.items()
    ]
    return sorted(rungs, key=lambda rung: rung.place)
