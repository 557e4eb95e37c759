"""How an import or a repair went, in words, for the command line and the window alike."""

from typing import TYPE_CHECKING

from dicegames.i18n import _, ngettext
from dicegames.storage.database import Notice, Trouble

if TYPE_CHECKING:
    from dicegames.storage.merging import Report, Unreadable

REPAIRS = (Trouble.REPAIRED, Trouble.RESTORED, Trouble.RESCUED)
_ENOUGH_TO_TELL = 10
"""With more unreadable games than this, and no readable one, it is the wrong file."""


def counts(report: Report) -> str:
    return _(
        "Added: {added}. Already here: {known}. Unreadable: {unreadable}.",
        added=report.added,
        known=report.known,
        unreadable=len(report.unreadable),
    )


def problems(report: Report) -> list[str]:
    """A line for each game that cannot be read, unless the file is plainly not one of ours."""
    if report.added or report.known or len(report.unreadable) <= _ENOUGH_TO_TELL:
        return list(map(_problem, report.unreadable))
    wrong_file = _("No game in it can be read. Is it an export or a data file of Dice Games?")
    return [*map(_problem, report.unreadable[:3]), wrong_file]


def _problem(unreadable: Unreadable) -> str:
    # Plain digits, as an editor shows them.
    number, cause = str(unreadable.place.number), _one_line(unreadable.cause)
    if unreadable.place.is_line:
        return _("Line {number}: {cause}", number=number, cause=cause)
    return _("Game {number}: {cause}", number=number, cause=cause)


def failure(report: Report) -> str:
    return _("The import stopped: {cause}", cause=_one_line(report.failure))


def repair(notice: Notice) -> str:
    """A few lines on one of the REPAIRS."""
    came_back = ngettext("{count} game came back.", "{count} games came back.", notice.games)
    if notice.kind is Trouble.RESTORED:
        return "\n".join([_("The file was missing or empty, so its backup was used."), came_back])
    if notice.kind is Trouble.RESCUED:
        found = _("The file was replaced, and the one before it had left some games behind.")
        return "\n".join([found, came_back])
    lines = [_("The file was damaged, and was set aside as:"), str(notice.path), came_back]
    if notice.may_lack_games:
        lines.append(
            _("Part of it could not be read, so a game that no backup has may be missing.")
        )
    return "\n".join(lines)


def _one_line(cause: str) -> str:
    """A cause may quote the file, which must not get to steer a terminal."""
    return "".join(character if character.isprintable() else " " for character in cause)
