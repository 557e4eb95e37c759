"""One position after another: a person's own mistakes that are due, or else instructive ones."""

import time
from random import Random
from typing import NamedTuple

from dicegames.i18n import _, ngettext
from dicegames.match import Match, Player
from dicegames.rules.game import State
from dicegames.storage import mistakes
from dicegames.storage.mistakes import Mistake
from dicegames.storage.store import Store
from dicegames.strategy.puzzles import deal
from dicegames.strategy.review import Decision, decision_at
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap
from dicegames.ui.screens.practice.puzzle import Puzzle
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button


class Dealt[S: State](NamedTuple):
    match: Match[S]
    move: int
    own: Mistake | None


class Drill[S: State](Puzzle[S]):
    def __init__(self, context: Context, view: GameView[S], person: Player) -> None:
        super().__init__(context, view)
        self._person, self._chance = person, Random()
        self._unnoted: set[tuple[str, int]] = set()
        """Those whose answers the disk refused to note, and which would else come again at once."""
        self._own: Mistake | None = None
        self._next()

    def _next(self) -> None:
        self.load(self.context.store, self._read_next, self._show)

    def _read_next(self, store: Store) -> Dealt[S]:
        game, limit = self.view.game, len(self._unnoted) + mistakes.SPARE
        for own in store.read(mistakes.due, self._person, game, time.time(), limit):
            match = None if (own.match_id, own.move) in self._unnoted else store.load(own.match_id)
            if match and own.move < len(match.moves) and decision_at(self._coach, match, own.move):
                return Dealt(match, own.move, own)
        match = deal(game, self._coach, self._chance)
        return Dealt(match, len(match.moves), None)

    def _show(self, dealt: Dealt[S]) -> None:
        self.set(dealt.match, dealt.move)
        self._own = dealt.own
        self.came_unasked = True  # A second press of Next must not answer it unseen.

    def subtitle(self) -> str:
        if self.is_loading:
            return ""
        if self._own:
            return _("A mistake from {date}", date=words.date(self._own.played_at))
        return _("An instructive position")

    def answered(self, answer: Decision[S]) -> None:
        if own := self._own:
            is_right, now = not answer.is_mistake, time.time()

            def note(store: Store) -> None:
                if not store.database.write(mistakes.note_answer, own, is_right, now):
                    self._unnoted.add((own.match_id, own.move))

            self.context.store.ask(note)

    def _when_it_returns(self) -> str:
        if not (self._own and self.answer):
            return ""
        if self.answer.is_mistake:
            return _("It will come back soon.")
        if (days := mistakes.days_of_rest(self._own.streak + 1)) is None:
            return _("You have learnt this one.")
        return ngettext(
            "It will come back in {count} day.", "It will come back in {count} days.", days
        )

    def draw_ways_on(self, canvas: Canvas, area: Area) -> None:
        note, right = area.columns(2, Gap.MEDIUM)
        canvas.paragraph(self._when_it_returns(), note, theme.QUIET, LEFT, CENTRE)
        button(canvas, Control("next", _("Next position"), right, self._next), theme.CONFIRM)
