"""Where Tab and the arrow keys take the focus."""

from dicegames.ui.render.control import Control

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
KEYS = ("tab", "shift+tab", *DIRECTIONS)


def step(controls: list[Control], current: Control, key: str, *, has_tab: bool = True) -> Control:
    """The control that a key leads to from the current one.

    A gamepad has neither Tab nor a key for each die, so its arrows reach more, and leave a group.
    """
    stops = [c for c in controls if c is current or is_a_stop(c, has_tab=has_tab)]
    if key in DIRECTIONS:
        group = [control for control in stops if control.group == current.group]
        is_a_column = len({control.area.x for control in group}) == 1
        if not current.group or not (has_tab or is_a_column == (key in ("up", "down"))):
            others = [c for c in stops if not current.group or c.group != current.group]
            return _nearest(others, current, DIRECTIONS[key])
        stops = group
    offset = 1 if key in ("tab", "right", "down") else -1
    return stops[(stops.index(current) + offset) % len(stops)]


def is_a_stop(control: Control, *, has_tab: bool) -> bool:
    return control.enabled and (control.tab_stop or (bool(control.group) and not has_tab))


def _nearest(stops: list[Control], current: Control, direction: tuple[int, int]) -> Control:
    here = current.area

    def ahead(control: Control) -> float:
        """The gap between the two controls, in the direction of travel."""
        there = control.area
        gaps = {
            (-1, 0): here.x - there.right,
            (1, 0): there.x - here.right,
            (0, -1): here.y - there.bottom,
            (0, 1): there.y - here.bottom,
        }
        return gaps[direction]

    def distance(control: Control) -> float:
        there = control.area
        if direction[0]:
            aside = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
        else:
            aside = max(0, there.x - here.right + 1, here.x - there.right + 1)
        # Anything in line comes before anything off to the side.
        return ahead(control) + (1000 + 3 * aside if aside else 0)

    return min((stop for stop in stops if ahead(stop) > -1), key=distance, default=current)
