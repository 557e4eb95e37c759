"""Tell the player about trouble with saving, and about our own faults."""

import sys
from pathlib import Path

from dicegames import import_report
from dicegames.i18n import Lazy, lazy, ngettext
from dicegames.storage.database import Notice, Trouble
from dicegames.ui.engine.context import Navigator

FAULT_TITLE = lazy("Something went wrong")


def _wording(notice: Notice) -> tuple[Lazy, Lazy]:
    path = str(notice.path)
    match notice.kind:
        case Trouble.NOT_SAVING:
            return lazy("Your games are not being saved"), lazy(
                "This file cannot be written:\n{path}\nThe disk may be full, or the folder "
                "read-only. You can play on, and saving resumes as soon as it can.",
                path=path,
            )
        case Trouble.LOCKED:
            return lazy("Your games are not being saved"), lazy(
                "Another program is using this file:\n{path}\nIf an older version of Dice Games "
                "is open, close it. You can play on, and saving resumes as soon as it can.",
                path=path,
            )
        case Trouble.REPAIRED | Trouble.RESTORED | Trouble.RESCUED:
            repaired, lost = lazy("Your saved games were repaired"), lazy("Your file was damaged")
            return repaired if notice.games else lost, Lazy(import_report.repair, notice)
        case Trouble.NEWER_VERSION:
            return lazy("Your games are not being saved"), lazy(
                "This file comes from a newer version of Dice Games, and was left untouched:\n"
                "{path}\nUpdate the game to use it. You can play on without saving.",
                path=path,
            )
        case Trouble.UNREADABLE_GAME:
            return lazy("This game cannot be opened"), lazy(
                "An unfinished game is damaged and cannot be continued. Your other games are "
                "safe. It stays in:\n{path}",
                path=path,
            )


def show_notice(navigator: Navigator, notice: Notice) -> None:
    print(f"dicegames: {notice.path}: {notice.cause}", file=sys.stderr)
    navigator.tell(*_wording(notice))


def unsaved_warning(games: int) -> str:
    return ngettext(
        "{count} game could not be saved, and will be lost. To keep it, first export your games, "
        "under Settings and then Your data.",
        "{count} games could not be saved, and will be lost. To keep them, first export your "
        "games, under Settings and then Your data.",
        games,
    )


def tell_unchanged(navigator: Navigator) -> None:
    navigator.tell(lazy("Nothing was changed"), lazy("The file of saved games cannot be written."))


def fault_message(log: Path | None) -> Lazy:
    if log is None:
        return lazy("Dice Games met an unexpected error, and could not write its log.")
    return lazy("Dice Games met an unexpected error. The details are in:\n{path}", path=str(log))
