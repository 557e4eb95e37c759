"""Pick one of the people, or a computer player."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from dicegames.i18n import Lazy, _
from dicegames.match import Level, Player
from dicegames.storage.players import person_key
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Width
from dicegames.ui.widgets.buttons import button, button_face
from dicegames.ui.widgets.crew import CREW
from dicegames.ui.widgets.dialog import Page
from dicegames.ui.widgets.inline import Badge, Words, row
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import Flags, Sailor, sailor

_COLUMNS, _MOST_ROWS = 3, 4
_CREW_HEIGHT = Height.CARD + Height.HEADING


class Picker(Page):
    def __init__(
        self,
        title: Lazy,
        people: Sequence[Player],
        flags: Flags,
        pick: Callable[[Player], object],
        computers: Callable[[], Sequence[Sailor]] | None = None,
        new_person: Action | None = None,
    ) -> None:
        super().__init__()
        self._title, self._flags, self._pick = title, flags, pick
        self._people, self._computers, self._new_person = people, computers, new_person
        self._pager = Pager(len(people), _COLUMNS * _MOST_ROWS)
        self._rows = min(_MOST_ROWS, ceil(len(people) / _COLUMNS))

    def title(self) -> str:
        return str(self._title)

    def default_focus(self) -> str:
        shown = self._people[self._pager.shown]
        return _control_id(shown[0]) if shown else "new person"

    def _answer(self, action: Action) -> None:
        self.leave()
        action()

    def _row_count(self) -> int:
        extras = (self._pager.pages > 1, self._new_person)
        return self._rows + sum(map(bool, extras))

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        crew = (_CREW_HEIGHT + Height.ROW) * bool(self._computers)
        return Width.SHEET, self._row_count() * (Height.ROW + Gap.SMALL) + crew

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        if self._computers:
            crew, area = area.cut_bottom(_CREW_HEIGHT, Gap.SMALL)
            heading, area = area.cut_bottom(Height.LINE, Gap.MEDIUM)
            canvas.text(_("Computer players"), heading, theme.QUIET)
            computers = self._computers()  # Their names follow the language.
            for computer, cell in zip(
                computers, crew.columns(len(computers), Gap.SMALL), strict=True
            ):
                self._draw_computer(canvas, cell, computer)
        lines = iter(area.cut_top(Gap.SMALL)[1].rows(self._row_count(), Gap.SMALL))
        grid = [next(lines).columns(_COLUMNS, Gap.SMALL) for _row in range(self._rows)]
        cells = [cell for row in grid for cell in row]
        for person, cell in zip(self._people[self._pager.shown], cells, strict=False):
            self._draw_person(canvas, cell, person)
        if self._pager.pages > 1:
            self._pager.draw(canvas, next(lines).middle(Width.COLUMN, Height.ROW))
        if self._new_person:
            action = partial(self._answer, self._new_person)
            button(canvas, Control("new person", _("New person"), next(lines), action), icon="plus")

    def _control(self, area: Area, who: Sailor) -> Control:
        action = partial(self._answer, partial(self._pick, who.player))
        return Control(_control_id(who.player), who.name, area, action, value=who.level_name)

    def _draw_person(self, canvas: Canvas, area: Area, player: Player) -> None:
        who = sailor(player, self._flags)
        face = button_face(canvas, self._control(area, who), theme.OPTION)
        row(canvas, face, [Badge(who), Words(who.name, theme.BODY, elide=True)])

    def _draw_computer(self, canvas: Canvas, area: Area, who: Sailor) -> None:
        character = CREW[who.player.level or Level.CASUAL]
        face = button_face(canvas, self._control(area, who), theme.OPTION).inset(0, Gap.SMALL)
        portrait, about = face.cut_left(BadgeSize.LARGE + BadgeSize.SMALL, Gap.MEDIUM)
        who.draw(canvas, portrait.centre, portrait.w)
        name, level, strength, nature = about.rows([7, 5, 5, 9])
        canvas.text(who.name, name, theme.HEADING)
        canvas.text(who.level_name, level, theme.STRONG.inked(theme.GOLD))
        canvas.text(character.strength, strength, theme.NOTE.inked(theme.CREAM))
        canvas.paragraph(str(character.nature), nature, theme.SMALL)


def _control_id(player: Player) -> str:
    return f"pick {person_key(player)}"
