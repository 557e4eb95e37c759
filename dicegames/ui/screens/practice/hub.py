"""The ways to practise each game."""

import time
from functools import partial
from typing import Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage import mistakes
from dicegames.storage.mistakes import Tally
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.people.whose import Whose
from dicegames.ui.screens.practice.drill import Drill
from dicegames.ui.table.view import GameView, Views
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.chart import Figure, figures
from dicegames.ui.widgets.cover import draw_cover


class Practice(Scene):
    def __init__(self, context: Context, views: Views, person: Player) -> None:
        super().__init__()
        self.context, self._views, self._whose = context, views, Whose(person, self.enter)

    def enter(self) -> None:
        def read(store: Store) -> dict[str, Tally]:
            person = self._whose.read(store)
            return {
                name: store.read(mistakes.tally, person, view.game, time.time())
                for name, view in self._views.items()
            }

        self.load(self.context.store, read, self._show)

    def figures_changed(self) -> None:
        self.enter()

    def _show(self, tallies: dict[str, Tally]) -> None:
        self._tallies = tallies

    def title(self) -> str:
        return _("Practice")

    def default_focus(self) -> str:
        return f"drill {next(iter(self._views))}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        page = (
            area
            if canvas.is_upright
            else area.middle(Width.PAGE, theme.DESIGN_SIZE[1] - theme.BAR_HEIGHT)
        )
        note, page = page.cut_bottom(Height.LINE, Gap.LARGE)
        cards = canvas.panes(self._whose.draw(canvas, page), len(self._views), Gap.HUGE)
        for (name, view), card in zip(self._views.items(), cards, strict=True):
            self._draw_card(canvas, card, view, self._tallies[name])
        canvas.text(_("Practice never counts in rankings or statistics."), note, theme.NOTE, CENTRE)

    def _draw_card(self, canvas: Canvas, card: Area, view: GameView[Any], tally: Tally) -> None:
        canvas.panel(card, theme.CARD)
        drill, rest = card.inset(Gap.HUGE).cut_bottom(Height.MAIN_BUTTON, Gap.MEDIUM)
        about, rest = rest.cut_bottom(Height.BUTTON, Gap.MEDIUM)
        counts, rest = rest.cut_bottom(Height.CARD, Gap.MEDIUM)
        title, cover = rest.cut_bottom(Height.ROW, Gap.LARGE)
        draw_cover(canvas, cover, view.cover)
        canvas.text(str(view.title), title, theme.TITLE)
        shown = [
            # Translators: these three count a person's past mistakes.
            Figure(_("Due now"), i18n.number(tally.due), colour=theme.GOLD),
            Figure(_("Resting"), i18n.number(tally.resting)),
            Figure(_("Learnt"), i18n.number(tally.learnt), colour=theme.MINT),
        ]
        figures(canvas, counts, shown)
        if tally.due:
            text = _("Your own mistakes, the costliest first. Each comes back until you know it.")
        else:
            text = _("No mistake of yours is due, so the drill deals instructive positions.")
        canvas.paragraph(text, about, theme.QUIET, LEFT, CENTRE)
        buttons = drill.columns(1 + view.has_set_up, Gap.MEDIUM)
        start, set_up = partial(self._drill, view), partial(self._set_up, view)
        button(
            canvas,
            Control(f"drill {view.game.id}", _("Start a drill"), buttons[0], start),
            theme.PRIMARY,
        )
        for cell in buttons[1:]:
            button(canvas, Control(f"set up {view.game.id}", _("Set up a position"), cell, set_up))

    def _drill(self, view: GameView[Any]) -> None:
        self.context.navigator.open(Drill(self.context, view, self._whose.person))

    def _set_up(self, view: GameView[Any]) -> None:
        if scene := view.set_up(self.context):
            self.context.navigator.open(scene)
