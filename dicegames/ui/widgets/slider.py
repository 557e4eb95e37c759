"""A slider from 0 to 100, for the pointer and the arrow keys."""

from collections.abc import Callable

from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control, Editor
from dicegames.ui.layout import Area
from dicegames.ui.theme import Skin

_STEP = 5


class Slider(Editor):
    def __init__(self, value: Callable[[], int], change: Callable[[int], None]) -> None:
        self._value, self._change = value, change
        self._track = Area(0, 0, 1, 1)

    def _slide_to(self, value: float) -> None:
        stop = min(100, max(0, round(value / _STEP) * _STEP))
        if stop != self._value():
            self._change(stop)

    def key(self, name: str) -> bool:
        targets = {
            "left": self._value() - _STEP,
            "right": self._value() + _STEP,
            "home": 0,
            "end": 100,
        }
        if name in targets:
            self._slide_to(targets[name])
        return name in targets

    def point(self, x: float, *, dragging: bool) -> None:
        self._slide_to(100 * (x - self._track.x) / self._track.w)

    def draw(self, canvas: Canvas, name: str, area: Area) -> None:
        canvas.control(Control(name, area, lambda: None, editor=self), theme.OPTION)
        self._track = track = area.middle(area.w - 56, 8)
        share = self._value() / 100
        canvas.panel(track, Skin(theme.NIGHT, radius=4))
        canvas.panel(track._replace(w=track.w * share), Skin(theme.GOLD, radius=4))
        canvas.icon("dot", track.at(share, 0.5), 30, theme.CREAM)
