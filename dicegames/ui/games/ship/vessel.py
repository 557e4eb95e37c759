"""The little ship, which gains its sail, captain and crew, takes on cargo and sails off."""

from math import ceil, sin

from pygame import Surface

from dicegames.ui.engine.motion import ease_out, phase
from dicegames.ui.render.cache import cached
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.shapes import svg

# Every part is drawn on the same sheet, so that the parts fit together when stacked.
_SHEET = (200, 170)
_SIZE = 216

_HULL = """
<path d="M104 14v112" stroke="#8a5a33" stroke-width="4"/>
<path d="M160 122l30-12" stroke="#8a5a33" stroke-width="3"/>
<path d="M16 112h34l4 12h92l26-5c-4 20-16 34-34 36H46c-16-6-27-22-30-43z" fill="#7a4826"/>
<path d="M22 132c40 6 100 6 143 2" stroke="#5c3419" stroke-width="2" fill="none"/>
<path d="M16 112h34l4 12h92l26-5" stroke="#e2b65a" stroke-width="3" fill="none"/>
<g fill="#2a1a05" stroke="#e2b65a" stroke-width="1.5">
<circle cx="68" cy="141" r="3.5"/><circle cx="96" cy="142" r="3.5"/>
<circle cx="124" cy="141" r="3.5"/></g>"""
_SAIL = """
<path d="M99 24C72 40 58 66 54 92c14-5 30-5 45-2z" fill="#f5ecd7"/>
<path d="M99 24C86 44 80 66 80 88l19 2z" fill="#e3d6b6"/>
<path d="M109 24c30 16 52 40 62 66-20-6-42-4-62 2 7-22 7-46 0-68z" fill="#fffaf0"/>
<path d="M113 56c16-2 28-2 40 2l6 10c-16-4-30-3-45-1z" fill="#c8453a"/>
<path d="M106 6l26 6-26 7z" fill="#f8d273"/>"""
_CAPTAIN = """
<path d="M24 111c0-20 18-20 18 0z" fill="#2d5f9a"/>
<path d="M33 99v10" stroke="#f8d273" stroke-width="2"/>
<circle cx="33" cy="90" r="7" fill="#f0c8a0"/>
<path d="M21 87c4-13 20-13 24 0-8-3-16-3-24 0z" fill="#101d2b"/>
<circle cx="33" cy="81.5" r="1.8" fill="#f8d273"/>"""
_SAILOR = """
<g transform="translate({x} {y})"><path d="M-7 0c0-17 14-17 14 0z" fill="#fffaf0"/>
<path d="M-5-8H5M-6-4H6" stroke="#2d5f9a" stroke-width="1.6"/>
<circle cy="-17" r="5.5" fill="#e0ae82"/>
<path d="M-6-18c0-8 12-8 12 0z" fill="#c8453a"/></g>"""
_CREW = _SAILOR.format(x=134, y=123) + _SAILOR.format(x=152, y=121)
_CRATE = """
<g transform="translate({x} {y})" stroke="#6b4315" stroke-width="1.4">
<rect width="14" height="13" fill="#e0a94a"/><path d="M0 0l14 13M14 0L0 13"/></g>"""
_CRATE_SPOTS = ((57, 109), (72, 109), (87, 109), (109, 109), (64, 95), (79, 95))
_SEA = """
<path d="M2 154q12-9 24 0t25 0t25 0t24 0t25 0t25 0t24 0t24 0" fill="none" stroke="#8fd8e8"
 stroke-width="4"/>
<path d="M26 165q12-7 25 0t25 0t24 0t25 0t25 0t24 0" fill="none" stroke="#8fd8e8"
 stroke-opacity=".45" stroke-width="3"/>"""
_ROLES = (_SAIL, _CAPTAIN, _CREW)


@cached
def _part(markup: str, width: int) -> Surface:
    return svg(markup, (width, round(width * _SHEET[1] / _SHEET[0])), _SHEET)


def draw_vessel(
    canvas: Canvas, area: Area, found: int, cargo: int, growing: float, voyage: float
) -> None:
    """`growing` is how far the newest role is aboard, and `voyage` how far the ship is gone."""
    width = canvas.pixels(_SIZE)
    x, y = area.centre
    berth = (x + 56 * voyage**2, y + 3 * sin(voyage * 12) * (1 - voyage))
    opacity = 1 - phase(voyage, 0.55, 1)
    if voyage < 1:
        spots = _CRATE_SPOTS[: ceil(cargo / 2)]
        crates = "".join(_CRATE.format(x=left, y=top) for left, top in spots)
        aboard = _ROLES[: found - 1] if found and growing < 1 else _ROLES[:found]
        # Until a 6 is found, the ship is only a shadow of itself.
        faint = 1 if found else 0.4
        canvas.place(_part(_HULL + "".join(aboard) + crates, width), berth, opacity * faint)
        if len(aboard) < found:
            arriving = (berth[0], berth[1] - 18 * (1 - ease_out(growing)))
            canvas.place(_part(_ROLES[found - 1], width), arriving, growing)
    canvas.place(_part(_SEA, width), (x, y))
