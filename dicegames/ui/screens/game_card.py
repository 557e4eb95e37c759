"""A game's card in the menu: the player's record, a new game's options, and the one in play."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from dicegames.i18n import _
from dicegames.match import Match
from dicegames.storage.players import person_key
from dicegames.storage.settings import TableSetup
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, button_face, options
from dicegames.ui.widgets.inline import Badge, Piece, Words, natural_width, row
from dicegames.ui.widgets.sailors import names, sailors

if TYPE_CHECKING:
    from dicegames.storage.statistics import Summary


class GameCard(NamedTuple):
    context: Context
    view: GameView[Any]
    unfinished: Match[Any] | None
    summary: Summary | None
    """The host's."""
    changed: Action

    @property
    def _setup(self) -> TableSetup:
        return self.context.store.settings.table(self.view.game)

    def draw(self, canvas: Canvas, card: Area) -> None:
        game, navigator = self.view.game, self.context.navigator
        canvas.panel(card, theme.CARD)
        main, rest = card.inset(Gap.LARGE + Gap.TINY, Gap.LARGE).cut_bottom(
            Height.MAIN_BUTTON, Gap.LARGE
        )
        title, rest = rest.cut_top(Height.ROW - Gap.TINY)
        record, rest = rest.cut_top(Height.LINE, Gap.SMALL)
        canvas.text(str(self.view.title), title, theme.TITLE)
        canvas.elided_text(self._record(), record, theme.COMPACT.inked(theme.GOLD))
        start = Control(
            f"start {game.id}",
            _("Start a game"),
            main,
            partial(navigator.new_game, game, self._setup),
            value=str(self.view.title),
        )
        if self.unfinished:
            variants, players, last = rest.rows([10, 11, 10], Gap.SMALL)
        else:
            last, variants, players = rest.rows([10, 10, 11], Gap.SMALL)
            canvas.paragraph(str(self.view.tagline), last, theme.QUIET, LEFT, CENTRE)
        self._draw_variants(canvas, variants)
        self._draw_players(canvas, players)
        if self.unfinished:
            button(canvas, start._replace(area=last), label=start.name)
            self._draw_continue(canvas, main, self.unfinished)
        else:
            button(canvas, start, theme.PRIMARY, label=start.name)

    def _record(self) -> str:
        found = self.summary
        if not found:
            return ""
        whose = words.whose(self._setup.host, 7)
        if found.best is None:
            return words.dotted(whose, _("No games yet"))
        best = _("Best: {score}", score=self.view.score_text(found.best))
        return words.dotted(whose, best, self._results(found))

    def _results(self, found: Summary) -> str:
        """Against the one opponent at the table; or else in all."""
        rivals = [each for each in self._setup.players if each != self._setup.host]
        for met in found.records if len(rivals) == 1 else ():
            if person_key(met.rival) == person_key(rivals[0]):
                name = words.short_player_name(rivals[0], 7)
                return _("{won}–{lost} against {name}", won=met.won, lost=met.lost, name=name)
        if rivals:
            return _("Won {won} of {count}", won=found.wins, count=found.games)
        return words.games(found.games)

    def _draw_variants(self, canvas: Canvas, area: Area) -> None:
        game, setup = self.view.game, self._setup

        def choose(variant: str) -> None:
            self.context.preferences.set_table(game, replace(setup, variant=variant))
            self.changed()

        labels = {variant: self.view.variant_name(variant) for variant in game.variants}
        options(canvas, area, game.id, labels, setup.variant, choose, self.view.variant_note)

    def _draw_players(self, canvas: Canvas, area: Area) -> None:
        game, seated = self.view.game, sailors(self._setup.players, self.context.store.flags)
        change = partial(self.context.navigator.players, game)
        everyone = words.dotted(*(each.short_name for each in seated))
        control = Control(f"players {game.id}", _("Change players"), area, change, value=everyone)
        face = button_face(canvas, control, theme.OPTION)
        # Translators: change who plays.
        link = canvas.text(_("Change"), face.inset(Gap.TINY, 0), theme.QUIET, RIGHT)
        room = face.cut_right(link.w, Gap.MEDIUM)[1]
        badges: list[Piece] = [Badge(each, BadgeSize.SMALL + Gap.TINY) for each in seated]
        labels = [Words(each.name, theme.STRONG, elide=True) for each in seated]
        both = [piece for pair in zip(badges, labels, strict=True) for piece in pair]
        fits = natural_width(canvas, both) <= room.w or len(seated) < 3
        row(canvas, room, both if fits else badges)

    def _draw_continue(self, canvas: Canvas, area: Area, match: Match[Any]) -> None:
        """It names its own game, which the options above have no say in."""
        view, resume = self.view, partial(self.context.navigator.continue_game, match.game)
        where = words.dotted(
            view.variant_name(match.variant) * view.ranks_totals, view.progress(match.state)
        )
        which = words.dotted(where, *names(match.players))
        control = Control(f"continue {match.game.id}", _("Continue"), area, resume, value=which)
        top, below = button_face(canvas, control, theme.PRIMARY).inset(Gap.TINY).rows([4, 3])
        canvas.text(control.name, top, theme.PRIMARY.text, CENTRE)
        canvas.elided_text(
            which, below, theme.SMALL._replace(weight="bold", colour=theme.BROWN_INK), CENTRE
        )
