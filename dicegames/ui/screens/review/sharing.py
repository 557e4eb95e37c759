"""Copy a challenge or a day's result for a chat, and show what was copied."""

from collections.abc import Sequence
from typing import Any

import pygame

from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Match, Occasion
from dicegames.same_dice import codes
from dicegames.same_dice.challenge import Challenge
from dicegames.same_dice.comparison import has_the_dice_of_its_seed, masters_game
from dicegames.strategy.coaches import COACHES
from dicegames.strategy.review import REAL_MISTAKE, Turn, review
from dicegames.ui.engine.context import Navigator
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Skin, Width
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.dialog import Message
from dicegames.ui.widgets.text_field import CLIPBOARD_FAULT

_CLEAN, _SLIP, _MISTAKE = "🟩", "🟨", "🟥"
_COLOURS = {_CLEAN: theme.MINT, _SLIP: theme.GOLD, _MISTAKE: theme.CORAL}
_PAD = Gap.LARGE


class Copied(Message):
    must_be_read = False
    a_click_beside_closes = True

    def __init__(self, lines: Sequence[Lazy], advice: Lazy) -> None:
        try:
            pygame.scrap.put_text("\n".join(map(str, lines)))
        except pygame.error:
            super().__init__(CLIPBOARD_FAULT, advice)
        else:
            super().__init__(lazy("Copied"), advice)
        self._copied = lines

    @property
    def _lines(self) -> list[str]:
        return list(map(str, self._copied))

    def _heights(self, canvas: Canvas, width: float) -> list[float]:
        room = width - 2 * _PAD
        return [
            max(Height.HEADING, canvas.height(line, theme.BODY, room) + Gap.TINY)
            for line in self._lines
        ]

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        width, height = super().body_size(canvas)
        return width, height + sum(self._heights(canvas, Width.DIALOG)) + 3 * _PAD

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        heights = self._heights(canvas, area.w)
        shown, rest = area.cut_top(sum(heights) + 2 * _PAD, _PAD)
        canvas.panel(shown, theme.FIELD.normal)
        for line, cell in zip(self._lines, shown.inset(_PAD).rows(heights), strict=True):
            if line[0] not in _COLOURS:
                canvas.paragraph(line, cell, theme.BODY, LEFT, CENTRE)
                continue
            strip = cell.middle(cell.w, Height.LINE)._replace(
                w=len(line) * (Height.LINE + Gap.TINY)
            )
            for square, place in zip(line, strip.columns(len(line), Gap.TINY), strict=True):
                canvas.panel(place, Skin(_COLOURS[square], radius=Gap.TINY))
        super().draw_body(canvas, rest)


def copy_challenge(navigator: Navigator, view: GameView[Any], match: Match[Any], seat: int) -> None:
    challenge = Challenge.of(match, seat)
    if not (challenge and has_the_dice_of_its_seed(match)):
        title = lazy("This game cannot be sent")
        navigator.tell(
            title, lazy("Its dice did not come from a seed that a friend could be given.")
        )
        return
    advice = lazy("Paste it into any chat. Your friend enters it under “Challenge a friend”.")
    navigator.open(
        Copied([Lazy(_invitation, view, match, seat), Lazy(codes.write, challenge)], advice)
    )


def _invitation(view: GameView[Any], match: Match[Any], seat: int) -> str:
    hints = _("with hints") if seat in match.hinted else ""
    score = words.dotted(view.score_text(match.state.scores[seat]), hints)
    if match.occasion is Occasion.CHALLENGE:
        return _("Dice Games: I scored {score} with the same dice. Here is my game:", score=score)
    return _(
        "Dice Games ({variant}): I scored {score}. Play the same dice, with this code:",
        variant=view.variant_name(match.variant),
        score=score,
    )


def copy_day(navigator: Navigator, view: GameView[Any], match: Match[Any]) -> None:
    """The squares tell of the choices alone, so they give no roll away."""
    squares = "".join(map(_square, review(COACHES[match.game.id], match).turns))
    title = Lazy(lambda: words.dotted(_("Dice Games"), words.occasion(match)))
    lines = [title, Lazy(_totals_of_the_day, view, match), Lazy(str, squares)]
    advice = lazy(
        "Paste it into any chat. Each square is a turn: green for the best choices, yellow for a "
        "slip and red for a mistake. It gives no roll away."
    )
    navigator.open(Copied(lines, advice))


def _totals_of_the_day(view: GameView[Any], match: Match[Any]) -> str:
    return words.dotted(
        view.score_text(match.state.scores[0]),
        _("Master: {score}", score=masters_game(match.seed).state.scores[0]),
        _("with hints") if match.hinted else "",
        _("played later") if match.occasion is Occasion.LATE else "",
    )


def _square(turn: Turn[Any]) -> str:
    if any(made.cost >= REAL_MISTAKE for made in turn.decisions):
        return _MISTAKE
    return _SLIP if any(made.is_mistake for made in turn.decisions) else _CLEAN
