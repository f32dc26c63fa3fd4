"""Queries about players, and the seats that are theirs."""

from cardnight.players.profile import Profile
from cardnight.store.database import Run
from cardnight.table.tokens import Key


def add_player(run: Run, profile: Profile, device: Key, date: int) -> None:
    run(
        "INSERT INTO players (id, name, created) VALUES (?, ?, ?)", [profile.id, profile.name, date]
    )
    run("INSERT INTO devices (key, player, added) VALUES (?, ?, ?)", [device, profile.id, date])


def profile_of(run: Run, player: str) -> Profile | None:
    for name, shows, banned in run(
        "SELECT name, shows, banned FROM players WHERE id = ?", [player]
    ):
        return Profile(player, name, frozenset(shows.split()), bool(banned))
    return None


def profile_on(run: Run, device: Key) -> Profile | None:
    for [player] in run("SELECT player FROM devices WHERE key = ?", [device]):
        return profile_of(run, player)
    return None


def own_seat(run: Run, player: str, code: str, key: Key) -> None:
    """All that is played under `key` is theirs. A seat keeps its first owner."""
    run("INSERT INTO seat_owners VALUES (?, ?, ?) ON CONFLICT DO NOTHING", [code, key, player])
