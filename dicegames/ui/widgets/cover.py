"""A tray with a roll on it, which stands for a game."""

from dicegames.rules.dice import Dice
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap

# How the dice lie: the angle of each, and how far down the felt it is.
_SCATTER = ((10, 0.44), (-6, 0.55), (3, 0.42), (-13, 0.56), (8, 0.45))
_DIE_IN_ITS_LANE = 0.75


def draw_cover(canvas: Canvas, area: Area, dice: Dice) -> None:
    lanes = canvas.tray(area).inset(Gap.LARGE, 0).columns(len(_SCATTER))
    for face, (angle, down), lane in zip(dice, _SCATTER, lanes, strict=True):
        canvas.die(
            face,
            lane.at(0.5, down),
            min(lane.w, lane.h * _DIE_IN_ITS_LANE) * _DIE_IN_ITS_LANE,
            angle,
        )
