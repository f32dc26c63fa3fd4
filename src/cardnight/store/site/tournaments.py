"""Tournaments. Each is one row of JSON, and the round in play takes its scores from the results.

A finished round keeps them in that row, so that standings outlast the deletion of old tables.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import SystemRandom

import msgspec
from msgspec.structs import replace

from cardnight.core.phrases import quoted
from cardnight.players.profile import NotFound
from cardnight.protocol.codec import encode
from cardnight.store.database import Run, first, insert, party_of
from cardnight.store.rows import UNREADABLE, now_stamp
from cardnight.store.site.players import own_seat
from cardnight.store.site.tables import add_table
from cardnight.table.tokens import Key, could_be_code, new_code, read_code
from cardnight.tournaments import entrants, rounds
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.rounds import Played
from cardnight.tournaments.tournament import CODE_LENGTH, Score, Tournament

AT_ONCE = 20  # old ones deleted

_IN_SEASON = "SELECT 1 FROM tournaments WHERE season = seasons.code"
_PROMOTE = """
UPDATE entries SET is_guest = 0 WHERE tournament = ?
AND entrant = (SELECT min(entrant) FROM entries WHERE tournament = ? AND player = ?)
"""
_TOO_OLD = """
SELECT code FROM tournaments old WHERE touched < ? AND NOT EXISTS
(SELECT 1 FROM tournaments WHERE season = old.season AND touched >= ?) LIMIT ?
"""


def add_tournament(run: Run, plan: Plan, organiser: Key, season: str | None) -> Tournament:
    code, now = new_code(CODE_LENGTH), now_stamp()
    while first(run, "SELECT 1 FROM tournaments WHERE code = ?", [code]):
        code = new_code(CODE_LENGTH)
    tournament = Tournament(code, plan, organiser, now // 1000, season)
    insert(run, "tournaments", [(code, encode(tournament), tournament.version, now, season)])
    return tournament


def load(run: Run, typed_code: str) -> Tournament:
    return _up_to_date(run, _stored(run, typed_code))


def revision_of(run: Run, known: Tournament) -> tuple[int | None, int]:
    """A quick look. For as long as it stays the same, so does what `load` gives."""
    [version] = first(run, "SELECT version FROM tournaments WHERE code = ?", [known.code]) or [None]
    codes = [table.code for table in known.tables]
    query = f"SELECT count(*) FROM results WHERE code IN ({_marks(codes)})"
    return version, first(run, query, codes)[0] if known.is_playing else 0


def change(run: Run, typed_code: str, how: Callable[[Tournament], Tournament]) -> Tournament:
    stored = _stored(run, typed_code)
    return _save(run, stored, how(_up_to_date(run, stored)))


def enter(run: Run, typed_code: str, name: str, key: Key, player: str | None) -> int:
    """The entrant's id. A player's second entry is a guest at their device."""
    tournament = change(run, typed_code, lambda each: entrants.enter(each, name, key))
    entrant = tournament.entrant_with(key)
    assert entrant
    if player:
        theirs = "SELECT 1 FROM entries WHERE tournament = ? AND player = ? AND is_guest = 0"
        is_guest = int(bool(first(run, theirs, [tournament.code, player])))
        query = "INSERT INTO entries SELECT ?, ?, id, ? FROM players WHERE id = ?"
        run(f"{query} ON CONFLICT DO NOTHING", [tournament.code, entrant.id, is_guest, player])
    return entrant.id


def withdraw(run: Run, typed_code: str, asker: Key | None, id: int) -> None:
    """If it was a player's own entry, such as a mistyped name, their next one takes its place."""
    code = change(run, typed_code, lambda each: entrants.withdraw(each, asker, id)).code
    owner = _owners(run, code).get(id)
    run("DELETE FROM entries WHERE tournament = ? AND entrant = ?", [code, id])
    run(_PROMOTE, [code, code, owner])


def give_new_key(run: Run, typed_code: str, asker: Key | None, id: int, key: Key) -> Tournament:
    tournament = change(run, typed_code, lambda each: entrants.give_new_key(each, asker, id, key))
    _own_seats(run, tournament)
    return tournament


def start_round(run: Run, typed_code: str, asker: Key | None) -> Tournament:
    stored = _stored(run, typed_code)
    tournament, tables = rounds.draw_round(_up_to_date(run, stored), asker, SystemRandom())
    tournament = rounds.with_round(tournament, [add_table(run, table) for table in tables])
    _own_seats(run, tournament)
    return _save(run, stored, tournament)


