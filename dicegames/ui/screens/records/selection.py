"""Whose statistics are shown, and of which kind of game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from dicegames.i18n import _, ngettext
from dicegames.match import Player
from dicegames.storage import roster
from dicegames.storage.background import BackgroundStore
from dicegames.storage.statistics import Statistics, statistics
from dicegames.storage.store import Store
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Colour, Gap
from dicegames.ui.table.view import GameView, Views, board_id
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import Position, line_or_two, options, stepper
from dicegames.ui.widgets.chart import line_chart
from dicegames.ui.widgets.sailors import Flags


class Shown(NamedTuple):
    people: list[Player]
    person: int
    kind: str
    view: GameView[Any]
    found: Statistics


class Selection:
    def __init__(self, scene: Scene, store: BackgroundStore, views: Views) -> None:
        self._scene, self._store = scene, store
        # What is ranked apart is counted apart.
        self._kinds = {
            board_id(view, variant): (view, variant)
            for view in views.values()
            for variant in view.boards
        }
        self._shown: Shown | None = None

    @property
    def flags(self) -> Flags:
        return self._store.flags

    def load(self) -> None:
        shown = self._shown
        self._load(shown.person if shown else 0, [shown.kind] if shown else list(self._kinds))

    def _load(self, person: int, kinds: Sequence[str]) -> None:
        """Show a person, at the first of these kinds of game that they have played."""

        def read(store: Store) -> Shown | None:
            people = [each.player for each in store.read(roster.everyone) if each.past_games]
            if not people:
                return None
            index, tried = min(person, len(people) - 1), []
            for kind in kinds:
                view, variant = self._kinds[kind]
                found = store.read(statistics, people[index], view.game, variant)
                tried.append(Shown(people, index, kind, view, found))
                if found.games:
                    return tried[-1]
            return max(tried, key=lambda shown: shown.found.unfinished)

        self._scene.load(self._store, read, self._show)

    def _show(self, shown: Shown | None) -> None:
        self._shown = shown

    def draw(
        self, canvas: Canvas, area: Area, draw_found: Callable[[Canvas, Area, Shown], None]
    ) -> None:
        if not (shown := self._shown):
            _draw_nothing(canvas, area, _("Finish a game, and your statistics will appear here."))
            return
        top, rest = area.cut_top(line_or_two(canvas), Gap.LARGE)
        self._draw_choices(canvas, top, shown)
        if shown.found.games:
            draw_found(canvas, rest, shown)
        else:
            note = _("No finished games of this kind yet.")
            _draw_nothing(canvas, rest, words.sentences(note, _unfinished_note(shown.found)))

    def _draw_choices(self, canvas: Canvas, area: Area, shown: Shown) -> None:
        kinds, person = (
            area.rows(2, Gap.MEDIUM) if canvas.is_upright else area.columns([5, 2], Gap.HUGE)
        )
        names = {kind: view.full_title(variant) for kind, (view, variant) in self._kinds.items()}
        options(canvas, kinds, "kind", names, shown.kind, lambda k: self._load(shown.person, [k]))
        name = words.player_name(shown.people[shown.person])
        position, preferred = Position(name, shown.person, len(shown.people)), [shown.kind, *names]
        stepper(canvas, person, "person", position, lambda index: self._load(index, preferred))


def draw_trend(canvas: Canvas, area: Area, shown: Shown, figure: str, colour: Colour) -> None:
    if points := [point for point in shown.found.history if figure in point.figures]:
        dates = {end: words.date(points[end].played_at) for end in (0, len(points) - 1)}
        line_chart(canvas, area, [point.figures[figure] for point in points], dates, colour)


def _unfinished_note(found: Statistics) -> str:
    count = found.unfinished
    note = ngettext("{count} was left unfinished.", "{count} were left unfinished.", count)
    return note if count else ""


def _draw_nothing(canvas: Canvas, area: Area, note: str) -> None:
    canvas.panel(area, theme.CARD)
    canvas.paragraph(note, area.inset(Gap.HUGE), theme.READING.inked(theme.MIST), CENTRE, CENTRE)
