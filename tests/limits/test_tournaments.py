"""The limits on a tournament, at a server that enforces all its limits."""

from contextlib import ExitStack, closing

import pytest

from cardnight.core.errors import BadArgument
from cardnight.protocol import limits
from cardnight.server.settings import DEFAULTS
from cardnight.store.site import seasons, tournaments
from cardnight.store.sqlite import SqliteDatabase
from cardnight.tournaments.plan import Plan
from tests.limits.checks import assert_busy, covers, outcome
from tests.server.clients import http
from tests.server.running import running_server
from tests.server.site.players import PlayerHandle
from tests.server.site.tournaments import TournamentHandle


@pytest.fixture
def url():
    with running_server(settings=DEFAULTS) as running:
        yield running.url


@covers("ENTRANTS")
@pytest.mark.parametrize("game", ["thirteen", "speed"])
def test_the_largest_field_starts_from_one_address_and_no_larger_one_enters(url, game):
    tournament = TournamentHandle(url, game=game)
    for number in range(limits.ENTRANTS):
        tournament.enter(f"P{number}", PlayerHandle(url))
    assert outcome(tournament.ask("POST", "/entrants", name="Late")) == (409, "field_full")
    tournament.start()
    with ExitStack() as sockets:
        for name in tournament.tokens:
            table = sockets.enter_context(tournament.client(name)).at(0).table
            assert (table["deal"], table["seats"][table["seat"]]["name"]) == (1, name)


@covers("ROUNDS", "DEALS_A_ROUND", "TITLE_CHARACTERS")
def test_a_plan_has_limits(url):
    title = "é" * limits.TITLE_CHARACTERS
    most = {"rounds": limits.ROUNDS, "deals": limits.DEALS_A_ROUND, "name": title}
    tournament = TournamentHandle(url, **most)
    for field, more, code in (
        *(("rounds", 1, "bad_rounds"), ("deals", 1, "bad_deals"), ("name", "e", "name_too_long")),
    ):
        plan = {"game": "speed", **most, field: most[field] + more}
        assert outcome(http.post(f"{url}/api/tournaments", json=plan)) == (400, code)
    longer = tournament.ask("PATCH", "", tournament.host_token, rounds=limits.ROUNDS + 1)
    assert outcome(longer) == (400, "bad_rounds")


@covers("TOURNAMENTS_A_SEASON")
def test_a_season_has_a_limit(tmp_path):
    with closing(SqliteDatabase(tmp_path)) as database, database.transaction() as run:
        for _ in range(limits.TOURNAMENTS_A_SEASON):
            season = seasons.season_for(run, "ann", "Winter")
            tournaments.add_tournament(run, Plan("speed", 1, 1), "key", season)
        with pytest.raises(BadArgument, match="Start a new one"):
            seasons.season_for(run, "ann", "Winter")


def test_guessing_codes_is_limited_but_those_who_have_one_go_on(url):
    tournament = TournamentHandle(url, 2)
    answers = [
        http.get(f"{url}/api/tournaments/X{n}") for n in range(limits.WRONG_CODES.at_once + 20)
    ]
    assert outcome(answers[0]) == (404, "no_such_tournament")
    assert_busy(answers[-1], "too_many_wrong_codes")
    assert tournament.report("P0")["entrant"] == 1
