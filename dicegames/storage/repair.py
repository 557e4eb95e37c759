"""Take back what a damaged file, and the newest backup, still hold."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from dicegames.storage import backups, files, salvage, sources
from dicegames.storage.database import TO_REPAIR, Database, Notice, Trouble, waiting_for_repair
from dicegames.storage.export import Progress
from dicegames.storage.merging import merge

DAMAGED = "damaged"
"""In the name of a file that was set aside, once all that it holds has been taken back."""
_SMALL_TABLES = ("settings", "people", "notes")


def restore_settings(database: Database) -> None:
    """This is quick, so it comes first. The roster comes with the settings."""
    for name in _SMALL_TABLES:
        paths = [*waiting_for_repair(database.path), *backups.newest_first(database.path)]
        # A later source may hold what has been changed or removed since.
        tables = (salvage.table(path, name) for path in paths)
        database.write(_fill, name, next(filter(None, tables), []))


def _fill(connection: sqlite3.Connection, table: str, rows: list[tuple[object, ...]]) -> None:
    for row in rows:
        with suppress(sqlite3.OperationalError):  # A garbled table may have other columns.
            places = ", ".join("?" * len(row))
            connection.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", row)


def restore_games(database: Database, cause: str, progress: Progress) -> None:
    """If this is stopped, or the disk refuses, the next start takes it up again."""
    for damaged in waiting_for_repair(database.path):
        if not _merge_all(database, [damaged, *backups.newest_first(database.path)], progress):
            return
        with suppress(OSError):  # Another copy of the program may have been quicker.
            kept = files.unused_name(database.path, DAMAGED)
            files.rename_with_logs(damaged, kept)
            database.notices.append(Notice(Trouble.REPAIRED, kept, cause, database.read(_count)))


def _merge_all(database: Database, paths: Sequence[Path], progress: Progress) -> bool:
    """The damaged file, then backups until one is read whole. Returns whether it got that far."""
    for index, path in enumerate(paths):
        items = sources.read_data_file(path)
        report = merge(database, items, progress, most_unreadable=float("inf"))
        was_stopped = not (report.is_complete or report.failure)
        if was_stopped or not database.saving:
            return False
        if index and not (report.failure or report.unreadable):
            break
    return True


def _count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])


def delete_damaged_files(path: Path) -> None:
    for label in (TO_REPAIR, DAMAGED):
        for damaged in path.parent.glob(f"{path.stem}-{label}-*"):
            damaged.unlink()
