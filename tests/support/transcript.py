"""A screen as text: each card, sheet or tray from top to bottom, and then the controls."""

from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from tests.support.driver import Driver

_SAME_ROW = 10
"""How far apart, in design units, the middles of two things in one row may be."""
_APART = 24
"""A gap this wide parts two cells of a row."""


def transcript(game: Driver) -> str:
    canvas = game.canvas
    things = [(text.words.replace("\n", " "), text.block.area) for text in canvas.texts]
    regions: dict[Area, list[tuple[str, Area]]] = {}
    for words, area in [*things, *canvas.symbols]:
        around = (region for region in reversed(canvas.regions) if region.contains(area.centre))
        regions.setdefault(next(around, canvas.area), []).append((words, area))
    lines = []
    for region in sorted(regions, key=lambda region: (round(region.y), region.x)):
        lines += [*map(_join, _rows(regions[region])), ""]
    controls = [_describe(c, c.id == game.scene.focus) for c in game.controls.values()]
    return "\n".join([*lines, "Controls", *controls, ""])


def _rows(things: list[tuple[str, Area]]) -> list[list[tuple[str, Area]]]:
    rows: list[list[tuple[str, Area]]] = []
    for words, area in sorted(things, key=lambda thing: thing[1].centre[1]):
        if not rows or area.centre[1] - rows[-1][0][1].centre[1] > _SAME_ROW:
            rows.append([])
        rows[-1].append((words, area))
    return [sorted(row, key=lambda thing: thing[1].x) for row in rows]


def _join(row: list[tuple[str, Area]]) -> str:
    line, edge = "", None
    for words, area in row:
        if words:
            line += ("" if edge is None else " | " if area.x - edge > _APART else " ") + words
            edge = area.right
    return line


def _describe(control: Control, focused: bool) -> str:
    states = {
        "checked": control.checked,
        "disabled": not control.enabled,
        "advised": control.advised,
        "focused": focused,
    }
    parts = [f"  {control.role} “{control.name}”"]
    parts += [f"= {control.value}"] if control.value else []
    parts += [f"[{' '.join(control.keys)}]"] if control.keys else []
    return " ".join([*parts, *(f"({state})" for state, on in states.items() if on)])
