"""Tell the player about trouble with saving, and about our own faults."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from dicegames.i18n import _
from dicegames.storage.store import Notice, Trouble

if TYPE_CHECKING:
    from dicegames.ui.app import App


def _wording(notice: Notice) -> tuple[str, str]:
    path = str(notice.path)
    match notice.kind:
        case Trouble.NOT_SAVING:
            return _("Your games are not being saved"), _(
                "This file cannot be written:\n{path}\nThe disk may be full, or the folder "
                "read-only. You can play on, and saving resumes as soon as it can.",
                path=path,
            )
        case Trouble.SET_ASIDE:
            return _("Your saved games were damaged"), _(
                "A new file has been started. The damaged one was set aside as:\n{path}",
                path=path,
            )
        case Trouble.NEWER_VERSION:
            return _("Your games are not being saved"), _(
                "This file comes from a newer version of Dice Games, and was left untouched:\n"
                "{path}\nUpdate the game to use it. You can play on without saving.",
                path=path,
            )
        case Trouble.UNREADABLE_GAME:
            return _("This game cannot be opened"), _(
                "An unfinished game is damaged and cannot be continued. Your other games are "
                "safe. It stays in:\n{path}",
                path=path,
            )


def show_notice(app: "App", notice: Notice) -> None:
    print(f"dicegames: {notice.path}: {notice.cause}", file=sys.stderr)
    app.tell(lambda: _wording(notice)[0], lambda: _wording(notice)[1])


def fault_title() -> str:
    return _("Something went wrong")


def fault_message(log: Path | None) -> str:
    if log is None:
        return _("Dice Games met an unexpected error, and could not write its log.")
    return _("Dice Games met an unexpected error. The details are in:\n{path}", path=str(log))
