"""The bar at the top of every screen."""

from functools import partial
from typing import TYPE_CHECKING

from dicegames import i18n
from dicegames.i18n import _
from dicegames.ui import routes, theme
from dicegames.ui.canvas import CENTRE, Canvas
from dicegames.ui.control import Action, Control
from dicegames.ui.layout import Area
from dicegames.ui.widgets.buttons import face_of
from dicegames.ui.widgets.inline import Icons, KeyCap, Piece, Words, natural_width, row

if TYPE_CHECKING:
    from dicegames.ui.app import App

_GAP = 6


def draw_top_bar(canvas: Canvas, bar: Area, app: "App") -> None:
    canvas.fill(bar, theme.BAR)
    rest = bar.inset(20, 8)
    screen = app.scenes.visible[0]

    def pill(name: str, area: Area, pieces: list[Piece], action: Action, key: str) -> None:
        # A dialog keeps the focus to itself, but the mouse and the keys still reach the bar.
        control = Control(
            name,
            area,
            action,
            (key,),
            tab_stop=app.scenes.top is screen,
            anytime=True,
            radius=area.h / 2,
            ring_gap=4,
        )
        row(canvas, face_of(control, canvas.control(control, theme.PILL)), pieces, CENTRE, _GAP)

    def width(pieces: list[Piece]) -> float:
        return natural_width(canvas, pieces, _GAP) + 28

    def leave() -> None:
        app.scenes.close_to(screen)
        screen.leave()

    if depth := app.scenes.stack.index(screen):
        pieces = [*_labelled("back", _("Menu") if depth == 1 else _("Back")), KeyCap("esc")]
        area, rest = rest.cut_left(width(pieces), 14)
        pill("back", area, pieces, leave, "esc")

    switches = _switches(app)
    widths = [width(pieces) for _name, pieces, _action, _key in switches]
    group, rest = rest.cut_right(sum(widths) + theme.TIGHT * (len(widths) - 1), theme.GAP)
    for switch, area in zip(switches, group.columns(widths, theme.TIGHT), strict=True):
        pill(switch[0], area, *switch[1:])

    titles: list[Piece] = [Words(screen.title(), theme.Type(23, bold=True))]
    if subtitle := screen.subtitle():
        titles.append(Words(subtitle, theme.QUIET, is_name=True))
    if not app.store.saving:
        warning = Words(_("Not saving"), theme.STRONG.inked(theme.CORAL))
        titles += [Icons(["warning"], theme.CORAL), warning]
    row(canvas, rest, titles, gap=12)


def _labelled(icon: str, label: str) -> list[Piece]:
    return [Icons([icon], theme.CREAM, 18), Words(label, theme.PILL.type)]


def _switches(app: "App") -> list[tuple[str, list[Piece], Action, str]]:
    if app.audio.missing:
        sound = _labelled("mute", _("No audio device"))
    elif app.settings.sound:
        sound = _labelled("sound", _("Sound on"))
    else:
        sound = _labelled("mute", _("Sound off"))
    if app.reduced_motion:
        motion = _labelled("still", _("Reduced motion"))
    else:
        motion = _labelled("motion", _("Full motion"))
    language = [
        *_labelled("globe", i18n.own_name(i18n.language())),
        Icons(["down"], theme.CREAM, 14),
    ]
    keys: list[Piece] = [Icons(["keys"], theme.CREAM), KeyCap("f1")]
    return [
        ("keys", keys, partial(routes.key_list, app), "f1"),
        ("sound", sound, partial(app.set_sound, not app.settings.sound), "f2"),
        ("motion", motion, app.toggle_motion, "f3"),
        ("language", language, partial(routes.languages, app), "f4"),
    ]
