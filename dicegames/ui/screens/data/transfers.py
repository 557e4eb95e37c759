"""Import and export, from the question to the report."""

import os
import time
from functools import partial
from pathlib import Path

import platformdirs

from dicegames import import_report
from dicegames.i18n import Lazy, _, lazy, ngettext
from dicegames.storage.background import TaskKind
from dicegames.storage.database import Progress
from dicegames.storage.export import ExportError, ExportStoppedError
from dicegames.storage.merging import Report
from dicegames.storage.store import Store
from dicegames.storage.transfers import Written, export_to, import_file
from dicegames.ui.engine.context import Context
from dicegames.ui.screens.data.chooser import FileChooser
from dicegames.ui.widgets.dialog import Answer, Question

_PROBLEMS_SHOWN = 4
_LONGEST_PROBLEM = 130


def places(context: Context) -> list[tuple[Lazy, Path]]:
    usual = [
        (lazy("Documents"), platformdirs.user_documents_path()),
        (lazy("Downloads"), platformdirs.user_downloads_path()),
        (lazy("Home folder"), Path("~").expanduser()),
        (lazy("Game data"), context.store.folder),
    ]
    return [(name, path) for name, path in usual if path.is_dir()]


def choose_import(context: Context) -> None:
    chooser = FileChooser(lazy("Import"), places(context), partial(_import, context))
    context.navigator.open(chooser)


def offer_import(context: Context, path: Path) -> None:
    """A file was dropped on the window."""
    question = Question(
        lazy("Import this file?"),
        lazy("{path}\nIts games will be added to yours. None of yours is lost.", path=str(path)),
        yes=Answer(lazy("Import"), partial(_import, context, path)),
    )
    context.navigator.open(question)


def _import(context: Context, path: Path) -> None:
    tell = partial(tell_of_import, context, path)
    context.store.start_task(TaskKind.IMPORT, partial(import_file, path), tell)


def tell_of_import(context: Context, path: Path, report: Report) -> None:
    title = lazy("Import finished") if report.is_complete else lazy("Import stopped")
    context.navigator.tell(title, Lazy(_report_text, path, report))


def _report_text(path: Path, report: Report) -> str:
    lines, problems = [import_report.counts(report)], import_report.problems(report)
    for problem in problems[:_PROBLEMS_SHOWN]:
        lines.append(
            problem if len(problem) <= _LONGEST_PROBLEM else problem[:_LONGEST_PROBLEM] + "…"
        )
    if len(problems) > _PROBLEMS_SHOWN:
        command = f'dicegames --import "{path}"'
        lines.append(_("To list them all, run: {command}", command=command))
    if report.failure:
        lines.append(import_report.failure(report))
    return "\n".join(lines)


def choose_export(context: Context) -> None:
    name = f"dicegames-{time.strftime('%Y-%m-%d')}.jsonl"
    chooser = FileChooser(lazy("Export"), places(context), partial(_confirm_export, context), name)
    context.navigator.open(chooser)


def _confirm_export(context: Context, path: Path) -> None:
    tell = partial(_tell_of_export, context, path)
    export = partial(context.store.start_task, TaskKind.EXPORT, partial(_export, path), tell)
    if not os.path.exists(path):  # noqa: PTH110 - unlike Path, it never raises
        export()
        return
    question = Question(
        lazy("Replace this file?"),
        lazy("{path}\nIt exists already.", path=str(path)),
        yes=Answer(lazy("Replace"), export),
    )
    context.navigator.open(question)


def _export(path: Path, store: Store, progress: Progress) -> Written | ExportError | None:
    """What was written, or why nothing was; None if it was stopped."""
    try:
        return export_to(path, store, progress)
    except ExportError as error:
        return error
    except ExportStoppedError:
        return None


def _tell_of_export(context: Context, path: Path, outcome: Written | ExportError | None) -> None:
    if isinstance(outcome, ExportError):
        message = lazy("{path}\nThe cause: {cause}", path=str(path), cause=str(outcome))
        context.navigator.tell(lazy("The export failed"), message)
    elif outcome is not None:
        title = lazy("The export is incomplete") if outcome.problem else lazy("Export finished")
        context.navigator.tell(title, Lazy(_exported_text, outcome))


def _exported_text(written: Written) -> str:
    done = ngettext(
        "{count} game was written to:\n{path}",
        "{count} games were written to:\n{path}",
        written.games,
        path=str(written.path),
    )
    if not written.problem:
        return done
    return "\n".join([done, _("Other games are missing: {cause}", cause=written.problem)])
