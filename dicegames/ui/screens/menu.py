"""The menu: a card for each game."""

from dataclasses import replace
from functools import partial
from typing import Any

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.table.view import GameView, Views
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, button_face, options
from dicegames.ui.widgets.cover import draw_cover
from dicegames.ui.widgets.inline import Icons, Piece, Words, row


class Menu(Scene):
    def __init__(self, context: Context, views: Views) -> None:
        super().__init__()
        self.context, self._views = context, views
        self._unfinished: dict[str, Match[Any] | None] = {}

    def enter(self) -> None:
        def read(store: Store) -> dict[str, Match[Any] | None]:
            return {name: store.unfinished(view.game) for name, view in self._views.items()}

        if self._unfinished:
            self.context.store.ask(read, self._show)  # What it showed before will do meanwhile.
        else:
            self.load(self.context.store, read, self._show)

    def _show(self, unfinished: dict[str, Match[Any] | None]) -> None:
        self._unfinished = unfinished
        # Coming back from a table, the next press should go on with that game, not replace it.
        for name, match in unfinished.items():
            if match and self.focus == f"start {name}":
                self.focus = f"continue {name}"

    def title(self) -> str:
        return _("Dice Games")

    def default_focus(self) -> str:
        waiting = [name for name, match in self._unfinished.items() if match]
        return f"continue {waiting[0]}" if waiting else f"start {next(iter(self._views))}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        page = area.middle(Width.PAGE, theme.DESIGN_SIZE[1] - theme.BAR_HEIGHT).inset(Gap.LARGE)
        footer, cards = page.cut_bottom(Height.BUTTON, Gap.HUGE)
        columns = cards.columns(len(self._views), Gap.HUGE)
        for view, card in zip(self._views.values(), columns, strict=True):
            self._draw_card(canvas, card, view)
        self._draw_links(canvas, footer)

    def _draw_links(self, canvas: Canvas, area: Area) -> None:
        navigator = self.context.navigator
        links: list[tuple[str, str, Action]] = [
            ("practice", _("Practice"), navigator.practice),
            ("roster", _("Players"), navigator.roster),
            ("leaderboards", _("Leaderboards"), navigator.leaderboards),
            ("statistics", _("Statistics"), navigator.statistics),
            ("settings", _("Settings"), navigator.settings),
            ("quit", _("Quit"), navigator.quit),
        ]
        cells = area.columns(len(links), Gap.LARGE)
        for (link_id, name, action), cell in zip(links, cells, strict=True):
            button(canvas, Control(link_id, name, cell, action))

    def _draw_card(self, canvas: Canvas, card: Area, view: GameView[Any]) -> None:
        canvas.panel(card, theme.CARD)
        start, rest = card.inset(Gap.HUGE).cut_bottom(Height.MAIN_BUTTON, Gap.LARGE)
        players, rest = rest.cut_bottom(Height.ROW, Gap.SMALL)
        variants, rest = rest.cut_bottom(Height.ROW, Gap.LARGE)
        tagline, rest = rest.cut_bottom(Height.LINE)
        title, cover = rest.cut_bottom(Height.ROW, Gap.LARGE)

        draw_cover(canvas, cover, view.cover)
        canvas.text(str(view.title), title, theme.TITLE)
        canvas.text(str(view.tagline), tagline, theme.QUIET)
        self._draw_variants(canvas, variants, view)
        self._draw_players(canvas, players, view)
        self._draw_start(canvas, start, view)

    def _draw_variants(self, canvas: Canvas, area: Area, view: GameView[Any]) -> None:
        game, preferences = view.game, self.context.preferences
        setup = preferences.settings.table(game)

        def choose(variant: str) -> None:
            preferences.set_table(game, replace(setup, variant=variant))

        names = {variant: view.option_name(variant) for variant in game.variants}
        options(canvas, area, game.id, names, setup.variant, choose)

    def _draw_players(self, canvas: Canvas, area: Area, view: GameView[Any]) -> None:
        game = view.game
        names = words.dotted(*words.short_names(self.context.store.settings.table(game).players))
        change = partial(self.context.navigator.players, game)
        control = Control(f"players {game.id}", _("Change players"), area, change, value=names)
        face = button_face(canvas, control, theme.OPTION).inset(Gap.SMALL, 0)
        link = canvas.text(control.name, face, theme.QUIET, RIGHT)
        seated: list[Piece] = [
            Icons(["person"], theme.CREAM),
            Words(names, theme.STRONG, elide=True),
        ]
        row(canvas, face.cut_right(link.w, Gap.LARGE)[1], seated)

    def _draw_start(self, canvas: Canvas, area: Area, view: GameView[Any]) -> None:
        game, navigator, style = view.game, self.context.navigator, theme.PRIMARY
        if match := self._unfinished[game.id]:
            left, area = area.columns([5, 3], Gap.MEDIUM)
            resume, progress = partial(navigator.continue_game, game), view.progress(match.state)
            control = Control(f"continue {game.id}", _("Continue"), left, resume, value=progress)
            button(canvas, control, style)
            style = theme.PLAIN
        start = partial(navigator.new_game, game, self.context.store.settings.table(game))
        button(canvas, Control(f"start {game.id}", _("Start a game"), area, start), style)