def _owners(run: Run, code: str) -> dict[int, str]:
    return dict(
        run("SELECT entrant, player FROM entries WHERE tournament = ? AND is_guest = 0", [code])
    )


def _own_seats(run: Run, tournament: Tournament) -> None:
    by_id = tournament.by_id
    for entrant, player in _owners(run, tournament.code).items():
        if table := tournament.table_of(entrant):
            own_seat(run, player, table.code, by_id[entrant].key)


def end_visits(run: Run, heard: Tournament) -> None:
    """Of a round that is over or paused, once its tables have `heard`. Its scores are stored."""
    if _stored(run, heard.code).version == heard.version:
        change(run, heard.code, lambda tournament: tournament)
        run("DELETE FROM rounds_in_play WHERE code = ?", [heard.code])


def is_released(run: Run, tournament: str, table: str, deal: int) -> bool:
    try:
        return rounds.is_released(load(run, tournament), table, deal)
    except NotFound:
        return True


def entries_of(run: Run, player: str) -> list[dict[str, object]]:
    query = "SELECT tournament, entrant FROM entries WHERE player = ? ORDER BY tournament, entrant"
    return [
        {"code": code, "name": _stored(run, code).by_id[entrant].name}
        for code, entrant in list(run(query, [player]))
    ]


def erase_player(run: Run, player: str) -> None:
    """Their points stay, under no name, and they are seated no more."""
    query = "SELECT tournament, entrant FROM entries WHERE player = ? AND is_guest = 0"
    for code, entrant in list(run(query, [player])):
        stored = _stored(run, code)
        _save(run, stored, stored.with_entrant(entrant, name=None, reason=None, sits_out=True))
    run("DELETE FROM entries WHERE player = ?", [player])
    run("UPDATE seasons SET player = NULL WHERE player = ?", [player])


def too_old(run: Run, before: int) -> list[str]:
    """A season is kept whole for as long as any of it is."""
    return [code for [code] in run(_TOO_OLD, [before, before, AT_ONCE])]


def delete_old(run: Run, before: int) -> None:
    for code in too_old(run, before):
        run("DELETE FROM entries WHERE tournament = ?", [code])
        run("DELETE FROM rounds_in_play WHERE code = ?", [code])
        run("DELETE FROM tournaments WHERE code = ?", [code])
    run(f"DELETE FROM seasons WHERE NOT EXISTS ({_IN_SEASON})", [])


def _stored(run: Run, typed_code: str) -> Tournament:
    code, query = read_code(typed_code), "SELECT state FROM tournaments WHERE code = ?"
    if not (could_be_code(code) and (row := first(run, query, [code]))):
        raise NotFound("tournaments.refusal.no_such_tournament", given=quoted(typed_code))
    return msgspec.json.decode(row[0], type=Tournament)


def _save(run: Run, stored: Tournament, tournament: Tournament) -> Tournament:
    if tournament == stored:
        return stored
    tournament = replace(tournament, version=stored.version + 1)
    query = "UPDATE tournaments SET state = ?, version = ?, touched = ? WHERE code = ?"
    run(query, [encode(tournament), tournament.version, now_stamp(), tournament.code])
    if tournament.is_playing:
        run("INSERT INTO rounds_in_play VALUES (?, 0) ON CONFLICT DO NOTHING", [tournament.code])
    return tournament


def _up_to_date(run: Run, tournament: Tournament) -> Tournament:
    if not tournament.is_playing:
        return tournament
    codes = [table.code for table in tournament.tables]
    query = (
        "SELECT code, deal, points, won FROM result_seats"
        f" WHERE code IN ({_marks(codes)}) ORDER BY code, deal, seat"
    )
    deals: dict[str, dict[int, list[Score]]] = defaultdict(lambda: defaultdict(list))
    for code, deal, points, won in run(query, codes):
        deals[code][deal].append(Score(points, won))

    def played(code: str) -> Played:
        count, plan = len(deals[code]), tournament.plan
        is_over = count == plan.deals or bool(plan.minutes and count and _is_won(run, code))
        return Played(list(deals[code].values()), is_over)

    return rounds.with_results(tournament, {code: played(code) for code in codes})


def _is_won(run: Run, table: str) -> bool:
    with suppress(*UNREADABLE):  # the organiser can end a damaged table
        return party_of(run, table).match.is_won
    return False


def _marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))
