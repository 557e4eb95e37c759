"""Merge games into the file by their id. Importing and repairing are both this."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, NamedTuple

from dicegames.match import Match
from dicegames.storage import details, games
from dicegames.storage.database import Database, Progress
from dicegames.storage.errors import DECODING_ERRORS
from dicegames.storage.sources import Entry, Item, Place, SourceError

MOST_UNREADABLE = 1000
_MOVES_A_COMMIT = 20_000
"""A replayed game keeps every state, so this bounds the memory."""
_MOVES_OF_OVERHEAD = 50
"""What each game counts for beside its log, so that short or unreadable ones fill a batch too."""


class Unreadable(NamedTuple):
    place: Place
    cause: str


@dataclass
class Report:
    added: int = 0
    known: int = 0
    unreadable: list[Unreadable] = field(default_factory=list)
    failure: str = ""
    """Why the rest of the file was not read, if that is so."""
    is_complete: bool = False


def merge(
    database: Database,
    items: Iterator[Item],
    progress: Progress,
    most_unreadable: float = MOST_UNREADABLE,
) -> Report:
    report = Report()
    try:
        for batch in _batches(items):
            _merge_batch(database, batch, report)
            if len(report.unreadable) > most_unreadable:
                raise SourceError(f"more than {MOST_UNREADABLE:,} of its games cannot be read")
            if not progress(batch[-1].share):
                return report
        report.is_complete = True
    except SourceError as error:
        report.failure = str(error)
    finally:
        report.unreadable.sort()
    return report


def _batches(items: Iterator[Item]) -> Iterator[list[Item]]:
    batch, moves = [], 0
    try:
        for item in items:
            batch.append(item)
            moves += _MOVES_OF_OVERHEAD + (
                len(item.entry.log) if isinstance(item.entry, Entry) else 0
            )
            if moves >= _MOVES_A_COMMIT:
                yield batch
                batch, moves = [], 0
    except SourceError:
        if batch:  # What came before the fault still counts.
            yield batch
        raise
    if batch:
        yield batch


def _merge_batch(database: Database, batch: list[Item], report: Report) -> None:
    entries = {place: entry for place, entry, _share in batch if isinstance(entry, Entry)}
    report.unreadable += [Unreadable(place, why) for place, why, _ in batch if isinstance(why, str)]
    # Replaying is the slow part, so it is spared for known games, and done with no lock held.
    news = database.read(lambda file: [p for p, entry in entries.items() if _is_news(file, entry)])
    replayed = []
    for place in news:
        entry = entries[place]
        try:
            replayed.append((entry, entry.start.replay(entry.log)))
        except ValueError as error:
            report.unreadable.append(Unreadable(place, str(error)))
    added = database.write(_store, replayed) if replayed else 0
    if added is None:
        raise SourceError(f"{database.path} cannot be written")
    report.added += added
    report.known += len(entries) - len(news) + len(replayed) - added


def _is_news(connection: sqlite3.Connection, entry: Entry) -> bool:
    """Whether a game is unknown, or has moves or rivals that the stored one lacks."""
    stored = games.find(connection, entry.start.id)
    if stored is None or games.read_log(stored)[: len(entry.log)] != entry.log:
        return True
    return bool(entry.start.rivals) and not set(entry.start.rivals) <= set(details.rivals(stored))


def _store(connection: sqlite3.Connection, replayed: list[tuple[Entry, Match[Any]]]) -> int:
    return sum(_is_news(connection, entry) and _take(connection, entry, m) for entry, m in replayed)


def _take(connection: sqlite3.Connection, entry: Entry, match: Match[Any]) -> bool:
    stored = games.find(connection, match.id)
    if stored is None:
        return _add(connection, entry, match)
    log = games.read_log(stored)
    if log[: len(entry.log)] == entry.log:
        return games.add_rivals(connection, stored, match.rivals)
    if entry.log[: len(log)] == log:
        return _go_on(connection, stored, entry, match)
    if not _can_be_replayed(stored):
        games.delete_where(connection, "id = ?", match.id)
        return _add(connection, entry, match)
    if match.state.over and stored["status"] != games.FINISHED:
        # The two have parted ways, and neither may be lost. The new id is the same at every import.
        seal = "\n".join([match.id, *entry.log])
        twin = replace(match, id=Random(seal).randbytes(16).hex())
        return not games.find(connection, twin.id) and _add(connection, entry, twin)
    return False


def _add(connection: sqlite3.Connection, entry: Entry, match: Match[Any]) -> bool:
    """Of two games in play, the one that is here stays in play, if a die has been rolled in it."""
    abandoned = entry.abandoned
    if not (abandoned or match.state.over) and (here := games.displaced_by(connection, match)):
        abandoned = bool(here["moves"] or not match.moves)
        if not abandoned:
            games.abandon(connection, here)
    games.add(connection, match, entry.started_at, entry.played_at, abandoned=abandoned)
    return True


def _go_on(
    connection: sqlite3.Connection, stored: sqlite3.Row, entry: Entry, match: Match[Any]
) -> bool:
    if not match.state.over and _is_later(stored["played_at"], entry.played_at):
        return False  # Its further moves have since been undone.
    match = replace(match, hinted=match.hinted | games.read_hints(stored))
    abandoned = stored["status"] == games.ABANDONED
    games.update(connection, stored, match, entry.played_at, abandoned=abandoned)
    return True


def _can_be_replayed(stored: sqlite3.Row) -> bool:
    try:
        games.read_match(stored)
    except DECODING_ERRORS:
        return False
    return True


def _is_later(stored: object, exported: float | None) -> bool:
    """An export has only whole seconds."""
    return isinstance(stored, float) and exported is not None and stored >= exported + 1
