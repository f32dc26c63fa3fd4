"""The database's layout. Version N is the first N migrations; a released one never changes."""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            party TEXT NOT NULL,
            touched BIGINT NOT NULL
        )""",
        """CREATE TABLE deals (
            code TEXT NOT NULL,
            number INTEGER NOT NULL,
            origin TEXT NOT NULL,
            PRIMARY KEY (code, number)
        )""",
        """CREATE TABLE moves (
            code TEXT NOT NULL,
            seq INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            move TEXT NOT NULL,
            id TEXT,
            at BIGINT NOT NULL,
            PRIMARY KEY (code, seq)
        ) WITHOUT ROWID""",
        """CREATE TABLE races (
            code TEXT NOT NULL,
            seq INTEGER NOT NULL,
            loser INTEGER NOT NULL,
            margin BIGINT NOT NULL,
            PRIMARY KEY (code, seq, loser)
        )""",
    ),
    ("CREATE INDEX tables_by_age ON tables (touched)",),
    # A party now holds its match. `upgrades.py` reads the older ones, so no row is rewritten.
    (
        """CREATE TABLE results (
            code TEXT NOT NULL,
            deal INTEGER NOT NULL,
            game TEXT NOT NULL,
            finished_at BIGINT NOT NULL,
            rated INTEGER NOT NULL,
            counted INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (code, deal)
        ) WITHOUT ROWID""",
        "CREATE INDEX results_to_count ON results (finished_at) WHERE rated = 1 AND counted = 0",
        """CREATE TABLE result_seats (
            code TEXT NOT NULL,
            deal INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            key TEXT,
            name TEXT,
            bot TEXT,
            side INTEGER NOT NULL,
            place INTEGER NOT NULL,
            won INTEGER NOT NULL,
            points INTEGER NOT NULL,
            has_left INTEGER NOT NULL,
            reaction INTEGER,
            PRIMARY KEY (code, deal, seat)
        ) WITHOUT ROWID""",
        "CREATE INDEX result_seats_by_key ON result_seats (key) WHERE key IS NOT NULL",
        """CREATE TABLE seat_owners (
            code TEXT NOT NULL,
            key TEXT NOT NULL,
            player TEXT NOT NULL,
            PRIMARY KEY (code, key)
        ) WITHOUT ROWID""",
        "CREATE INDEX seat_owners_by_player ON seat_owners (player)",
        """CREATE TABLE players (
            id TEXT PRIMARY KEY,
            name TEXT,
            created BIGINT NOT NULL,
            shows TEXT NOT NULL DEFAULT '',
            banned INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE devices (
            key TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            added BIGINT NOT NULL
        )""",
        "CREATE INDEX devices_by_player ON devices (player)",
        """CREATE TABLE ratings (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            mu DOUBLE PRECISION NOT NULL,
            sigma DOUBLE PRECISION NOT NULL,
            games INTEGER NOT NULL,
            PRIMARY KEY (player, game)
        )""",
    ),
)

# What both databases hold. Every row has the code of its table.
COLUMNS = {
    "tables": "code, party, touched",
    "deals": "code, number, origin",
    "moves": "code, seq, seat, move, id, at",
    "races": "code, seq, loser, margin",
}

# What each version adds for nodes that share a PostgreSQL database.
_FOR_NODES = {
    1: (
        "ALTER TABLE tables ADD COLUMN owner TEXT",
        "CREATE TABLE nodes (id TEXT PRIMARY KEY, expires TIMESTAMPTZ NOT NULL)",
    ),
}


def for_postgres(version: int) -> list[str]:
    shared = (statement.removesuffix(" WITHOUT ROWID") for statement in MIGRATIONS[version - 1])
    return [*shared, *_FOR_NODES.get(version, ())]
