"""A slider from 0 to 100, for the pointer and the arrow keys."""

from collections.abc import Callable

from pygame.math import clamp

from dicegames import i18n
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control, Editor, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, IconSize, Width

_STEP, _MOST = 5, 100


class Slider(Editor):
    def __init__(self, value: Callable[[], int], change: Callable[[int], None]) -> None:
        self._value, self._change = value, change
        self._track = Area(0, 0, 1, 1)

    def _slide_to(self, value: float) -> None:
        stop = round(clamp(value, 0, _MOST) / _STEP) * _STEP
        if stop != self._value():
            self._change(stop)

    def key(self, name: str) -> bool:
        value = self._value()
        targets = {"left": value - _STEP, "right": value + _STEP, "home": 0, "end": _MOST}
        if name in targets:
            self._slide_to(targets[name])
        return name in targets

    def press(self, x: float, clicks: int) -> None:
        self.drag(x)

    def drag(self, x: float) -> None:
        self._slide_to(_MOST * (x - self._track.x) / self._track.w)

    def draw(self, canvas: Canvas, area: Area, control_id: str, name: str) -> None:
        share = self._value() / _MOST
        percent = i18n.percent(share, places=0)
        figure, area = area.cut_right(Width.FIGURE, Gap.SMALL)
        control = Control(
            control_id, name, area, lambda: None, role=Role.SLIDER, value=percent, editor=self
        )
        canvas.control(control, theme.OPTION)
        self._track = area.middle(area.w - 2 * Gap.HUGE, Gap.SMALL)
        canvas.progress_bar(self._track, share, theme.GOLD, theme.NIGHT)
        canvas.icon("dot", self._track.at(share, 0.5), IconSize.LARGE, theme.CREAM)
        canvas.text(percent, figure, theme.LABEL, RIGHT)
