"""Turn the pages of a long list, by buttons, Page Up and Page Down, or the wheel."""

from math import ceil

from dicegames.i18n import _
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Action
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.widgets.buttons import Position, stepper


class Pager:
    def __init__(
        self, count: int, per_page: int, pager_id: str = "page", turned: Action = lambda: None
    ) -> None:
        self._id, self._turned = pager_id, turned
        self.per_page = per_page
        self.page = 0
        self.set_count(count)

    def set_count(self, count: int) -> None:
        """Stay on the same page, if there still is one."""
        self.pages = ceil(count / self.per_page)
        if self.page > (last := max(0, self.pages - 1)):
            self.turn_to(last)

    @property
    def shown(self) -> slice:
        return slice(self.page * self.per_page, (self.page + 1) * self.per_page)

    def turn_to(self, page: int) -> None:
        self.page = page
        self._turned()

    def draw(self, canvas: Canvas, area: Area) -> None:
        if self.pages > 1:
            label = _("Page {page} of {pages}", page=self.page + 1, pages=self.pages)
            keys = (("pageup",), ("pagedown",))
            stepper(
                canvas, area, self._id, Position(label, self.page, self.pages), self.turn_to, keys
            )

    def draw_at_the_foot(self, canvas: Canvas, area: Area) -> Area:
        """It takes room only if there are pages to turn. Returns the rest."""
        if self.pages > 1:
            foot, area = area.cut_bottom(Height.ROW, Gap.SMALL)
            self.draw(canvas, foot)
        return area
