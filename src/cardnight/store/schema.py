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
    (
        """CREATE TABLE results (
            code TEXT NOT NULL,
            deal INTEGER NOT NULL,
            game TEXT NOT NULL,
            finished_at BIGINT NOT NULL,
            rated INTEGER NOT NULL,
            sides INTEGER NOT NULL,
            winners TEXT NOT NULL,
            PRIMARY KEY (code, deal)
        ) WITHOUT ROWID""",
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
            reaction BIGINT,
            PRIMARY KEY (code, deal, seat)
        ) WITHOUT ROWID""",
        # Older deals get their results after start-up: see `site/backfill.py`.
        "CREATE TABLE backfill (code TEXT NOT NULL, deal INTEGER NOT NULL)",
        "INSERT INTO backfill SELECT '', 0 FROM deals LIMIT 1",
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
            kind TEXT NOT NULL,
            added BIGINT NOT NULL
        )""",
        "CREATE INDEX devices_by_player ON devices (player)",
        """CREATE TABLE sign_in_keys (
            player TEXT NOT NULL,
            kind TEXT NOT NULL,
            key TEXT NOT NULL UNIQUE,
            made BIGINT NOT NULL,
            PRIMARY KEY (player, kind)
        )""",
        """CREATE TABLE seat_owners (
            code TEXT NOT NULL,
            key TEXT NOT NULL,
            player TEXT NOT NULL,
            PRIMARY KEY (code, key)
        ) WITHOUT ROWID""",
        "CREATE INDEX seat_owners_by_player ON seat_owners (player)",
        """CREATE TABLE erasures (
            code TEXT NOT NULL,
            key TEXT NOT NULL,
            PRIMARY KEY (code, key)
        )""",
        """CREATE TABLE ratings (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            mu DOUBLE PRECISION NOT NULL,
            sigma DOUBLE PRECISION NOT NULL,
            games INTEGER NOT NULL,
            ranked INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (player, game)
        )""",
        "CREATE INDEX leaderboard ON ratings (game, mu DESC, player) WHERE ranked = 1",
        """CREATE TABLE rating_changes (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            number INTEGER NOT NULL,
            finished_at BIGINT NOT NULL,
            code TEXT NOT NULL,
            rating INTEGER NOT NULL,
            gain INTEGER NOT NULL,
            left_at BIGINT,
            PRIMARY KEY (player, game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE pairings (
            player TEXT PRIMARY KEY,
            ticket TEXT NOT NULL,
            key TEXT NOT NULL,
            game TEXT NOT NULL,
            since BIGINT NOT NULL,
            bots INTEGER NOT NULL,
            code TEXT
        )""",
        "CREATE INDEX pairings_by_table ON pairings (code, since)",
        """CREATE TABLE rated_tables (
            code TEXT PRIMARY KEY,
            made BIGINT NOT NULL,
            visited BIGINT NOT NULL
        )""",
        """CREATE TABLE blocks (
            player TEXT NOT NULL,
            other TEXT NOT NULL,
            name TEXT,
            PRIMARY KEY (player, other)
        )""",
        "CREATE INDEX blocks_by_other ON blocks (other)",
        """CREATE TABLE listings (
            code TEXT PRIMARY KEY,
            player TEXT NOT NULL UNIQUE,
            hosted BIGINT NOT NULL,
            visited BIGINT NOT NULL
        )""",
    ),
    (
        """CREATE TABLE tournaments (
            code TEXT PRIMARY KEY,
            state TEXT NOT NULL,
            version INTEGER NOT NULL,
            touched BIGINT NOT NULL,
            season TEXT
        )""",
        "CREATE INDEX tournaments_by_season ON tournaments (season)",
        "CREATE TABLE rounds_in_play (code TEXT PRIMARY KEY, visited BIGINT NOT NULL)",
        """CREATE TABLE entries (
            tournament TEXT NOT NULL,
            entrant INTEGER NOT NULL,
            player TEXT NOT NULL,
            is_guest INTEGER NOT NULL,
            PRIMARY KEY (tournament, entrant)
        ) WITHOUT ROWID""",
        "CREATE INDEX entries_by_player ON entries (player)",
        "CREATE TABLE seasons (code TEXT PRIMARY KEY, name TEXT NOT NULL, player TEXT)",
        "CREATE INDEX seasons_by_player ON seasons (player)",
        """CREATE TABLE contests (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            event TEXT NOT NULL,
            game TEXT NOT NULL,
            cards TEXT NOT NULL,
            par TEXT,
            par_due BIGINT,
            par_failed INTEGER NOT NULL
        )""",
        "CREATE INDEX contests_by_event ON contests (event, game)",
        "CREATE INDEX pars_due ON contests (par_due) WHERE par_due IS NOT NULL",
        """CREATE TABLE tries (
            player TEXT NOT NULL,
            contest TEXT NOT NULL,
            code TEXT NOT NULL,
            key TEXT NOT NULL,
            deals INTEGER NOT NULL,
            score TEXT,
            merit BIGINT,
            PRIMARY KEY (player, contest)
        )""",
        "CREATE INDEX tries_by_contest ON tries (contest, merit)",
        "CREATE INDEX unscored_tries ON tries (code) WHERE merit IS NULL",
        """CREATE TABLE puzzle_ratings (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            mu DOUBLE PRECISION NOT NULL,
            sigma DOUBLE PRECISION NOT NULL,
            tries INTEGER NOT NULL,
            PRIMARY KEY (player, game)
        )""",
        """CREATE TABLE puzzle_tries (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            puzzle TEXT NOT NULL,
            solved INTEGER NOT NULL,
            PRIMARY KEY (player, game, puzzle)
        ) WITHOUT ROWID""",
        """CREATE TABLE mistakes (
            player TEXT NOT NULL,
            id TEXT NOT NULL,
            game TEXT NOT NULL,
            place INTEGER NOT NULL,
            solved INTEGER NOT NULL,
            body TEXT NOT NULL,
            PRIMARY KEY (player, id)
        )""",
    ),
)

# The rows that go when their table is deleted. Each has its `code`.
PARTS_OF_A_TABLE = (
    *("deals", "moves", "races", "results", "result_seats"),
    *("seat_owners", "erasures", "pairings", "listings"),
)

# Whether a row of `tables` is that of a finished try, whose score is still to be copied from it.
AWAITS_SCORE = """EXISTS (
    SELECT 1 FROM tries t JOIN result_seats s ON s.code = t.code AND s.deal = t.deals
    WHERE t.code = tables.code AND t.merit IS NULL AND s.key = t.key
)"""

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
