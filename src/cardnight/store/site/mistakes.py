"""The mistakes that reviews found in a player's games. They wait in a queue until put right."""

import msgspec

from cardnight.core.phrases import quoted
from cardnight.players.profile import NotFound
from cardnight.protocol.codec import encode
from cardnight.review.second_try import KeptMistake
from cardnight.store.database import Run, first
from cardnight.store.site.players import require_profile

MOST = 200  # for a player. Those put right are kept too, or a second review would bring them back.

_OWN_SEAT = """
SELECT seat FROM result_seats s JOIN seat_owners o ON o.code = s.code AND o.key = s.key
WHERE s.code = ? AND player = ?
AND deal = COALESCE(?, (SELECT MAX(deal) FROM results WHERE code = s.code))
"""
_DROP_SURPLUS = """
DELETE FROM mistakes WHERE player = ? AND id NOT IN
(SELECT id FROM mistakes WHERE player = ? ORDER BY solved, place DESC LIMIT ?)
"""


def seat_of(run: Run, player: str, code: str, deal: int | None) -> int | None:
    """With no `deal`, in the last that has finished."""
    row = first(run, _OWN_SEAT, [code, player, deal])
    return int(row[0]) if row else None


def keep(run: Run, player: str, mistakes: list[KeptMistake]) -> int:
    """How many of them are yet to be put right."""
    require_profile(run, player)
    for mistake in mistakes:
        run(
            "INSERT INTO mistakes VALUES (?, ?, ?, ?, 0, ?) ON CONFLICT DO NOTHING",
            [player, mistake.id, mistake.game, _last_place(run, player), encode(mistake)],
        )
    run(_DROP_SURPLUS, [player, player, MOST])
    waiting = run("SELECT id FROM mistakes WHERE player = ? AND solved = 0", [player])
    return len({id for [id] in waiting} & {mistake.id for mistake in mistakes})


def counts_of(run: Run, player: str) -> dict[str, int]:
    query = "SELECT game, COUNT(*) FROM mistakes WHERE player = ? AND solved = 0 GROUP BY game"
    return dict(run(query, [player]))


def next_of(run: Run, player: str, game: str) -> KeptMistake | None:
    query = "SELECT body FROM mistakes WHERE player = ? AND game = ? AND solved = 0"
    row = first(run, f"{query} ORDER BY place LIMIT 1", [player, game])
    return _decoded(row[0]) if row else None


def require_mistake(run: Run, player: str, id: str) -> KeptMistake:
    query = "SELECT body FROM mistakes WHERE player = ? AND id = ?"
    if not (id.isalnum() and (row := first(run, query, [player, id]))):
        raise NotFound("puzzles.refusal.no_such_mistake", given=quoted(id))
    return _decoded(row[0])


def put_right(run: Run, player: str, id: str) -> None:
    run("UPDATE mistakes SET solved = 1 WHERE player = ? AND id = ?", [player, id])


def put_last(run: Run, player: str, id: str) -> None:
    query = "UPDATE mistakes SET place = ? WHERE player = ? AND id = ?"
    run(query, [_last_place(run, player), player, id])


def all_of(run: Run, player: str) -> list[dict[str, object]]:
    rows = run("SELECT body, solved FROM mistakes WHERE player = ? ORDER BY place", [player])
    return [{"mistake": _decoded(body), "put_right": bool(solved)} for body, solved in rows]


def _last_place(run: Run, player: str) -> int:
    [last] = first(run, "SELECT MAX(place) FROM mistakes WHERE player = ?", [player])
    return 1 + int(last or 0)


def _decoded(body: str) -> KeptMistake:
    return msgspec.json.decode(body, type=KeptMistake)
