"""The drawings in assets/art/.

A drawing may have layers, which are groups that have an id and are not displayed. `currentColor`
stands for a player's colour, and the comment `flag` for their flag.
"""

import re
from functools import cache

from pygame import Surface

from dicegames.resources import ASSETS
from dicegames.ui.render.cache import cached
from dicegames.ui.render.shapes import svg
from dicegames.ui.render.theme import Colour

_PARTS = re.compile(r'viewBox="0 0 (\d+) (\d+)"[^>]*>(.*)</svg>', re.DOTALL)


@cache
def _read(name: str) -> tuple[int, int, str]:
    parts = _PARTS.search((ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8"))
    assert parts, f"{name}.svg needs a viewBox"
    return int(parts[1]), int(parts[2]), parts[3]


def size(name: str) -> tuple[int, int]:
    """As it was drawn, in design units."""
    return _read(name)[:2]


@cached
def drawing(name: str, width: int, layers: tuple[str, ...], colour: Colour) -> Surface:
    across, down, body = _read(name)
    if "<!-- flag -->" in body:
        body = body.replace("<!-- flag -->", _read("flag")[2])
    for layer in layers:
        body = body.replace(f'id="{layer}" display="none"', "")
    pixels = (width, max(1, round(width * down / across)))
    return svg(body.replace("currentColor", colour), pixels, (across, down))
