"""Seasons: the tournaments to which one player has given the same season's name."""

from cardnight.core.errors import BadArgument
from cardnight.core.phrases import quoted
from cardnight.players.profile import NotFound, new_id
from cardnight.protocol import limits
from cardnight.store.database import Run, first, insert
from cardnight.store.site.tournaments import load
from cardnight.table.tokens import could_be_code
from cardnight.tournaments.seasons import ladder_of

_PLAYERS = """
SELECT tournament, entrant, player FROM tournaments JOIN entries ON tournament = code
WHERE season = ? AND is_guest = 0
"""


def seasons_of(run: Run, player: str) -> list[dict[str, str]]:
    rows = run("SELECT code, name FROM seasons WHERE player = ? ORDER BY name", [player])
    return [{"code": code, "name": name} for code, name in rows]


def season_for(run: Run, player: str, name: str) -> str:
    """The code of the season that a new tournament is to join, which is made if need be."""
    for season in seasons_of(run, player):
        if season["name"].casefold() == name.casefold():
            [count] = first(
                run, "SELECT count(*) FROM tournaments WHERE season = ?", [season["code"]]
            )
            if count >= (limit := limits.TOURNAMENTS_A_SEASON):
                raise BadArgument("tournaments.refusal.season_full", limit=limit)
            return season["code"]
    code = new_id()
    insert(run, "seasons", [(code, name, player)])
    return code


def season_report(run: Run, code: str) -> dict[str, object]:
    query = "SELECT name FROM seasons WHERE code = ?"
    if not (could_be_code(code) and (row := first(run, query, [code]))):
        raise NotFound("tournaments.refusal.no_such_season", given=quoted(code))
    codes = list(run("SELECT code FROM tournaments WHERE season = ?", [code]))
    held = sorted((load(run, each) for [each] in codes), key=lambda each: each.created)
    players = {(each, entrant): player for each, entrant, player in run(_PLAYERS, [code])}
    return {
        "name": row[0],
        "ladder": ladder_of(held, players),
        "tournaments": [
            {
                "code": each.code,
                "name": each.plan.name,
                "game": each.plan.game,
                "created": each.created,
                "finished": each.is_finished,
            }
            for each in held
        ],
    }
