"""Format 4: a person's mistakes and games can be counted without reading each one."""

import sqlite3

_CHANGES = (
    "ALTER TABLE mistakes ADD COLUMN person TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE mistakes ADD COLUMN game TEXT NOT NULL DEFAULT ''",
    """UPDATE OR IGNORE mistakes SET (person, game) = (
           SELECT person, game FROM seats WHERE number = mistakes.number AND seat = mistakes.seat
       )""",
    "CREATE INDEX drills ON mistakes (person, game, cost)",
    "CREATE INDEX answered ON mistakes (person, game) WHERE due",
    "CREATE INDEX attendance ON seats (person, status, number)",
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _CHANGES:
        connection.execute(statement)
