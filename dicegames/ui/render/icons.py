"""Line icons on a grid of 24 by 24."""

from pygame import Surface

from dicegames.ui.render.cache import cached
from dicegames.ui.render.shapes import paint, svg
from dicegames.ui.render.theme import Colour


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


_SPEAKER = "M3 9.5h3.5l5-4.5v14l-5-4.5H3z"
_OUTLINED = {
    "arrow-down": "M12 5v14M6 13l6 6 6-6",
    "arrow-up": "M12 19V5M6 11l6-6 6 6",
    "back": "M15 5l-7 7 7 7",
    "check": "M4 13l5.5 5.5L20 6",
    "cross": "M6 6l12 12M18 6L6 18",
    "file": "M6 3h8l4 4v14H6zM14 3v4h4",
    "folder": "M3 5h6l2 3h10v11H3z",
    "fork": "M12 21v-8L5 5M12 13l7-8M4 10V4h6M20 10V4h-6",
    "forward": "M9 5l7 7-7 7",
    "globe": _circle(12, 12, 9) + "M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
    "hint": "M9 16c0-3-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4-3 7zM9.5 19h5M11 21.5h2",
    "keys": "M2 6h20v12H2zM6 10h.5M10 10h.5M14 10h.5M18 10h.2M8 14.5h8",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
    "motion": _circle(16, 12, 5.5) + "M2 8h6M2 12h5M2 16h6",
    "mute": _SPEAKER + "M16 9l6 6M22 9l-6 6",
    "plus": "M12 5v14M5 12h14",
    "ring": _circle(12, 12, 9),
    "sound": _SPEAKER + "M15 9c1.5 1.8 1.5 4.2 0 6M18 6c3.2 3.5 3.2 8.5 0 12",
    "still": _circle(12, 12, 9) + "M9.5 9v6M14.5 9v6",
    "warning": "M12 3l10 18H2zM12 10v4.5M12 17.7v.2",
}
_FILLED = {
    "dot": _circle(12, 12, 9),
    "down": "M7 10h10l-5 6z",
    "flag": "M6 21V4h13l-3 4.5 3 4.5H6",
    "tail down": "M6 7h12l-6 10z",
    "tail left": "M17 6v12L7 12z",
    "tail right": "M7 6v12l10-6z",
    "tail up": "M6 17h12L12 7z",
    "pointer": "M8 6l9 6-9 6z",
    "star": "M12 3l2.6 6 6.4.6-4.9 4.3 1.5 6.4L12 17l-5.6 3.3 1.5-6.4L3 9.6l6.4-.6z",
}


@cached
def icon(name: str, pixels: int, colour: Colour) -> Surface:
    fill = paint("fill", colour if name in _FILLED else "")
    path = _FILLED.get(name) or _OUTLINED[name]
    body = f'<path d="{path}" {fill} {paint("stroke", colour)} stroke-width="1.9"/>'
    return svg(body, (pixels, pixels), (24, 24))
