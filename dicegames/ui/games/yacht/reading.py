"""The score sheet in words, for a screen reader."""

from collections.abc import Iterator, Sequence

from dicegames import i18n
from dicegames.i18n import _
from dicegames.rules.yacht import Sheet, YachtState
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render.speech import spoken
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import labelled


def read_sheet(state: YachtState, sailors: Sequence[Sailor]) -> str:
    """What the dice would score comes first, the most first; then each column, from the mover's."""
    previews = sorted(state.previews.items(), key=lambda preview: -preview[1])
    offers = [_("{box} for {points}", box=box_name(box), points=points) for box, points in previews]
    parts = [labelled(_("These dice would give"), i18n.comma_list(offers))] if offers else []
    seats = range(len(state.sheets))
    for seat in (*seats[state.seat :], *seats[: state.seat]):
        parts += [sailors[seat].name, *_column(state.sheets[seat])]
    return spoken(parts)


def _column(sheet: Sheet) -> Iterator[str]:
    yield labelled(_("Total"), sheet.total)
    progress = _("{number} of {count}", number=sheet.upper, count=sheet.variant.bonus_threshold)
    yield labelled(_("Bonus"), sheet.bonus or progress)
    if sheet.extra:
        yield labelled(_("Jokers"), sheet.extra)
    if sheet.empty and sheet.filled:
        yield labelled(_("Empty"), i18n.comma_list(map(box_name, sheet.empty)))
    yield from (labelled(box_name(box), points) for box, points in sheet.filled.items())
