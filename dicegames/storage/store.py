"""Games and settings, saved as they change. What the disk refuses waits in memory."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.match import Match
from dicegames.rules.game import Game, State
from dicegames.storage import backups, games, repair, roster, schema
from dicegames.storage.database import Database, Notice, Progress, Trouble, Work, waiting_for_repair
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.settings import Settings, settings_from_rows, settings_to_rows


class ChangedElsewhereError(Exception):
    """Another copy of the program has changed the game, so ours was not saved."""

    def __init__(self, current: Match[Any] | None) -> None:
        super().__init__("another copy of the program has changed this game")
        self.current = current
        """The game as it is stored; None if it was abandoned or cannot be replayed."""


class _Unsaved(NamedTuple):
    match: Match[Any]
    played_at: float
    undone: Match[Any] | None


class Store:
    """A fault of the disk or the file is a notice (`take_notices`).

    Any method may wait for the disk, so the window calls them through `BackgroundStore`.
    """

    def __init__(self, folder: Path, repair_progress: Progress = lambda _share: True) -> None:
        """This reads the settings and flags, and no more. Call `finish_repairs` next."""
        self.database = Database(folder / schema.FILE_NAME, self._repair)
        self.history_changed = False
        """Since the last backup."""
        self._unsaved_games: list[_Unsaved] = []
        self._unsaved_settings: dict[str, str] = {}
        self._unreadable: set[object] = set()  # The games that the player has been told about.
        self._repair_progress, self._may_repair = repair_progress, False
        self._damage = "a repair was interrupted"
        if waiting_for_repair(self.database.path):
            repair.restore_settings(self.database)
        rows, self.flags = self.database.read(
            lambda file: (file.execute("SELECT * FROM settings").fetchall(), roster.flags(file))
        )
        self.settings = settings_from_rows((name, value) for name, value in rows)

    @property
    def saving(self) -> bool:
        """Whether moves are reaching the disk."""
        return self.database.saving

    def take_notices(self) -> list[Notice]:
        """What the player has not been told yet."""
        notices = self.database.notices
        return [notices.pop(0) for _ in range(len(notices))]

    # Saving.

    def change_settings(self, settings: Settings) -> None:
        """Write only what differs, so as not to undo another copy's changes."""
        changed = settings_to_rows(settings).items() - settings_to_rows(self.settings).items()
        self._unsaved_settings.update(changed)
        self.settings = settings
        self.flush()

    def save(self, match: Match[Any], undone: Match[Any] | None = None) -> None:
        """Store a game. A new one makes the unfinished one of its kind abandoned.

        After an undo, `undone` is the match as it was before. Raises ChangedElsewhereError
        rather than fork a game.
        """
        waiting = self._unsaved_games
        if waiting and waiting[-1].match.id == match.id and not (undone or waiting[-1].undone):
            waiting.pop()
        waiting.append(_Unsaved(match, time.time(), undone))
        self.history_changed |= match.state.over or not match.moves
        if match.id in self.flush():
            row = self.database.read(games.find, match.id)
            is_open = row and row["status"] != games.ABANDONED
            raise ChangedElsewhereError(self._replay(row) if is_open else None)

    def flush(self) -> set[str]:
        """Write all that waits. Returns the ids of the games that another copy had changed."""
        if not (self._unsaved_games or self._unsaved_settings):
            return set()
        refused = self.database.write(self._write_unsaved)
        if refused is not None:
            self._unsaved_games.clear()
            self._unsaved_settings.clear()
        return refused or set()

    def _write_unsaved(self, file: sqlite3.Connection) -> set[str]:
        file.executemany("REPLACE INTO settings VALUES (?, ?)", self._unsaved_settings.items())
        return {each.match.id for each in self._unsaved_games if not games.save(file, *each)}

    @property
    def unsaved(self) -> dict[str, Match[Any]]:
        """By id, the games that the disk has refused, oldest first."""
        return {each.match.id: each.match for each in self._unsaved_games}

    def unsaved_rows(self) -> list[sqlite3.Row]:
        """As they would be stored."""
        with closing(schema.blank()) as in_memory:
            self._write_unsaved(in_memory)
            return in_memory.execute("SELECT * FROM games").fetchall()

    # Reading.

    def read[**P, T](self, query: Work[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        self.flush()
        return self.database.read(query, *args, **kwargs)

    def unfinished[S: State](self, game: Game[S]) -> Match[S] | None:
        row = self.read(games.in_play, game.id)
        if unsaved := [m for m in self.unsaved.values() if m.game is game and not m.occasion]:
            return None if unsaved[-1].state.over else unsaved[-1]
        return self._replay(row)

    def load(self, match_id: str) -> Match[Any] | None:
        """Any stored game; None if it is gone or cannot be replayed."""
        row = self.read(games.find, match_id)
        return self.unsaved.get(match_id) or self._replay(row)

    def _replay(self, row: sqlite3.Row | None) -> Match[Any] | None:
        if row is None:
            return None
        try:
            return games.read_match(row)
        except DECODING_ERRORS as error:
            # A game that cannot be continued is kept as abandoned, and so is reported only once.
            if row["status"] == games.PLAYING and row["id"] not in self._unreadable:
                self._unreadable.add(row["id"])
                notice = Notice(Trouble.UNREADABLE_GAME, self.database.path, str(error))
                self.database.notices.append(notice)
                self.database.write(games.abandon, row)
            return None

    # The history as a whole.

    def change[**P](self, work: Work[P, bool], /, *args: P.args, **kwargs: P.kwargs) -> bool:
        """Change the history or the roster. False if the disk refused, and nothing changed."""
        self.flush()
        self.history_changed = True
        is_stored = not self._unsaved_games and bool(self.database.write(work, *args, **kwargs))
        self.flags = self.database.read(roster.flags)
        return is_stored

    def delete_game(self, match_id: str) -> bool:
        return self.change(games.delete_where, "id = ?", match_id)

    def clear_history(self) -> bool:
        """Delete past games, and every copy that we have made of them."""
        if not self.change(_clear):
            return False
        self.database.shrink()
        try:
            backups.delete_all(self.database.path)
            repair.delete_damaged_files(self.database.path)
        except OSError:
            return False
        return True

    # Upkeep.

    def back_up_if_due(self, must_give_way: Callable[[], bool] = lambda: False) -> None:
        """If it raises GaveWayError, the backup is still due."""
        path = self.database.path
        with suppress(OSError):
            is_due = self.history_changed or backups.is_due(path)
            if is_due and self.saving and not waiting_for_repair(path):
                self.database.back_up(must_give_way)
        self.history_changed = False

    def finish_repairs(self) -> None:
        """Take back the games of any file that was set aside. This can take many seconds."""
        self._may_repair = False  # Damage in the midst of this waits for the next start.
        try:
            repair.restore_games(self.database, self._damage, self._repair_progress)
        finally:
            self._may_repair = True

    def _repair(self, cause: str) -> None:
        self._damage, self.history_changed = cause, True
        repair.restore_settings(self.database)
        if self._may_repair:
            self.finish_repairs()


def _clear(connection: sqlite3.Connection) -> bool:
    games.delete_where(connection, "status != 'playing'")
    for table in ("people", "notes"):
        connection.execute(f"DELETE FROM {table} WHERE person NOT IN (SELECT person FROM seats)")
    return True
