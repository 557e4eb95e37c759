"""Player set-up: who shares the keyboard, and which computer players join them."""

import unicodedata
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

from dicegames import i18n
from dicegames.i18n import _
from dicegames.match import Level, Player
from dicegames.rules.game import Game
from dicegames.storage.players import fold_name
from dicegames.ui import theme, words
from dicegames.ui.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.control import Control
from dicegames.ui.layout import Area
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.dialog import Dialog, Wording
from dicegames.ui.widgets.name_field import NameField

if TYPE_CHECKING:
    from dicegames.ui.app import App

_ROW = 54


@dataclass(eq=False)
class Seat:
    id: str
    player: Player
    """For a person, who sat here before any typing."""
    field: NameField

    def chosen(self) -> Player:
        if not self.player.is_person:
            return self.player
        name = " ".join(self.field.text.split())
        # A default name, kept or typed back in, stays the same player in every language.
        defaults = (Player(number=number) for number in range(1, 10))
        return next((p for p in defaults if words.player_name(p) == name), Player(name))


class PlayerSetup(Dialog):
    a_click_beside_closes = False

    def __init__(self, app: "App", game: Game[Any]) -> None:
        super().__init__(app)
        self.game = game
        self.size = (800, 262 + _ROW * game.seats[-1])
        self.problem: Wording | None = None
        self._warned = False
        self._ids = count()
        self.seats = [self._seat(player) for player in app.settings.table(game).players]

    def _seat(self, player: Player) -> Seat:
        field = NameField(partial(words.player_name, player), self._report, self._done)
        return Seat(f"seat {next(self._ids)}", player, field)

    def title(self) -> str:
        return _("Players")

    def default_focus(self) -> str:
        return "done"

    def _report(self, problem: Wording | None) -> None:
        self.problem, self._warned = problem, False

    def _add_person(self) -> None:
        taken = {seat.chosen() for seat in self.seats}
        player = next(p for p in (Player(number=n) for n in count(2)) if p not in taken)
        self.seats.append(self._seat(player))
        self.focus = self.seats[-1].id
        self._report(None)

    def _add_computer(self) -> None:
        self.seats.append(self._seat(Player(level=Level.SKILLED)))
        self._report(None)

    def _remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self._report(None)

    def _set_level(self, seat: Seat, level: Level) -> None:
        seat.player = Player(level=level)
        self._report(None)

    def _find_fault(self) -> tuple[Seat, Wording] | None:
        people = [seat for seat in self.seats if seat.player.is_person]
        for seat in people:
            # Spaces, and accents with no letter under them, make no name.
            if all(unicodedata.category(c)[0] in "ZM" for c in seat.field.text):
                return seat, lambda: _("Every person needs a name.")
        players = [seat.chosen() for seat in self.seats]
        # Default names change with the language, and must not come to clash with a typed one.
        for code in i18n.languages():
            with i18n.speaking(code):
                names = words.seat_names(players)
            folded = list(map(fold_name, names))
            for seat in reversed(people):
                index = self.seats.index(seat)
                if folded.count(folded[index]) > 1:
                    return seat, partial(_name_taken, names[index])
        return None

    def _done(self) -> None:
        if fault := self._find_fault():
            self.focus, self.problem = fault[0].id, fault[1]
            return
        players = tuple(seat.chosen() for seat in self.seats)
        self.app.set_table(self.game, replace(self.app.settings.table(self.game), players=players))
        self.leave()

    def back(self) -> None:
        """Esc keeps the changes. If they cannot be kept it says why, and then gives them up."""
        if self._warned:
            self.leave()
        else:
            self._done()
            self._warned = True

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        super().draw_heading(canvas, area)
        fewest, most = self.game.seats[0], self.game.seats[-1]
        limits = _("{fewest} to {most}, in order of play", fewest=fewest, most=most)
        canvas.text(limits, area, theme.QUIET, RIGHT)

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(theme.BUTTON_HEIGHT, 6)
        problem, rest = rest.cut_bottom(44, 6)
        adding, rest = rest.cut_bottom(46, 8)
        lines = [line.middle(line.w, 44) for line in rest.rows(self.game.seats[-1])]
        for seat, line in zip(self.seats, lines, strict=False):
            self._draw_seat(canvas, line, seat)
        for line in lines[len(self.seats) :]:
            canvas.panel(line, theme.EMPTY_SEAT)
            canvas.text(_("Empty seat"), line, theme.BODY.inked(theme.FADED), CENTRE)

        has_room = len(self.seats) + 1 in self.game.seats
        person, computer = adding.columns(2, 12)
        control = Control("add person", person, self._add_person, enabled=has_room)
        button(canvas, control, _("Add a person"), icon="plus")
        control = Control("add computer", computer, self._add_computer, enabled=has_room)
        button(canvas, control, _("Add a computer player"), icon="plus")
        if self.problem:
            icon, message = problem.cut_left(24, 8)
            canvas.icon("warning", icon.centre, 20, theme.CORAL)
            canvas.paragraph(self.problem(), message, theme.BODY.inked(theme.CORAL), LEFT, CENTRE)
        cancel, done = footer.columns(2, 12)
        button(canvas, Control("cancel", cancel, self.leave), _("Cancel"))
        button(canvas, Control("done", done, self._done, ("esc",)), _("Done"), theme.CONFIRM)

    def _draw_seat(self, canvas: Canvas, line: Area, seat: Seat) -> None:
        icon, rest = line.cut_left(32, 12)
        remove, middle = rest.cut_right(120, 12)
        player = seat.player
        canvas.icon("person" if player.is_person else "computer", icon.centre, 26, theme.MIST)
        if player.level:
            levels = {level: words.level_name(level) for level in Level}
            options(canvas, middle, seat.id, levels, player.level, partial(self._set_level, seat))
        else:
            seat.field.draw(canvas, seat.id, middle, focused=self.focus == seat.id)
        others = [other.player for other in self.seats if other is not seat]
        can_go = len(others) in self.game.seats and any(other.is_person for other in others)
        control = Control(f"remove {seat.id}", remove, partial(self._remove, seat), enabled=can_go)
        button(canvas, control, _("Remove"), theme.OPTION)


def _name_taken(name: str) -> str:
    return _("Two players cannot both be called “{name}”.", name=words.brief(name))
