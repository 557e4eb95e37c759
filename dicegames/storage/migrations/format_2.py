"""Format 2: a roster, a row for every seat, and no column for any one game."""

import json
import sqlite3

from dicegames.storage import seats

TABLES = (
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        occasion TEXT NOT NULL DEFAULT '',
        status TEXT NOT NULL,
        players TEXT NOT NULL,
        seed TEXT NOT NULL,
        seed_given INTEGER NOT NULL,
        started_at REAL,
        played_at REAL,
        hinted TEXT NOT NULL,
        scores TEXT NOT NULL,
        details TEXT NOT NULL DEFAULT '{}',
        moves TEXT NOT NULL
    )""",
    "CREATE UNIQUE INDEX games_in_play ON games (game, occasion) WHERE status = 'playing'",
    "CREATE INDEX past_games ON games (played_at, number, status) WHERE status != 'playing'",
    "CREATE TABLE people (person TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE notes (
        person TEXT NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (person, name)
    ) WITHOUT ROWID""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE seats (
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        person TEXT NOT NULL,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        occasion TEXT NOT NULL,
        status TEXT NOT NULL,
        played_at REAL,
        ranked INTEGER NOT NULL,
        total INTEGER NOT NULL,
        won INTEGER NOT NULL,
        figures TEXT,
        PRIMARY KEY (number, seat)
    ) WITHOUT ROWID""",
    "CREATE INDEX ranking ON seats (game, variant, total DESC) WHERE ranked",
    """CREATE INDEX careers ON seats (
        person, game, played_at, number, variant, occasion, status, ranked, total, won
    )""",
    """CREATE TABLE faces (
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        seed TEXT NOT NULL,
        by_person INTEGER NOT NULL,
        ones INTEGER NOT NULL,
        twos INTEGER NOT NULL,
        threes INTEGER NOT NULL,
        fours INTEGER NOT NULL,
        fives INTEGER NOT NULL,
        sixes INTEGER NOT NULL,
        PRIMARY KEY (number, seat)
    ) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        number INTEGER NOT NULL,
        move INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        kind TEXT NOT NULL,
        cost REAL NOT NULL,
        streak INTEGER NOT NULL DEFAULT 0,
        due REAL NOT NULL DEFAULT 0,
        PRIMARY KEY (number, move)
    ) WITHOUT ROWID""",
    "CREATE TABLE backlog (number INTEGER PRIMARY KEY)",
)

_KEPT = """number, id, game, variant, status, players, seed, seed_given, started_at, played_at,
    hinted, scores, moves"""


def create(connection: sqlite3.Connection) -> None:
    for statement in TABLES:
        connection.execute(statement)


def upgrade(connection: sqlite3.Connection) -> None:
    for index in ("games_in_play", "past_games", "ranking", "careers"):
        connection.execute(f"DROP INDEX {index}")
    for table in ("games", "settings", "faces"):
        connection.execute(f"ALTER TABLE {table} RENAME TO old_{table}")
    create(connection)
    connection.execute(f"INSERT INTO games ({_KEPT}) SELECT {_KEPT} FROM old_games")
    connection.execute("INSERT INTO settings SELECT * FROM old_settings")
    # Newest first, so that the roster has each name as it was last spelled.
    for row in connection.execute("SELECT * FROM games ORDER BY number DESC"):
        seats.write(connection, row)
    _keep_figures(connection)
    # Format 1 counted faces only in total. Counting them again needs every log replayed.
    connection.execute("INSERT INTO backlog SELECT number FROM games WHERE status != 'playing'")
    for table in ("old_games", "old_settings", "old_faces", "results"):
        connection.execute(f"DROP TABLE {table}")


def _keep_figures(connection: sqlite3.Connection) -> None:
    results = connection.execute(
        """SELECT games.number, seat, bonus, yacht, lost FROM results JOIN games ON id = match_id
           WHERE typeof(lost) = 'real' AND bonus IN (0, 1) AND yacht IN (0, 1)"""
    )
    for number, seat, bonus, yacht, lost in results:
        figures = json.dumps({"bonus": bonus, "yacht": yacht, "lost": lost})
        connection.execute(
            "UPDATE seats SET figures = ? WHERE number = ? AND seat = ?", (figures, number, seat)
        )
