"""The settings. Each takes effect at once."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.slider import Slider

_CHOICES: dict[str, Mapping[Any, Lazy]] = {
    "sound": {True: lazy("Sound on"), False: lazy("Sound off")},
    "reduced_motion": {
        None: lazy("System setting"),
        False: lazy("Full motion"),
        True: lazy("Reduced motion"),
    },
    "speed": {0.7: lazy("Relaxed"), 1.0: lazy("Standard"), 1.7: lazy("Fast")},
    "chances": {True: lazy("Shown at the table"), False: lazy("Hidden")},
    "coach": {False: lazy("Only when asked"), True: lazy("After a mistake (counts as a hint)")},
    "remarks": {True: lazy("Now and then"), False: lazy("Never")},
    "auto_roll": {
        False: lazy("I roll every time"),
        True: lazy("Roll for me until there is a choice"),
    },
    "full_screen": {False: lazy("Window"), True: lazy("Full screen")},
}


class SettingsScreen(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context, self._preferences = context, context.preferences
        self._slider = Slider(lambda: self._preferences.settings.volume, self._set_volume)

    def title(self) -> str:
        return _("Settings")

    def default_focus(self) -> str:
        return f"sound {self._preferences.settings.sound}"

    def _set_volume(self, volume: int) -> None:
        self._preferences.change(volume=volume)
        self.context.audio.play("clack")

    def draw(self, canvas: Canvas, area: Area) -> None:
        def choices(label: str, setting: str) -> tuple[str, Callable[[Canvas, Area], None]]:
            return label, partial(self._draw_choices, label, setting)

        rows: list[tuple[str, Callable[[Canvas, Area], None]]] = [
            choices(_("Sound"), "sound"),
            (_("Volume"), partial(self._slider.draw, control_id="volume", name=_("Volume"))),
            choices(_("Motion"), "reduced_motion"),
            choices(_("Game speed"), "speed"),
            choices(_("Winning chances"), "chances"),
            choices(_("Coach"), "coach"),
            choices(_("Remarks by the crew"), "remarks"),
            choices(_("Ship, Captain and Crew"), "auto_roll"),
            (_("Language"), self._draw_language),
            choices(_("Display"), "full_screen"),
            (_("Your data"), self._draw_data),
        ]
        card = (
            area
            if canvas.is_upright
            else area.middle(
                Width.SHEET + Width.FIGURE, len(rows) * (Height.ROW + Gap.HUGE + Gap.SMALL)
            )
        )
        canvas.panel(card, theme.CARD)
        lines = card.inset(Gap.HUGE, Gap.SMALL).rows(len(rows))
        for line in lines[1:]:
            canvas.rule(line, theme.GRID)
        for (label, draw_setting), line in zip(rows, lines, strict=True):
            name, setting = line.middle(line.w, Height.ROW).columns([1, 3], Gap.LARGE)
            if canvas.is_upright:
                setting, name = line.inset(0, Gap.SMALL).cut_bottom(Height.ROW)
            canvas.speech.skip(canvas.text(label, name, theme.SUBHEADING))
            draw_setting(canvas, setting)

    def _draw_choices(self, label: str, setting: str, canvas: Canvas, area: Area) -> None:
        def choose(value: object) -> None:
            self._preferences.change(**{setting: value})

        names = {value: str(name) for value, name in _CHOICES[setting].items()}
        chosen = getattr(self._preferences.settings, setting)
        options(canvas, area, setting, names, chosen, choose, belongs_to=label)

    def _draw_data(self, canvas: Canvas, area: Area) -> None:
        name, show = _("Export, import and backups"), self.context.navigator.your_data
        button(canvas, Control("your data", name, area, show), theme.OPTION, marks=["forward"])

    def _draw_language(self, canvas: Canvas, area: Area) -> None:
        code = self._preferences.chosen_language
        value = i18n.own_name(code) if code else _("System setting")
        choose = self.context.navigator.languages
        control = Control("choose language", _("Language"), area, choose, value=value)
        button(canvas, control, theme.OPTION, icon="globe", marks=["down"], label=value)
