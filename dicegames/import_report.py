"""How an import went, in words, for the command line and the window alike."""

from dicegames.i18n import _
from dicegames.storage.merging import Report, Unreadable


def counts(report: Report) -> str:
    return _(
        "Added: {added}. Already here: {known}. Unreadable: {unreadable}.",
        added=report.added,
        known=report.known,
        unreadable=len(report.unreadable),
    )


def problem(unreadable: Unreadable) -> str:
    # Plain digits, as an editor shows them.
    number, cause = str(unreadable.place.number), _one_line(unreadable.cause)
    if unreadable.place.is_line:
        return _("Line {number}: {cause}", number=number, cause=cause)
    return _("Game {number}: {cause}", number=number, cause=cause)


def failure(report: Report) -> str:
    return _("The import stopped: {cause}", cause=_one_line(report.failure))


def _one_line(cause: str) -> str:
    """A cause may quote the file, which must not get to steer a terminal."""
    return "".join(character if character.isprintable() else " " for character in cause)
