"""The bar at the top of every screen."""

from functools import partial
from typing import NamedTuple

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import SceneManager
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize
from dicegames.ui.widgets.buttons import button_face
from dicegames.ui.widgets.inline import Icons, KeyCap, Piece, Words, natural_width, row


class Pill(NamedTuple):
    id: str
    name: str
    value: str
    pieces: list[Piece]
    action: Action
    key: str

    def width(self, canvas: Canvas) -> float:
        return max(Height.ROW, natural_width(canvas, self.pieces) + Gap.HUGE)

    def draw(self, canvas: Canvas, area: Area, *, tab_stop: bool) -> None:
        control = Control(
            self.id,
            self.name,
            area,
            self.action,
            (self.key,),
            value=self.value,
            anytime=True,
            tab_stop=tab_stop,
            radius=area.h / 2,
            ring_gap=Gap.TINY,
        )
        row(canvas, button_face(canvas, control, theme.PILL), self.pieces, CENTRE)


def draw_top_bar(context: Context, scenes: SceneManager, canvas: Canvas, bar: Area) -> None:
    rest, screen = bar.inset(Gap.HUGE, Gap.SMALL), scenes.visible[0]
    if screen.has_title_in_the_bar:
        canvas.fill(bar, theme.BAR)
    # A dialog keeps the focus to itself, but the mouse and the keys still reach the bar.
    tab_stop = scenes.top is screen

    if depth := scenes.stack.index(screen):
        name = _("Menu") if depth == 1 else _("Back")
        back = Pill("back", name, "", [*_label("back", name), KeyCap("esc")], screen.leave, "esc")
        area, rest = rest.cut_left(back.width(canvas), Gap.MEDIUM)
        back.draw(canvas, area, tab_stop=tab_stop)

    switches = _switches(context)
    if canvas.is_upright:
        switches = [switch._replace(pieces=switch.pieces[:1]) for switch in switches]
    widths = [switch.width(canvas) for switch in switches]
    group, rest = rest.cut_right(sum(widths) + Gap.SMALL * (len(widths) - 1), Gap.MEDIUM)
    for switch, area in zip(switches, group.columns(widths, Gap.SMALL), strict=True):
        switch.draw(canvas, area, tab_stop=tab_stop)

    title: list[Piece] = [Words(screen.title(), theme.SMALL_HEADING)] * screen.has_title_in_the_bar
    details: list[Piece] = []
    if subtitle := screen.subtitle():
        details.append(Words(subtitle, theme.QUIET, elide=True))
    if not context.store.saving:
        warning = Words(_("Not saving"), theme.STRONG.inked(theme.CORAL))
        details += [Icons(["warning"], theme.CORAL), warning]
    if canvas.is_upright and title and details:
        for line, pieces in zip(rest.inset(0, -Gap.TINY).rows(2), (title, details), strict=True):
            row(canvas, line, pieces, gap=Gap.MEDIUM)
    else:
        row(canvas, rest, title + details, gap=Gap.MEDIUM)


def _label(icon: str, words: str) -> list[Piece]:
    return [Icons([icon], theme.CREAM, IconSize.SMALL), Words(words, theme.PILL.text)]


def _switches(context: Context) -> list[Pill]:
    preferences, navigator = context.preferences, context.navigator
    sound_on, reduced = preferences.settings.sound, preferences.reduced_motion
    if context.audio.missing:
        sound = ("mute", _("No audio device"))
    else:
        sound = ("sound", _("Sound on")) if sound_on else ("mute", _("Sound off"))
    motion = ("still", _("Reduced motion")) if reduced else ("motion", _("Full motion"))
    switch_sound = partial(preferences.change, sound=not sound_on)
    switch_motion = partial(preferences.change, reduced_motion=not reduced)
    language = i18n.own_name(i18n.language())
    chooser = [*_label("globe", language), Icons(["down"], theme.CREAM, IconSize.SMALL)]
    keys: list[Piece] = [Icons(["keys"], theme.CREAM), KeyCap("f1")]
    return [
        Pill("keys", _("Keys"), "", keys, navigator.key_list, "f1"),
        Pill("sound", _("Sound"), sound[1], _label(*sound), switch_sound, "f2"),
        Pill("motion", _("Motion"), motion[1], _label(*motion), switch_motion, "f3"),
        Pill("language", _("Language"), language, chooser, navigator.languages, "f4"),
    ]
