"""Which rated tables, listings and rounds are due a visit. Nodes take turns by noting each."""

from typing import Literal

from cardnight.store.database import Run
from cardnight.store.rows import now_stamp

AT_ONCE = 200

Visited = Literal["rated_tables", "listings", "rounds_in_play"]


def visits_due(run: Run, kind: Visited, every: float) -> list[str]:
    query = f"SELECT code FROM {kind} WHERE visited < ? ORDER BY visited LIMIT ?"
    return [code for [code] in run(query, [now_stamp() - round(1000 * every), AT_ONCE])]


def take_visits(run: Run, kind: Visited, every: float) -> list[str]:
    codes = visits_due(run, kind, every)
    for code in codes:
        run(f"UPDATE {kind} SET visited = ? WHERE code = ?", [now_stamp(), code])
    return codes
