"""The latest report of each tournament. Every phone asks for it often, and it seldom changes."""

from collections import OrderedDict
from typing import NamedTuple

from cardnight.store.database import Run
from cardnight.store.site.tournaments import load, revision_of
from cardnight.table.tokens import read_code
from cardnight.tournaments.report import Report, report_of
from cardnight.tournaments.tournament import Tournament

KEPT = 64


class Reported(NamedTuple):
    tournament: Tournament
    report: Report
    revision: object


class TournamentReports:
    """It is used on the site's reading thread alone. Each look checks with the database."""

    def __init__(self) -> None:
        self._latest: OrderedDict[str, Reported] = OrderedDict()

    def current(self, run: Run, typed_code: str) -> Reported:
        known = self._latest.pop(read_code(typed_code), None)
        if known is None or known.revision != revision_of(run, known.tournament):
            tournament = load(run, typed_code)
            known = Reported(tournament, report_of(tournament), revision_of(run, tournament))
        self._latest[known.tournament.code] = known
        if len(self._latest) > KEPT:
            self._latest.popitem(last=False)
        return known
