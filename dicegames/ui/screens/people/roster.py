"""Everyone who plays here, in any game."""

from collections.abc import Callable
from functools import partial

from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage.roster import Person
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import BadgeSize, Gap, Height, Width
from dicegames.ui.screens.people.changes import Changes, read_roster, remove_name
from dicegames.ui.screens.people.flags import FlagPicker
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.inline import Badge, Words, row
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import sailor

_PER_PAGE = 8


class Roster(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._pager = Pager(0, _PER_PAGE)

    def enter(self) -> None:
        self.load(self.context.store, read_roster, self._show)

    def _show(self, people: list[Person]) -> None:
        self._people = people
        self._changes = Changes(self.context, [person.player for person in people], self.enter)
        self._pager.set_count(len(people))

    def title(self) -> str:
        return _("Players")

    def default_focus(self) -> str:
        return "new person"

    def _pick_flag(self, person: Player) -> None:
        tables = [setup.players for setup in self.context.store.settings.tables.values()]
        theirs = max((table for table in tables if person in table), key=len, default=())
        self.context.navigator.open(FlagPicker(self.context, person, theirs))

    def draw(self, canvas: Canvas, area: Area) -> None:
        footer, sheet = area.middle(Width.SHEET, area.h).cut_bottom(Height.BUTTON, Gap.LARGE)
        body = paper.titled_paper(canvas, sheet, _("Everyone who plays here"))
        lines = paper.ruled(canvas, body, _PER_PAGE)
        for index, person in enumerate(self._people[self._pager.shown]):
            self._draw_person(canvas, lines[index].inset(paper.PADDING, 0), index, person)
        add, rest = footer.cut_left(Width.COLUMN)
        button(canvas, Control("new person", _("New person"), add, self._changes.add), icon="plus")
        self._pager.draw(canvas, rest.cut_right(Width.COLUMN)[0])

    def _draw_person(self, canvas: Canvas, line: Area, index: int, person: Person) -> None:
        tools, rest = line.cut_right(4 * (Width.NAME - Gap.MEDIUM), Gap.LARGE)
        count, label = rest.cut_right(Width.NAME - Gap.LARGE, Gap.SMALL)
        name, changes = words.player_name(person.player), self._changes
        badge = Badge(sailor(person.player, self.context.store.flags), BadgeSize.MEDIUM)
        row(canvas, label, [badge, Words(name, theme.LABEL.inked(theme.INK), elide=True)])
        canvas.text(words.games(person.past_games), count, paper.PENCIL, RIGHT)
        remove = partial(changes.remove, past_games=person.past_games)
        # "You" takes the seat of whoever is removed, so only the games can go.
        can_go = bool(person.past_games) or not words.is_you(person.player)
        actions: list[tuple[str, str, Callable[[Player], None], bool]] = [
            ("flag", _("Flag"), self._pick_flag, True),
            ("rename", _("Rename"), changes.rename, True),
            ("merge", _("Merge"), changes.merge, len(self._people) > 1),
            ("remove", remove_name(), remove, can_go),
        ]
        cells = tools.middle(tools.w, Height.ROW).columns(len(actions), Gap.SMALL)
        for (tool_id, text, change, enabled), cell in zip(actions, cells, strict=True):
            action = partial(change, person.player)
            control = Control(f"{tool_id} {index}", text, cell, action, value=name, enabled=enabled)
            paper.text_button(canvas, control, is_dangerous=tool_id == "remove")
