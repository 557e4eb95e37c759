"""Yacht, as the shared screens know it, and the way to its own."""

from typing import TYPE_CHECKING

from dicegames.i18n import _, lazy, ngettext
from dicegames.match import Match
from dicegames.rules.yacht import VARIANTS, YACHT, YachtState
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.table.view import GameView

if TYPE_CHECKING:
    from dicegames.ui.table.medals import Medals
    from dicegames.ui.table.tutor import Tutor


_VARIANT_NAMES = {"normal": lazy("Normal"), "hard": lazy("Hard")}
"""Any other is known by its number of boxes."""


class YachtView(GameView[YachtState]):
    game = YACHT
    title = lazy("Yacht")
    tagline = lazy("Roll, hold and choose. Make every box count.")
    cover = (5, 5, 5, 5, 5)
    keys = {
        "space r": lazy("Roll"),
        "1 2 3 4 5": lazy("Hold or release a die"),
        "tab up down": lazy("Go to a box"),
        "enter": lazy("Take that box"),
        "h": lazy("Hint"),
        "d": lazy("Do what the hint says"),
        "u ctrl+z": lazy("Undo"),
        "g": lazy("Scoring guide"),
    }
    ranks_totals = True
    trends = {"total": lazy("Totals, latest games"), "lost": lazy("Points lost by choices")}
    rates = {"bonus": lazy("Games with the bonus"), "yacht": lazy("Games with a Yacht")}
    mistake_names = {
        "bonus": lazy("Letting the bonus slip"),
        "saving": lazy("Spending a box too cheaply"),
        "score": lazy("Not playing to the score"),
        "haste": lazy("Taking a box too soon"),
        "greed": lazy("Rolling away a good hand"),
        "hold": lazy("Holding the wrong dice"),
        "box": lazy("Taking the wrong box"),
    }
    has_set_up = True
    has_lesson = True

    def variant_name(self, variant: str) -> str:
        if name := _VARIANT_NAMES.get(variant):
            return str(name)
        return ngettext("{count} box", "{count} boxes", VARIANTS[variant].turns)

    def variant_note(self, variant: str) -> str:
        if VARIANTS[variant].joker_bonus:
            return _("with jokers")
        return ngettext("{count} roll", "{count} rolls", VARIANTS[variant].rolls)

    def progress(self, state: YachtState) -> str:
        turns = state.variant.turns
        return _("Turn {turn} of {turns}", turn=min(state.round + 1, turns), turns=turns)

    def score_text(self, score: int) -> str:
        return ngettext("{count} point", "{count} points", score)

    def table(self, context: Context, match: Match[YachtState]) -> Scene:
        from dicegames.ui.games.yacht.table import YachtTable

        return YachtTable(context, self, match)

    def medals(self) -> Medals:
        from dicegames.ui.games.yacht.medals import MEDALS

        return MEDALS

    def lesson(self, context: Context) -> Scene:
        from dicegames.ui.games.yacht import lesson
        from dicegames.ui.games.yacht.table import YachtTable
        from dicegames.ui.table.lesson import Lesson

        table = YachtTable(context, self, lesson.match(), is_lesson=True)
        return Lesson(table, lesson.STEPS, lesson.THE_REST)

    def tutor(self) -> Tutor[YachtState]:
        from dicegames.ui.games.yacht.tutor import YachtTutor

        return YachtTutor()

    def set_up(self, context: Context) -> Scene:
        from dicegames.ui.games.yacht.set_up.screen import SetUp

        return SetUp(context, self)
