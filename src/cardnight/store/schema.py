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
    (),  # A party holds its match. `upgrades.py` reads the older ones, so no row is rewritten.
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
