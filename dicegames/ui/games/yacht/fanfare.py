"""A Yacht takes the whole window: the dice leap, fireworks go up and the player's ship sails in."""

from functools import partial
from math import ceil, pi, sin

from pygame import Vector2

from dicegames.i18n import _
from dicegames.rules.dice import DICE_COUNT
from dicegames.rules.yacht import Box
from dicegames.ui.engine.motion import Clock, Script, Tween, ease_out, overshoot, phase
from dicegames.ui.games.yacht.words import box_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.control import Action
from dicegames.ui.render.layout import Area, Point
from dicegames.ui.render.shapes import Size
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.vessel import Vessel

SECONDS = 1.8
BEAT_SECONDS = 0.15
"""Before it, in which the dice are seen to be alike."""
_HORIZON = 0.8
_LEANS = (15, 6, 0, -6, -15)
# Across and down the window, when it goes off, and how far it spreads.
_FIREWORKS = (
    (0.13, 0.27, 0, 120),
    (0.87, 0.23, 0.12, 110),
    (0.08, 0.55, 0.3, 64),
    (0.94, 0.44, 0.45, 52),
)
_STAGES, _MOMENTS = 4, 40


class Fanfare:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tween: Tween | None = None

    @property
    def is_on(self) -> bool:
        return self._tween is not None

    def preparations(self, size: Size, face: int, sailor: Sailor) -> list[Action]:
        """Draw it unseen, a moment at a time, so that its pictures are ready."""
        moments = (step / _MOMENTS for step in range(_MOMENTS))
        return [partial(_draw_moment, Canvas(size), at, face, sailor) for at in moments]

    def play(self, speed: float) -> Script:
        """It takes as long at any `speed` of the game."""
        self._tween = self._clock.tween(SECONDS * speed)
        yield self._clock.pause(SECONDS * speed)
        self._tween = None

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop(canvas.area.h * _HORIZON)

    def draw(self, canvas: Canvas, face: int, sailor: Sailor) -> None:
        canvas.speech.announce(_("{box}!", box=box_name(Box.YACHT)))
        canvas.animate(self._clock, partial(self._draw, face=face, sailor=sailor))

    def _draw(self, canvas: Canvas, face: int, sailor: Sailor) -> None:
        progress = self._clock.progress(self._tween) if self._tween else 1
        _draw_moment(canvas, progress, face, sailor)


def _draw_moment(canvas: Canvas, progress: float, face: int, sailor: Sailor) -> None:
    window = canvas.area
    colours = (theme.GOLD, sailor.flag.colour, theme.SKY, theme.CORAL)
    for (across, down, start, reach), colour in zip(_FIREWORKS, colours, strict=True):
        burst = phase(progress, start, start + 0.3)
        _draw_firework(canvas, window.at(across, down), reach, burst, colour)

    arrived = ease_out(phase(progress, 0, 0.9))
    waterline = Vector2(window.at(0.3 + 0.2 * arrived, 1)) + Vector2(0, -Gap.HUGE)
    Vessel(sailor, Width.BUTTON + Width.FIGURE, found=3).draw(canvas, waterline, is_under_way=True)

    title = Area.around(window.at(0.5, 0.21), Width.WIDE_DIALOG, theme.FANFARE.size)
    title = title.moved(0, Height.CARD * (overshoot(phase(progress, 0, 0.2)) - 1))
    words = _("{box}!", box=box_name(Box.YACHT))
    canvas.shadowed_text(words, title, theme.FANFARE, CENTRE)

    lanes = Area.around(window.at(0.5, 0.44), Width.DIALOG + Width.FIGURE, 0).columns(DICE_COUNT)
    for place, (lane, lean) in enumerate(zip(lanes, _LEANS, strict=True)):
        leap = sin(pi * phase(progress, 0.05 * place, 0.05 * place + 0.2))
        hop = sin(pi * phase(progress, 0.5 + 0.04 * place, 0.64 + 0.04 * place))
        centre = Vector2(lane.centre) + Vector2(0, lean**2 / 9 - 44 * leap - 18 * hop)
        canvas.die_halo(centre, DieSize.HUGE)
        canvas.die_face(face, centre, DieSize.HUGE, lean, 1)


def _draw_firework(canvas: Canvas, centre: Point, reach: float, burst: float, colour: str) -> None:
    if stage := ceil(ease_out(burst) * _STAGES):
        canvas.drawing("firework", centre, 2 * reach, (f"burst-{stage}",), colour)
