"""What the results and the comparison share: their layout, their cheer and the winner's banner."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.i18n import _
from dicegames.rules.dice import Dice
from dicegames.ui.engine.audio import Audio
from dicegames.ui.engine.motion import DONE, Clock, overshoot
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Colour, Gap, Height, Skin, Width
from dicegames.ui.table.banter import Remark
from dicegames.ui.table.celebration import Confetti
from dicegames.ui.table.remarks import Event
from dicegames.ui.widgets.inline import Faces, row
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.speech import Side, bubble

_LOOKS: dict[Event | None, tuple[Skin, Colour]] = {
    Event.WON: (theme.VICTORY, theme.GOLD),
    Event.LOST: (theme.DEFEAT, theme.CREAM),
    Event.DREW: (theme.DRAW, theme.MINT),
    None: (theme.CARD, theme.CREAM),
}
_LARGEST_BADGE = BadgeSize.HUGE + BadgeSize.SMALL


_SOUNDS = {Event.WON: "win", Event.LOST: "lose", Event.DREW: "draw", None: "score"}


def margin_headline(winner: Sailor, margin: int) -> str:
    if winner.is_you:
        return _("You win by {margin}!", margin=margin)
    return _("{name} wins by {margin}", name=winner.short_name, margin=margin)


def halves(canvas: Canvas, area: Area, upper_share: float = 0.53) -> tuple[Area, Area, Area, Area]:
    """Of a screen of results: who won, how it went, the main button and the other buttons."""
    if canvas.is_upright:
        main, rest = area.cut_bottom(Height.BUTTON + Gap.TINY, Gap.MEDIUM)
        others, rest = rest.cut_bottom(Height.ROW, Gap.MEDIUM)
        first, second = rest.rows([upper_share, 1 - upper_share], Gap.MEDIUM)
        return first, second, main, others
    left, right = area.columns([10, 11], Gap.LARGE)
    main, first = left.cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
    others, second = right.cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
    return first, second, main, others


class Cheer:
    """The sound, the confetti and the trophy's entrance, for a game that has only just ended."""

    def __init__(self, clock: Clock, audio: Audio, outcome: Event | None, *, fresh: bool) -> None:
        self._clock, self.confetti, self._entrance = clock, Confetti(clock), DONE
        if fresh:
            audio.play(_SOUNDS[outcome])
        if fresh and outcome is Event.WON:
            self.confetti.burst()
            self._entrance = clock.tween(0.6)

    @property
    def trophy(self) -> float:
        return self._clock.progress(self._entrance)


class Banner(NamedTuple):
    headline: str
    notes: Sequence[str]
    outcome: Event | None
    """For the people at the table."""
    winners: Sequence[Sailor]
    speaker: Sailor | None
    remark: Remark | None
    dice: Dice
    """Of the best turn, for a game that has no winner to show."""
    arrived: float
    """How far the trophy has come."""

    def draw(self, canvas: Canvas, area: Area) -> None:
        skin, ink = _LOOKS[self.outcome]
        canvas.speech.announce(self.headline, *self.notes)
        canvas.panel(area, skin)
        inside = area.inset(Gap.LARGE, Gap.SMALL)
        if inside.h < Height.CARD:
            canvas.text(self.headline, inside, theme.TITLE.inked(ink), CENTRE)
            return
        is_roomy = inside.h > 2 * Height.CARD
        top, stage = inside.cut_top(Height.MAIN_BUTTON if is_roomy else Height.ROW)
        canvas.text(
            self.headline, top, (theme.FIGURE if is_roomy else theme.TITLE).inked(ink), CENTRE
        )
        for note in reversed(self.notes):
            line, stage = stage.cut_bottom(Height.LINE)
            canvas.text(note, line, theme.BODY, CENTRE)
        if self.dice:
            row(
                canvas, stage, [Faces(self.dice, min(stage.h - Gap.SMALL, BadgeSize.LARGE))], CENTRE
            )
        else:
            self._draw_stage(canvas, stage.inset(0, Gap.TINY))

    def _draw_stage(self, canvas: Canvas, stage: Area) -> None:
        has_trophy = self.outcome is Event.WON
        count = len(self.winners) + has_trophy
        is_apart = self.speaker is not None and self.speaker not in self.winners
        room = stage.w - (Width.BUTTON if self.remark else 0)
        size = min(stage.h, _LARGEST_BADGE, room / (count + is_apart) - Gap.SMALL)
        small = min(size, max(BadgeSize.LARGE, size * 0.7))
        widths = [*[size] * count, *[small] * is_apart]
        group = sum(widths) + Gap.SMALL * (len(widths) - 1)
        said = canvas.width(str(self.remark.words), theme.STRONG) if self.remark else 0
        said = said and min(said + 2 * Gap.HUGE, stage.w - group)
        faces, speech = stage.middle(group + said, stage.h).cut_left(group)
        cells = faces.columns(widths, Gap.SMALL)
        if has_trophy:
            trophy, *cells = cells
            canvas.glow(
                cells[0].centre, min(size * 1.9, stage.h + Height.BUTTON), theme.LAMPLIGHT + "a0"
            )
            rise = Height.ROW * (1 - overshoot(self.arrived))
            canvas.drawing(
                "trophy", trophy.moved(0, rise).centre, size, opacity=min(1, 3 * self.arrived)
            )
        others = [sailor for sailor in self.winners if sailor != self.speaker]
        for sailor, cell in zip([*others, *filter(None, [self.speaker])], cells, strict=True):
            sailor.draw(canvas, cell.centre, cell.w)
        if self.remark:
            room_to_speak = speech.cut_left(Gap.LARGE)[1]
            bubble(
                canvas,
                str(self.remark.words),
                room_to_speak,
                cells[-1].centre,
                Side.LEFT,
                speaker=self.speaker.name if self.speaker else "",
            )
