"""Ship, Captain and Crew, as the shared screens know it, and the way to its own."""

from typing import TYPE_CHECKING

from dicegames.i18n import lazy, ngettext
from dicegames.match import Match
from dicegames.rules.ship import SHIP, ShipState
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.games.ship.words import round_name
from dicegames.ui.table.view import GameView

if TYPE_CHECKING:
    from dicegames.ui.table.medals import Medals
    from dicegames.ui.table.tutor import Tutor


class ShipView(GameView[ShipState]):
    game = SHIP
    title = lazy("Ship, Captain and Crew")
    tagline = lazy("Find a 6, a 5 and a 4, then gamble on your cargo.")
    cover = (6, 5, 4, 6, 3)
    keys = {
        "space enter r": lazy("Roll"),
        "k": lazy("Keep cargo"),
        "enter e": lazy("End a decided match"),
        "h": lazy("Hint"),
        "d": lazy("Do what the hint says"),
        "g": lazy("Rules"),
    }
    ranks_totals = False
    trends = {"total": lazy("Rounds won, latest matches")}
    mistake_names = {
        "keep": lazy("Keeping too small a cargo"),
        "roll": lazy("Rolling away a good cargo"),
    }
    has_lesson = True

    def variant_name(self, variant: str) -> str:
        return ngettext("{count} round", "{count} rounds", int(variant))

    def progress(self, state: ShipState) -> str:
        return round_name(state, len(state.rounds) - 1)

    def score_text(self, score: int) -> str:
        return ngettext("{count} round won", "{count} rounds won", score)

    def table(self, context: Context, match: Match[ShipState]) -> Scene:
        from dicegames.ui.games.ship.table import ShipTable

        return ShipTable(context, self, match)

    def medals(self) -> Medals:
        from dicegames.ui.games.ship.medals import MEDALS

        return MEDALS

    def lesson(self, context: Context) -> Scene:
        from dicegames.ui.games.ship import lesson
        from dicegames.ui.games.ship.table import ShipTable
        from dicegames.ui.table.lesson import Lesson

        table = ShipTable(context, self, lesson.match(), is_lesson=True)
        return Lesson(table, lesson.STEPS, lesson.THE_REST)

    def tutor(self) -> Tutor[ShipState]:
        from dicegames.ui.games.ship.tutor import ShipTutor

        return ShipTutor()
