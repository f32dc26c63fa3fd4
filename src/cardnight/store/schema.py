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
)
