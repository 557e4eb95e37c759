"""The menu: a card for each game."""

from dataclasses import replace
from functools import partial
from typing import Any

from dicegames.i18n import _
from dicegames.match import GAMES
from dicegames.rules.game import Game
from dicegames.ui import routes, theme, words
from dicegames.ui.canvas import RIGHT, Canvas
from dicegames.ui.control import Action, Control
from dicegames.ui.games import describe
from dicegames.ui.layout import Area
from dicegames.ui.scene import Scene
from dicegames.ui.widgets.buttons import button, face_of, options
from dicegames.ui.widgets.inline import Icons, Piece, Words, row

# How the dice lie on a card: the angle of each, and how far down the felt it is.
_SCATTER = ((10, 0.44), (-6, 0.55), (3, 0.42), (-13, 0.56), (8, 0.45))


class Menu(Scene):
    def enter(self) -> None:
        self.unfinished = {game.id: self.app.store.unfinished(game) for game in GAMES.values()}
        # Coming back from a table, the next press should go on with that game, not replace it.
        for name, match in self.unfinished.items():
            if match and self.focus == f"start {name}":
                self.focus = f"continue {name}"

    def title(self) -> str:
        return _("Dice Games")

    def default_focus(self) -> str:
        waiting = [name for name, match in self.unfinished.items() if match]
        return f"continue {waiting[0]}" if waiting else f"start {next(iter(GAMES))}"

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, cards = area.middle(1200, 660).inset(16).cut_bottom(theme.BUTTON_HEIGHT, 22)
        for game, card in zip(GAMES.values(), cards.columns(len(GAMES), 28), strict=True):
            self._draw_card(canvas, card, game)
        links: dict[str, tuple[str, Action]] = {
            "leaderboards": (_("Leaderboards"), partial(routes.leaderboards, self.app)),
            "statistics": (_("Statistics"), partial(routes.statistics, self.app)),
            "settings": (_("Settings"), partial(routes.settings, self.app)),
            "quit": (_("Quit"), self.app.quit),
        }
        cells = footer.columns(len(links), theme.GAP)
        for (name, (label, action)), cell in zip(links.items(), cells, strict=True):
            button(canvas, Control(name, cell, action), label)

    def _draw_card(self, canvas: Canvas, card: Area, game: Game[Any]) -> None:
        canvas.panel(card, theme.CARD)
        start, rest = card.inset(24).cut_bottom(62, 18)
        players, rest = rest.cut_bottom(44, 10)
        variants, rest = rest.cut_bottom(44, 14)
        tagline, rest = rest.cut_bottom(26)
        title, cover = rest.cut_bottom(44, 14)
        about, setup = describe(game), self.app.settings.table(game)

        felt = canvas.tray(cover).inset(14, 0)
        for face, (angle, down), lane in zip(about.cover, _SCATTER, felt.columns(5), strict=True):
            canvas.die(face, lane.at(0.5, down), 70, angle)
        canvas.text(about.title(), title, theme.TITLE)
        canvas.text(about.tagline(), tagline, theme.QUIET)

        def choose(variant: str) -> None:
            self.app.set_table(game, replace(setup, variant=variant))

        labels = {variant: about.option(variant) for variant in game.variants}
        options(canvas, variants, game.id, labels, setup.variant, choose)
        self._draw_players(canvas, players, game)
        self._draw_start(canvas, start, game)

    def _draw_players(self, canvas: Canvas, area: Area, game: Game[Any]) -> None:
        control = Control(f"players {game.id}", area, partial(routes.players, self.app, game))
        face = face_of(control, canvas.control(control, theme.OPTION)).inset(6, 0)
        link = canvas.text(_("Change players"), face, theme.QUIET, RIGHT)
        names = words.dotted(
            *map(words.brief, words.seat_names(self.app.settings.table(game).players))
        )
        pieces: list[Piece] = [Icons(["person"], theme.CREAM, 18), Words(names, theme.STRONG, True)]
        row(canvas, face.cut_right(link.w, theme.GAP)[1], pieces)

    def _draw_start(self, canvas: Canvas, area: Area, game: Game[Any]) -> None:
        style = theme.PRIMARY
        if match := self.unfinished[game.id]:
            resume, area = area.columns([5, 3], 12)
            control = Control(
                f"continue {game.id}", resume, partial(routes.continue_game, self.app, game)
            )
            button(canvas, control, _("Continue"), style, note=describe(game).progress(match.state))
            style = theme.PLAIN
        start = partial(routes.new_game, self.app, game, self.app.settings.table(game))
        button(canvas, Control(f"start {game.id}", area, start), _("Start a game"), style)
