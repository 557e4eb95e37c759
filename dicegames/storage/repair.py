"""Take back what a damaged file, and the newest backup, still hold."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from dicegames.storage import backups, files, games, salvage
from dicegames.storage.database import (
    FROM_A_LOG,
    TO_REPAIR,
    Database,
    Notice,
    Progress,
    Trouble,
    waiting_for_repair,
)

if TYPE_CHECKING:
    from dicegames.storage.merging import Report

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
    for source in waiting_for_repair(database.path):
        with suppress(OSError):  # Another copy of the program may have been quicker.
            kind = _diagnosis(source)
            spares = [] if kind is Trouble.RESCUED else backups.newest_first(database.path)
            first = _merge_all(database, [source, *spares], progress)
            if first is None:
                return
            kept = files.unused_name(database.path, DAMAGED)
            files.rename_with_logs(source, kept)
            if kind is Trouble.RESTORED:
                kept.unlink()
                kept = database.path
            count = first.added if kind is Trouble.RESCUED else database.read(games.count)
            database.notices.append(Notice(kind, kept, cause, count, not _is_whole(first)))


def _diagnosis(source: Path) -> Trouble:
    """Why a file was set aside. That may have been before the program last ended."""
    if FROM_A_LOG in source.name:
        return Trouble.RESCUED
    has_content = source.stat().st_size or files.beside(source, files.WAL).exists()
    return Trouble.REPAIRED if has_content else Trouble.RESTORED


def _merge_all(database: Database, paths: Sequence[Path], progress: Progress) -> Report | None:
    """A file, then backups until one is read whole. Returns how the file went, unless stopped."""
    # Every start looks for something to repair, and next to none needs these.
    from dicegames.storage import sources
    from dicegames.storage.merging import merge

    reports = []
    for path in paths:
        report = merge(database, sources.read_data_file(path), progress, most_unreadable=inf)
        was_stopped = not (report.is_complete or report.failure)
        if was_stopped or not database.saving:
            return None
        reports.append(report)
        if len(reports) > 1 and _is_whole(report):
            break
    return reports[0]


def _is_whole(report: Report) -> bool:
    return not (report.failure or report.unreadable)


def delete_damaged_files(path: Path) -> None:
    import shutil  # Start-up need not wait for it.

    for label in (TO_REPAIR, DAMAGED):
        for damaged in path.parent.glob(f"{path.stem}-{label}-*"):
            damaged.unlink()
    for left_by_a_kill in path.parent.glob(f"{salvage.SCRATCH}*"):
        shutil.rmtree(left_by_a_kill)
