"""Import a file into a store, and export a store to a file."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dicegames.storage import files, sources
from dicegames.storage.database import Progress
from dicegames.storage.export import Exported, ExportError, as_line, export, exported
from dicegames.storage.merging import Report, merge
from dicegames.storage.store import Store


class Written(NamedTuple):
    """An export that reached the disk."""

    path: Path
    games: int
    problem: str
    """Why some games are missing from it, if they are."""


def import_file(path: Path, store: Store, progress: Progress) -> Report:
    store.flush()
    store.history_changed = True
    return merge(store.database, sources.read(path), progress)


def export_to(path: Path, store: Store, progress: Progress) -> Written:
    """Write every game, unsaved ones too. Raises ExportError if none can be written."""
    store.flush()
    own_file = store.database.path
    unfinished, count, problem = path.with_name(f"{path.name}.unfinished"), 0, ""
    try:
        if path.exists() and own_file.exists() and path.samefile(own_file):
            raise ExportError("that is the game's own file")
        with unfinished.open("w", encoding="utf-8", errors="backslashreplace") as file:
            try:
                for game in _all_games(store, progress, scratch=path.parent):
                    file.write(as_line(game) + "\n")
                    count += 1
            except ExportError as error:
                if not count:
                    raise
                problem = str(error)
            file.flush()
            os.fsync(file.fileno())
        if problem and path.exists():  # That may be the only whole export.
            path = files.unused_name(path, "incomplete")
        unfinished.replace(path)
    except OSError as error:
        raise ExportError(error.strerror or str(error)) from error
    finally:
        with suppress(OSError):
            unfinished.unlink()
    return Written(path, count, problem)


def _all_games(store: Store, progress: Progress, scratch: Path) -> Iterator[Exported]:
    """The unsaved ones come first: they have no other way out, whatever the file's state."""
    unsaved = store.unsaved
    yield from map(exported, store.unsaved_rows())
    stored = export(store.database.path.parent, progress, scratch)
    yield from (game for game in stored if game["id"] not in unsaved)
