"""Format 3: medals, and any number of special games in play beside the ordinary one."""

import sqlite3

_CHANGES = (
    "DROP INDEX games_in_play",
    "CREATE UNIQUE INDEX games_in_play ON games (game) WHERE status = 'playing' AND occasion = ''",
    "CREATE INDEX occasions ON games (occasion) WHERE occasion != ''",
    "CREATE INDEX seeds ON games (seed)",
    """CREATE INDEX challenges ON games (number) WHERE instr(details, '"rivals"')""",
    """CREATE TABLE medals (
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        medal TEXT NOT NULL,
        person TEXT NOT NULL,
        played_at REAL,
        PRIMARY KEY (number, seat, medal)
    ) WITHOUT ROWID""",
    "CREATE INDEX cabinets ON medals (person, medal, played_at)",
    # Past games earn their medals while the program is idle.
    "INSERT OR IGNORE INTO backlog SELECT number FROM games WHERE status = 'finished'",
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _CHANGES:
        connection.execute(statement)
