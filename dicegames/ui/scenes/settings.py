"""The settings. Each takes effect at once."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui import routes, theme
from dicegames.ui.canvas import RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.slider import Slider

if TYPE_CHECKING:
    from dicegames.ui.app import App


class SettingsScreen(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._slider = Slider(lambda: app.settings.volume, self._set_volume)

    def title(self) -> str:
        return _("Settings")

    def default_focus(self) -> str:
        return f"sound {self.app.settings.sound}"

    def _set_volume(self, volume: int) -> None:
        self.app.change(volume=volume)
        self.app.audio.play("clack")

    def draw(self, canvas: Canvas, area: Area) -> None:
        card = area.middle(920, 520)
        canvas.panel(card, theme.CARD)
        rows: dict[str, Callable[[Canvas, Area], None]] = {
            _("Sound"): self._draw_sound,
            _("Volume"): self._draw_volume,
            _("Motion"): self._draw_motion,
            _("Game speed"): self._draw_speed,
            _("Language"): self._draw_language,
            _("Display"): self._draw_display,
        }
        lines = card.inset(32, 14).rows(len(rows))
        for (label, draw_setting), line in zip(rows.items(), lines, strict=True):
            if line != lines[0]:
                canvas.rule(line, theme.GRID)
            name, setting = line.middle(line.w, 48).cut_left(210, theme.GAP)
            canvas.text(label, name, theme.SUBHEADING)
            draw_setting(canvas, setting)

    def _draw_sound(self, canvas: Canvas, area: Area) -> None:
        labels = {True: _("Sound on"), False: _("Sound off")}
        app = self.app
        options(canvas, area, "sound", labels, app.settings.sound, app.set_sound)

    def _draw_volume(self, canvas: Canvas, area: Area) -> None:
        value, track = area.cut_right(64, theme.TIGHT)
        self._slider.draw(canvas, "volume", track)
        canvas.text(
            i18n.percent(self.app.settings.volume / 100, places=0), value, theme.LABEL, RIGHT
        )

    def _draw_motion(self, canvas: Canvas, area: Area) -> None:
        labels = {None: _("System setting"), False: _("Full motion"), True: _("Reduced motion")}
        app = self.app
        chosen = app.settings.reduced_motion
        options(canvas, area, "motion", labels, chosen, lambda on: app.change(reduced_motion=on))

    def _draw_speed(self, canvas: Canvas, area: Area) -> None:
        labels = {0.7: _("Relaxed"), 1.0: _("Standard"), 1.7: _("Fast")}
        app = self.app
        options(canvas, area, "speed", labels, app.settings.speed, lambda to: app.change(speed=to))

    def _draw_language(self, canvas: Canvas, area: Area) -> None:
        control = Control("choose language", area, lambda: routes.languages(self.app))
        name = i18n.own_name(i18n.language())
        button(canvas, control, name, theme.OPTION, icon="globe", marks=["down"])

    def _draw_display(self, canvas: Canvas, area: Area) -> None:
        labels = {False: _("Window"), True: _("Full screen")}
        app = self.app
        options(canvas, area, "display", labels, app.settings.full_screen, app.set_full_screen)
