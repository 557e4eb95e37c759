"""Games and settings, saved as they change. What the disk refuses waits in memory."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from dicegames.match import Match
from dicegames.rules.game import Game, S
from dicegames.storage import games
from dicegames.storage.database import Database, Notice, Trouble
from dicegames.storage.games import Snapshot
from dicegames.storage.schema import DECODING_ERRORS, FILE_NAME
from dicegames.storage.settings import Settings, settings_from_rows, settings_to_rows

__all__ = ["ChangedElsewhereError", "Notice", "Store", "Trouble"]


class ChangedElsewhereError(Exception):
    """Another copy of the program has changed the game, so ours was not saved."""

    def __init__(self, current: Match[Any] | None) -> None:
        super().__init__("another copy of the program has changed this game")
        self.current = current
        """The game as it is stored, or None if it was abandoned or cleared."""


class Store:
    """No method raises for a fault of the disk or the file: see take_notices()."""

    def __init__(self, folder: Path) -> None:
        self._revisions: dict[str, int] = {}  # By match id, as we last loaded or saved it.
        self._latest: dict[str, Match[Any]] = {}  # By game id: what "Continue" would open.
        self._unsaved_games: dict[str, Snapshot] = {}  # By match id, oldest first.
        self._unsaved_settings: dict[str, str] = {}
        self._unreadable: set[object] = set()  # The games that the player has been told about.
        self._settings = Settings()
        self._database = Database(folder / FILE_NAME, on_new_file=self._save_again)
        rows = self.query("SELECT name, value FROM settings")
        self._settings = settings_from_rows((name, value) for name, value in rows)

    @property
    def saving(self) -> bool:
        """Whether moves are reaching the disk."""
        return self._database.saving

    def take_notices(self) -> list[Notice]:
        """What the player has not been told yet."""
        notices, self._database.notices = self._database.notices, []
        return notices

    @property
    def settings(self) -> Settings:
        return self._settings

    def change_settings(self, settings: Settings) -> None:
        """Write only what differs, so as not to undo another copy's changes."""
        changed = settings_to_rows(settings).items() - settings_to_rows(self._settings).items()
        self._unsaved_settings.update(changed)
        self._settings = settings
        self._flush()

    def start(self, match: Match[Any]) -> None:
        """Store a new game. The unfinished one of its kind becomes abandoned."""
        # This waits for the disk, which is better done now than during a roll.
        self._database.tidy("PRAGMA wal_checkpoint")
        self.save(match)

    def save(self, match: Match[Any]) -> None:
        """Store a move, an undo or a hint. Raises ChangedElsewhereError rather than fork a game."""
        self._unsaved_games[match.id] = Snapshot.of(match, time.time())
        self._latest[match.game.id] = match
        if match.id in self._flush():
            del self._latest[match.game.id]
            rows = self.query(
                "SELECT * FROM games WHERE id = :id AND status != 'abandoned'", id=match.id
            )
            raise ChangedElsewhereError(self._replay(rows[0]) if rows else None)

    def unfinished(self, game: Game[S]) -> Match[S] | None:
        rows = self.query(games.SELECT_IN_PLAY, game=game.id)
        unsaved = any(snapshot.match.game is game for snapshot in self._unsaved_games.values())
        if unsaved or not (rows or self.saving):
            match = self._latest.get(game.id)
            return match if match and not match.state.over else None
        self._latest.pop(game.id, None)
        return self._replay(rows[0]) if rows else None

    def load(self, match_id: str) -> Match[Any] | None:
        """Any stored game; None if it is gone or cannot be replayed."""
        rows = self.query("SELECT * FROM games WHERE id = :id", id=match_id)
        if match_id in self._unsaved_games:
            return self._unsaved_games[match_id].match
        return self._replay(rows[0]) if rows else None

    def clear_history(self) -> bool:
        """Delete finished and abandoned games. False if the disk refused, and they are kept."""

        def delete(connection: sqlite3.Connection) -> bool:
            connection.execute("DELETE FROM games WHERE status != 'playing'")
            connection.execute("DELETE FROM results")
            connection.execute("DELETE FROM faces")
            return True

        self._flush()
        if self._unsaved_games or not self._database.write(delete):
            return False
        self._flush()
        # Deleted rows linger in the file and in its log until those are rewritten.
        self._database.tidy("VACUUM")
        self._database.tidy("PRAGMA wal_checkpoint(TRUNCATE)")
        return True

    def query(self, sql: str, **parameters: object) -> list[sqlite3.Row]:
        """The rows of a SELECT; none if the file cannot be read."""
        rows = self._database.read(sql, parameters)
        if self._unsaved_games or self._unsaved_settings:
            self._flush()
            if self.saving:
                return self._database.read(sql, parameters)
        return rows

    def close(self) -> None:
        self._flush()
        self._database.close()

    def _flush(self) -> set[str]:
        """Write all that waits. Returns the ids of the games that another copy had changed."""

        def write(connection: sqlite3.Connection) -> dict[str, int | None]:
            connection.executemany(
                "INSERT OR REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items()
            )
            return {
                match_id: games.write_game(connection, snapshot, self._revisions.get(match_id))
                for match_id, snapshot in self._unsaved_games.items()
            }

        if not (self._unsaved_games or self._unsaved_settings):
            return set()
        revisions = self._database.write(write)
        if revisions is None:
            return set()
        self._unsaved_games.clear()
        self._unsaved_settings.clear()
        self._revisions |= {match_id: new for match_id, new in revisions.items() if new is not None}
        return {match_id for match_id, new in revisions.items() if new is None}

    def _save_again(self) -> None:
        """The file is gone, but the settings and the games in play need not go with it."""
        self._revisions.clear()
        defaults = settings_to_rows(Settings())
        self._unsaved_settings.update(settings_to_rows(self._settings).items() - defaults.items())
        for match in self._latest.values():
            if not match.state.over:
                rescue = Snapshot.of(match, time.time())._replace(is_rescue=True)
                self._unsaved_games.setdefault(match.id, rescue)

    def _replay(self, row: sqlite3.Row) -> Match[Any] | None:
        in_play = row["status"] == "playing"
        try:
            match = games.read_match(row)
        except DECODING_ERRORS as error:
            if in_play:
                self._give_up_on(row, error)
            return None
        self._revisions[match.id] = row["revision"]
        if in_play:
            self._latest[match.game.id] = match
        return match

    def _give_up_on(self, row: sqlite3.Row, error: Exception) -> None:
        """Keep a game that cannot be continued as abandoned, so that it is reported only once."""
        if row["id"] not in self._unreadable:
            self._unreadable.add(row["id"])
            notice = Notice(Trouble.UNREADABLE_GAME, self._database.path, str(error))
            self._database.notices.append(notice)
            self._database.write(lambda connection: games.abandon(connection, row))
