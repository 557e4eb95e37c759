"""Pick one of the people, or a computer player."""

from collections.abc import Callable, Sequence
from functools import partial

from dicegames.i18n import Lazy, _
from dicegames.match import Player
from dicegames.storage.players import person_key
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.pager import Pager

_COLUMNS, _MOST_ROWS = 2, 5


class Picker(Page):
    def __init__(
        self,
        title: Lazy,
        people: Sequence[Player],
        pick: Callable[[Player], object],
        computers: Sequence[Player] = (),
        new_person: Action | None = None,
    ) -> None:
        super().__init__()
        self._title, self._pick = title, pick
        self._people, self._computers, self._new_person = people, computers, new_person
        self._pager = Pager(len(people), _COLUMNS * _MOST_ROWS)
        self._rows = min(_MOST_ROWS, -(-len(people) // _COLUMNS))

    def title(self) -> str:
        return str(self._title)

    def default_focus(self) -> str:
        shown = self._people[self._pager.shown]
        return _control_id(shown[0]) if shown else "new person"

    def _answer(self, action: Action) -> None:
        self.leave()
        action()

    def _row_count(self) -> int:
        extras = (self._pager.pages > 1, self._new_person, self._computers, self._computers)
        return self._rows + sum(map(bool, extras))

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG, self._row_count() * (Height.ROW + Gap.SMALL)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        lines = iter(area.cut_top(Gap.SMALL)[1].rows(self._row_count(), Gap.SMALL))
        grid = [next(lines).columns(_COLUMNS, Gap.SMALL) for _row in range(self._rows)]
        cells = [cell for row in grid for cell in row]
        for person, cell in zip(self._people[self._pager.shown], cells, strict=False):
            self._draw_player(canvas, cell, person)
        if self._pager.pages > 1:
            self._pager.draw(canvas, next(lines).middle(Width.COLUMN, Height.ROW))
        if self._new_person:
            action = partial(self._answer, self._new_person)
            button(canvas, Control("new person", _("New person"), next(lines), action), icon="plus")
        if self._computers:
            heading = next(lines).cut_bottom(Height.LINE)[0]
            canvas.text(_("Computer players"), heading, theme.QUIET)
            cells = next(lines).columns(len(self._computers), Gap.SMALL)
            for computer, cell in zip(self._computers, cells, strict=True):
                self._draw_player(canvas, cell, computer)

    def _draw_player(self, canvas: Canvas, area: Area, player: Player) -> None:
        name, action = words.player_name(player), partial(self._answer, partial(self._pick, player))
        control, icon = Control(_control_id(player), name, area, action), words.player_icon(player)
        button(canvas, control, theme.OPTION, icon=icon, label=words.short_name(name, ems=14))


def _control_id(player: Player) -> str:
    return f"pick {person_key(player)}"
