"""Compose one frame: backdrop, scene, dialogs, top bar and focus ring."""

from typing import TYPE_CHECKING

from dicegames.ui import theme
from dicegames.ui.canvas import Canvas
from dicegames.ui.control import Control
from dicegames.ui.widgets.top_bar import draw_top_bar

if TYPE_CHECKING:
    from dicegames.ui.app import App


def compose(app: "App") -> Canvas:
    canvas = Canvas(app.window.surface.size, lambda _control: "normal")
    bar, below = canvas.area.cut_top(theme.BAR_HEIGHT)
    canvas.backdrop()
    for scene in app.scenes.visible:
        if scene.is_dialog:
            canvas.fill(below, theme.VEIL)
            # What a dialog covers can be neither pressed nor read.
            canvas.controls.clear()
            canvas.writings.clear()
        if scene is app.scenes.top:
            canvas.state_of = app.input.pointer.state_of
        scene.clock.reduced = app.reduced_motion
        scene.clock.moving = False
        scene.draw(canvas, below.middle(*theme.LARGEST_CONTENT).inset(theme.MARGIN, theme.GAP))
    draw_top_bar(canvas, bar, app)
    app.input.arrange(canvas)
    if focused := app.input.focused:
        _draw_focus_ring(canvas, focused)
    return canvas


def _draw_focus_ring(canvas: Canvas, control: Control) -> None:
    for index, skin in enumerate(theme.FOCUS_RING):
        gap = control.ring_gap + 1 - index
        canvas.panel(control.area.inset(-gap), skin._replace(radius=control.radius + gap))
