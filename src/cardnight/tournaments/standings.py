"""The standings: points, then deals won, then opponents' points. Bots are in none of them."""

import csv
import io
import unicodedata
from collections import defaultdict

from msgspec import Struct

from cardnight.core.phrases import phrase
from cardnight.tournaments.tournament import Competitor, Score, Tournament

DECIMALS = 2
_FORMULA_STARTS = ("=", "+", "-", "@")


class Standing(Struct, frozen=True, kw_only=True):
    place: int  # from 1; shared by those whom no tie-break parts
    name: str | None
    entrants: tuple[int, ...]
    points: float  # with the correction
    wins: int  # deals
    opponents: float  # the points of everyone met, once for each meeting
    rounds: tuple[float | None, ...]  # the points of each; None if they had no seat
    correction: int
    reason: str | None


def standings_of(tournament: Tournament) -> list[Standing]:
    """Best first. At the finish, whoever never played is left out."""
    competitors = tournament.competitors
    if tournament.is_finished:
        seated = {id for tables in tournament.rounds for table in tables for id in table.seats}
        played = (tuple(one for one in each if one.id in seated) for each in competitors)
        competitors = list(filter(None, played))
    scores, met = _rounds_played(tournament, competitors)
    corrections = [sum(entrant.correction for entrant in each) for each in competitors]
    points = [
        correction + sum(score.points for score in scores[at].values())
        for at, correction in enumerate(corrections)
    ]
    merits = {
        at: (
            _rounded(points[at]),
            sum(score.wins for score in scores[at].values()),
            _rounded(sum(points[other] for other in met[at])),
        )
        for at in range(len(competitors))
    }
    order = sorted(merits.values(), reverse=True)
    lines = [
        Standing(
            place=order.index(merit) + 1,
            name=" & ".join(each.name for each in competitors[at] if each.name) or None,
            entrants=tuple(each.id for each in competitors[at]),
            points=merit[0],
            wins=merit[1],
            opponents=merit[2],
            rounds=tuple(
                _rounded(scores[at][number].points) if number in scores[at] else None
                for number in range(len(tournament.rounds))
            ),
            correction=corrections[at],
            reason="; ".join(each.reason for each in competitors[at] if each.reason) or None,
        )
        for at, merit in merits.items()
    ]
    return sorted(lines, key=lambda line: line.place)


def _rounds_played(
    tournament: Tournament, competitors: list[Competitor]
) -> tuple[dict[int, dict[int, Score]], dict[int, list[int]]]:
    """By each competitor's index: its score in each round that it played, and whom it met."""
    index = {entrant.id: at for at, each in enumerate(competitors) for entrant in each}
    scores: dict[int, dict[int, Score]] = defaultdict(dict)
    met: dict[int, list[int]] = defaultdict(list)
    for number, tables in enumerate(tournament.rounds):
        for table in tables:
            seated = zip(table.seats, table.scores, strict=True)
            present = {index[entrant]: score for entrant, score in seated if entrant is not None}
            for at, score in present.items():
                scores[at][number] = score
                met[at] += present.keys() - {at}
    return scores, met


def _rounded(points: float) -> float:
    """A whole number is written as one."""
    rounded = round(points, DECIMALS)
    return int(rounded) if rounded == int(rounded) else rounded


def as_csv(tournament: Tournament) -> bytes:
    """Excel takes a file for UTF-8 only if it starts with a byte order mark."""
    text = io.StringIO()
    sheet = csv.writer(text)

    def heading(name: str, **details: int) -> str:
        return str(phrase(f"tournaments.column.{name}", **details))

    rounds = [heading("round", round=number + 1) for number in range(len(tournament.rounds))]
    totals = map(heading, ("place", "name", "points", "wins", "opponents"))
    sheet.writerow([*totals, *rounds, heading("correction"), heading("reason")])
    for line in standings_of(tournament):
        figures = line.points, line.wins, line.opponents, *line.rounds, line.correction or None
        sheet.writerow([line.place, _as_text(line.name), *figures, _as_text(line.reason)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str | None) -> str | None:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    is_formula = cell and unicodedata.normalize("NFKC", cell).startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_formula else cell
