"""The commands that open no window: --export and --import."""

import os
import sys
import time
from pathlib import Path
from typing import NoReturn

from dicegames import i18n, import_report
from dicegames.i18n import _
from dicegames.storage.export import ExportError, as_line, export
from dicegames.storage.store import Store
from dicegames.storage.transfers import import_file

_SECONDS_BETWEEN_REPORTS = 1


def export_games(folder: Path) -> None:
    def fail(error: Exception) -> NoReturn:
        sys.exit("dicegames: " + _("the export failed: {cause}", cause=str(error)))

    if sys.stdout is None:  # The Windows executable has no output unless it is redirected.
        return
    try:
        try:
            for game in export(folder):
                sys.stdout.write(as_line(game) + "\n")
        finally:
            sys.stdout.flush()
    except ExportError as error:
        fail(error)
    except OSError as error:
        # Spare Python a last flush, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` may stop early.
            fail(error)


class _Progress:
    """Says how far a long job is, on standard error. A quick one says nothing."""

    def __init__(self) -> None:
        self._last_report = time.monotonic()

    def __call__(self, share: float) -> bool:
        if time.monotonic() - self._last_report >= _SECONDS_BETWEEN_REPORTS and sys.stderr:
            self._last_report = time.monotonic()
            ending = "\r" if sys.stderr.isatty() else "\n"
            print(i18n.percent(share, places=0), end=ending, file=sys.stderr, flush=True)
        return True


def import_games(folder: Path, path: Path) -> None:
    progress = _Progress()
    store = Store(folder, progress)
    store.finish_repairs()
    report = import_file(path, store, progress)
    for notice in store.take_notices():
        print(f"dicegames: {notice.path}: {notice.cause}", file=sys.stderr)
        if notice.kind in import_report.REPAIRS:
            print(import_report.repair(notice), file=sys.stderr)
    for problem in import_report.problems(report):
        print(problem, file=sys.stderr)
    if report.added or report.known or report.unreadable or not report.failure:
        print(import_report.counts(report))
    if report.failure:
        sys.exit(f"dicegames: {path}: {import_report.failure(report)}")
    if report.unreadable:
        sys.exit(1)
