"""Turn the scenes into frames, doing no more than what has changed calls for."""

from typing import TYPE_CHECKING

from dicegames.ui import theme
from dicegames.ui.canvas import Canvas, scale_for
from dicegames.ui.control import Control
from dicegames.ui.graphics import cache, dice
from dicegames.ui.graphics.shapes import Size
from dicegames.ui.motion import DONE, Clock, ease_out
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.top_bar import draw_top_bar

if TYPE_CHECKING:
    from dicegames.ui.app import App

CROSS_FADE_SECONDS = 0.2
_SMALLEST_CANVAS = (512, 288)
"""A tiling window manager may ignore the window's minimum size. Below this, the edges are cut."""


class Frames:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.canvas = Canvas(_SMALLEST_CANVAS)
        self.stale = True
        """The canvas is out of date."""
        self._unshown = False
        self._top: Scene | None = None
        self._screen: Scene | None = None
        self._fade_clock = Clock()
        self._fade = DONE

    @property
    def wanted(self) -> bool:
        """Whether there is anything new to show."""
        return self.stale or self._unshown or self.canvas.is_animating(self._app.scenes.top.clock)

    def refresh(self) -> None:
        """Bring the canvas, and so the controls, up to date."""
        if not self.stale:
            return
        app = self._app
        width, height = map(max, app.window.surface.size, _SMALLEST_CANVAS)
        size, top = (width, height), app.scenes.top
        if size != self.canvas.size:
            self._prepare_for(size)
        if top is not self._top:
            app.input.pointer.drop_press()  # A press begun on one scene ends with it.
        states = app.input.pointer.states()
        self.canvas, self._unshown = self._compose(size), True
        # A control that appears under the pointer is hovered only once it exists.
        self.stale = top.clock.moving or app.input.pointer.states() != states
        if top is not self._top or cache.is_crowded():
            cache.keep_only(stamp[0] for stamp in self.canvas.stamps)
            app.chores.replace("memory", [cache.return_free_memory])
        self._top = top

    def show(self) -> None:
        if not (self.stale or self._unshown):
            self.canvas.advance()
        self.refresh()
        faded = self._cross_fade()
        self._app.window.show(self.canvas.stamps, faded)
        self._unshown = False
        self.stale |= faded < 1

    def _prepare_for(self, size: Size) -> None:
        cache.keep_only([])
        self._app.window.forget()
        self._fade = DONE
        jobs = dice.preparations(round(theme.DIE_SIZE * scale_for(size)))
        jobs += [self._app.window.prepare_to_fade, cache.return_free_memory]
        self._app.chores.replace("size", jobs)

    def _compose(self, size: Size) -> Canvas:
        app, canvas = self._app, Canvas(size)
        bar, below = canvas.area.cut_top(theme.BAR_HEIGHT)
        content = below.middle(*theme.LARGEST_CONTENT).inset(theme.MARGIN, theme.GAP)
        canvas.backdrop()
        for scene in app.scenes.visible:
            if scene.is_dialog:
                canvas.veil(below)
            if scene is app.scenes.top:
                canvas.states = app.input.pointer.states()
            scene.clock.reduced, scene.clock.moving = app.reduced_motion, False
            scene.draw(canvas, content)
        draw_top_bar(canvas, bar, app)
        app.input.arrange(canvas)
        if focused := app.input.focused:
            _draw_focus_ring(canvas, focused)
        return canvas

    def _cross_fade(self) -> float:
        """How far the change from the last screen has come."""
        app, clock = self._app, self._fade_clock
        clock.now, clock.reduced = app.now, app.reduced_motion
        screen = app.scenes.visible[0]
        if self._screen not in (screen, None) and not clock.reduced:
            app.window.begin_fade()
            self._fade = clock.tween(CROSS_FADE_SECONDS)
        self._screen = screen
        return ease_out(clock.progress(self._fade))


def _draw_focus_ring(canvas: Canvas, control: Control) -> None:
    for index, skin in enumerate(theme.FOCUS_RING):
        gap = control.ring_gap + 1 - index
        canvas.panel(control.area.inset(-gap), skin._replace(radius=control.radius + gap))
