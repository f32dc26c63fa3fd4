"""The cards of each day and of each challenge, and the work on a day's par."""

from typing import NamedTuple

import msgspec

from cardnight.daily.contests import Contest, new_challenge, new_daily
from cardnight.daily.scores import Score, merit, score_of
from cardnight.players.profile import NotFound
from cardnight.protocol.codec import encode
from cardnight.store.database import Run, first, insert
from cardnight.store.rows import now_stamp
from cardnight.store.site.players import require_profile
from cardnight.table.deal import Deal
from cardnight.table.errors import NotAllowed, NotNow
from cardnight.table.table import Table
from cardnight.table.tokens import could_be_code

AT_ONCE = 50  # challenges
# Milliseconds until any node may start on a par again
AFTER_A_CLAIM, AFTER_A_FAILURE = 120_000, 3_600_000

_SEATS = """
SELECT s.key, bot, player FROM result_seats s
LEFT JOIN seat_owners o ON o.code = s.code AND o.key = s.key
WHERE s.code = ? AND deal = ? ORDER BY seat
"""
_WITHOUT_TABLES = """
SELECT id FROM contests WHERE kind = 'challenge' AND NOT EXISTS (
    SELECT 1 FROM tries t JOIN seat_owners o ON o.code = t.code AND o.key = t.key
    WHERE t.contest = id
) LIMIT ?
"""


class Par(NamedTuple):
    score: Score | None
    has_failed: bool


def contest_with_id(run: Run, id: str) -> Contest:
    [stored] = first(run, "SELECT cards FROM contests WHERE id = ?", [id])
    return msgspec.json.decode(stored, type=Contest)


def daily_of(run: Run, day: str, game: str) -> Contest | None:
    """A site that was copied into another may have brought a second one."""
    row = first(
        run, "SELECT id FROM contests WHERE event = ? AND game = ? ORDER BY id", [day, game]
    )
    return contest_with_id(run, row[0]) if row else None


def open_daily(run: Run, day: str, game: str) -> Contest:
    """Its cards are drawn when they are first asked for."""
    return daily_of(run, day, game) or _add(run, new_daily(day, game), par_due=0)


def require_challenge(run: Run, id: str) -> Contest:
    if not (could_be_code(id) and _is_challenge(run, id)):
        raise NotFound("daily.refusal.no_such_challenge")
    return contest_with_id(run, id)


def has_sat_at(run: Run, player: str, code: str) -> bool:
    query = "SELECT 1 FROM seat_owners WHERE code = ? AND player = ?"
    return bool(first(run, query, [code, player]))


def open_challenge(run: Run, player: str, table: Table, deal: Deal, today: str) -> str:
    """Its id. The sender's own deal stands as its first try."""
    require_profile(run, player)
    code, party = table.code, table.party
    seats = list(run(_SEATS, [code, deal.origin.number]))
    people = [(key, owner) for key, bot, owner in seats if not bot]
    if player not in (owner for _, owner in people):
        raise NotAllowed("daily.refusal.not_your_deal")
    kind, event = (party.fixture.kind, party.fixture.event) if party.fixture else (None, "")
    if kind == "challenge":
        return event
    if kind == "daily" and event >= today:
        raise NotNow("daily.refusal.day_not_over")
    if kind == "tournament" or len(people) > 1:
        raise NotAllowed("daily.refusal.not_against_bots")
    [(key, _)] = people
    contest = new_challenge(deal.origin, key, [bot for _, bot, _ in seats], party.settings.reaction)
    if not _is_challenge(run, contest.id):
        _add(run, contest, par_due=None)
        score = score_of([deal], contest.seat)
        worth = merit(deal.game.name, score)
        insert(run, "tries", [(player, contest.id, code, key, 1, encode(score), worth)])
    return contest.id


def challenges_without_tables(run: Run) -> list[str]:
    return [id for [id] in run(_WITHOUT_TABLES, [AT_ONCE])]


def delete_old_challenges(run: Run) -> int:
    """A challenge lasts as long as any table at which its cards were played."""
    old = challenges_without_tables(run)
    for id in old:
        run("DELETE FROM tries WHERE contest = ?", [id])
        run("DELETE FROM contests WHERE id = ?", [id])
    return len(old)


def par_of(run: Run, contest: str) -> Par:
    stored, failed = first(run, "SELECT par, par_failed FROM contests WHERE id = ?", [contest])
    return Par(stored and msgspec.json.decode(stored, type=Score), bool(failed))


def pars_due(run: Run) -> list[tuple[str, str]]:
    """Each contest's id and game."""
    rows = run("SELECT id, game FROM contests WHERE par_due <= ?", [now_stamp()])
    return [(id, game) for id, game in rows]


def claim_par(run: Run, id: str) -> Contest | None:
    """None if another node was first."""
    if id not in dict(pars_due(run)):
        return None
    run("UPDATE contests SET par_due = ? WHERE id = ?", [now_stamp() + AFTER_A_CLAIM, id])
    return contest_with_id(run, id)


def store_par(run: Run, id: str, par: Score | None) -> None:
    """None for a search that failed. A par that is stored never changes."""
    found = [encode(par), None, 0] if par else [None, now_stamp() + AFTER_A_FAILURE, 1]
    query = "UPDATE contests SET par = ?, par_due = ?, par_failed = ? WHERE id = ? AND par IS NULL"
    run(query, [*found, id])


def _is_challenge(run: Run, id: str) -> bool:
    return bool(first(run, "SELECT 1 FROM contests WHERE id = ? AND kind = 'challenge'", [id]))


def _add(run: Run, contest: Contest, par_due: int | None) -> Contest:
    about = contest.id, contest.kind, contest.event, contest.config.game
    insert(run, "contests", [(*about, encode(contest), None, par_due, 0)])
    return contest
