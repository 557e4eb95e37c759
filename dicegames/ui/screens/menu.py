"""The menu: the harbour, with a card for each game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Vector2

from dicegames.i18n import _, ngettext
from dicegames.match import Match, Player
from dicegames.same_dice import daily
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import art, theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.screens.daily_card import DailyCard
from dicegames.ui.screens.game_card import GameCard
from dicegames.ui.table.view import Views
from dicegames.ui.widgets.buttons import button, button_row, line_or_two
from dicegames.ui.widgets.sailors import sailor
from dicegames.ui.widgets.vessel import Vessel

if TYPE_CHECKING:
    from dicegames.ui.screens.menu_figures import MenuFigures

_CARD_HEIGHT = 3 * Height.CARD + Height.BUTTON
_SIDE_CARDS = 2 * Height.CARD + Gap.HUGE
"""Their height when they are under the others."""
_QUAY = Height.ROW
"""From the horizon down to the cards."""
_TOWN_BELOW_THE_HORIZON = 34
_DICE_OF_THE_TITLE = ((6, 15, Vector2(-138, 0)), (5, -10, Vector2(-60, 8)))


class Menu(Scene):
    has_title_in_the_bar = False

    def __init__(
        self, context: Context, views: Views, read_figures: Callable[[Store], MenuFigures]
    ) -> None:
        super().__init__()
        self.context, self._views = context, views
        self._unfinished: dict[str, Match[Any] | None] = {}
        self._read_figures = read_figures
        self._figures: MenuFigures | None = None
        self._today = daily.today()

    def update(self, seconds: float) -> bool:
        was, self._today = self._today, daily.today()
        return super().update(seconds) or was != self._today

    def enter(self) -> None:
        def read(store: Store) -> dict[str, Match[Any] | None]:
            return {name: store.unfinished(view.game) for name, view in self._views.items()}

        if self._unfinished:
            self.context.store.ask(read, self._show)  # What it showed before will do meanwhile.
        else:
            self.load(self.context.store, read, self._show)
        self.figures_changed()

    def _show(self, unfinished: dict[str, Match[Any] | None]) -> None:
        self._unfinished = unfinished
        # Coming back from a table, the next press should go on with that game, not replace it.
        for name, match in unfinished.items():
            if match and self.focus == f"start {name}":
                self.focus = f"continue {name}"

    def figures_changed(self) -> None:
        """A long history takes a while to sum up, so the first frame does not wait for this."""

        def show(figures: MenuFigures) -> None:
            self._figures = figures

        def ask() -> None:
            if self.manager.visible[0] is self:
                self.context.store.ask(self._read_figures, show)

        self.context.idle_jobs.replace("menu", [ask])

    @property
    def _host(self) -> Player:
        return self.context.store.settings.table(next(iter(self._views.values())).game).host

    def title(self) -> str:
        return _("Dice Games")

    def default_focus(self) -> str:
        waiting = [name for name, match in self._unfinished.items() if match]
        return f"continue {waiting[0]}" if waiting else f"start {next(iter(self._views))}"

    def _split(self, canvas: Canvas, area: Area) -> tuple[Area, Area, Area]:
        """The view of the harbour, the cards and the footer."""
        page = area.middle(Width.PAGE + Gap.LARGE, area.h)
        footer, rest = page.cut_bottom(line_or_two(canvas), Gap.LARGE)
        cards, view = rest.cut_bottom(_CARD_HEIGHT + _SIDE_CARDS * canvas.is_upright, _QUAY)
        return view, cards, footer

    def draw_backdrop(self, canvas: Canvas, area: Area) -> None:
        view = self._split(canvas, area)[0]
        canvas.backdrop(view.bottom)
        width, height = art.size("town")
        canvas.drawing(
            "town", (width / 2, view.bottom + _TOWN_BELOW_THE_HORIZON - height / 2), width
        )
        ours = Vessel(sailor(self._host, self.context.store.flags), Width.BUTTON + Gap.HUGE, 3, 9)
        ours.draw(canvas, (canvas.area.w * 0.76, view.bottom + Gap.HUGE))

    def draw(self, canvas: Canvas, area: Area) -> None:
        view, cards, footer = self._split(canvas, area)
        self._draw_title(canvas, view)
        if canvas.is_upright:
            games, side = cards.cut_top(_CARD_HEIGHT, Gap.LARGE)
            columns, (today, practice) = (
                games.columns(len(self._views), Gap.LARGE),
                side.columns(2, Gap.LARGE),
            )
        else:
            *columns, side = cards.columns([*[3] * len(self._views), 2], Gap.LARGE)
            today, practice = side.rows([8, 5], Gap.LARGE)
        for (name, each), card in zip(self._views.items(), columns, strict=True):
            summary = self._figures.summaries[name] if self._figures else None
            GameCard(
                self.context, each, self._unfinished[name], summary, self.figures_changed
            ).draw(canvas, card)
        days = self._figures.days if self._figures else None
        DailyCard(self.context.navigator, self._host, self._today, days).draw(
            canvas, self._draw_side_card(canvas, today, _("Today’s dice"))
        )
        self._draw_practice(canvas, practice)
        self._draw_links(canvas, footer)

    def _draw_title(self, canvas: Canvas, view: Area) -> None:
        line = Area.around(
            (view.centre[0], view.bottom - Height.CARD - Height.ROW), view.w, Height.CARD
        )
        line = line.cut_left(view.w * 0.27)[1]._replace(w=view.w * 0.42)
        if canvas.is_upright:  # It has the sky to itself, above the ship.
            line = line.moved(view.w * 0.08, -Height.CARD)._replace(w=view.w * 0.62)
        for face, angle, offset in _DICE_OF_THE_TITLE:
            canvas.die_face(face, line.at(0, 0.4) + offset, DieSize.LARGE - Gap.SMALL, angle, 1)
        canvas.shadowed_text(self.title(), line, theme.LOGO)

    def _draw_side_card(self, canvas: Canvas, card: Area, title: str) -> Area:
        canvas.panel(card, theme.CARD)
        heading, body = card.inset(Gap.LARGE + Gap.TINY, Gap.LARGE).cut_top(
            Height.HEADING, Gap.TINY
        )
        canvas.text(title, heading, theme.HEADING)
        return body

    def _draw_practice(self, canvas: Canvas, card: Area) -> None:
        cell, above = self._draw_side_card(canvas, card, _("Practice")).cut_bottom(Height.ROW)
        if canvas.is_upright:
            canvas.paragraph(
                _("Practice never counts in rankings or statistics."), above, theme.QUIET
            )
        if due := self._figures.mistakes_due if self._figures else 0:
            name = ngettext("{count} mistake to try again", "{count} mistakes to try again", due)
        else:
            name = _("Drills and puzzles")
        start = partial(self.context.navigator.practice, self._host)
        button(canvas, Control("practice", name, cell, start))

    def _draw_links(self, canvas: Canvas, area: Area) -> None:
        navigator = self.context.navigator
        links = [
            Control("lessons", _("How to play"), area, navigator.lessons),
            Control("challenges", _("Challenge a friend"), area, navigator.challenges),
            Control("roster", _("Players"), area, navigator.roster),
            Control("records", _("Records"), area, navigator.records),
            Control("settings", _("Settings"), area, navigator.settings),
            Control("quit", _("Quit"), area, navigator.quit),
        ]
        button_row(canvas, area, links)
