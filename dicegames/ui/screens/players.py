"""Player set-up: who shares the keyboard, and which computer players join them."""

import unicodedata
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any

from dicegames import i18n
from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Level, Player
from dicegames.rules.game import Game
from dicegames.storage.players import fold_name
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.text import can_draw
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, options
from dicegames.ui.widgets.dialog import Dialog
from dicegames.ui.widgets.text_field import TextField

LONGEST_NAME = 24


@dataclass(eq=False)
class Seat:
    id: str
    player: Player
    """For a person, who sat here before any typing."""
    field: TextField

    def chosen(self) -> Player:
        if not self.player.is_person:
            return self.player
        name = " ".join(self.field.text.split())
        # A default name, kept or typed back in, stays the same player in every language.
        defaults = (Player(number=number) for number in range(1, 10))
        return next((p for p in defaults if words.player_name(p) == name), Player(name))


class PlayerSetup(Dialog):
    a_click_beside_closes = False

    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__()
        self.game, self._preferences = game, context.preferences
        self.problem: Lazy | None = None
        self._warned = False
        self._ids = count()
        self.seats = [
            self._seat(player) for player in self._preferences.settings.table(game).players
        ]

    def _seat(self, player: Player) -> Seat:
        field = TextField(Lazy(words.player_name, player), _check_name, self._report, self._done)
        return Seat(f"seat {next(self._ids)}", player, field)

    def title(self) -> str:
        return _("Players")

    def default_focus(self) -> str:
        return "done"

    def _report(self, problem: Lazy | None) -> None:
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

    def _find_fault(self) -> tuple[Seat, Lazy] | None:
        people = [seat for seat in self.seats if seat.player.is_person]
        for seat in people:
            # Spaces, and accents with no letter under them, make no name.
            if all(unicodedata.category(c)[0] in "ZM" for c in seat.field.text):
                return seat, lazy("Every person needs a name.")
        players = [seat.chosen() for seat in self.seats]
        # Default names change with the language, and must not come to clash with a typed one.
        for code in i18n.languages():
            with i18n.speaking(code):
                names = words.seat_names(players)
            folded = list(map(fold_name, names))
            for seat in reversed(people):
                index = self.seats.index(seat)
                if folded.count(folded[index]) > 1:
                    return seat, Lazy(_name_taken, names[index])
        return None

    def _done(self) -> None:
        if fault := self._find_fault():
            self.focus, self.problem = fault[0].id, fault[1]
            return
        players = tuple(seat.chosen() for seat in self.seats)
        setup = self._preferences.settings.table(self.game)
        self._preferences.set_table(self.game, replace(setup, players=players))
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

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG + Width.FIGURE, (self.game.seats[-1] + 3) * Height.BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(Height.BUTTON, Gap.TINY)
        problem, rest = rest.cut_bottom(Height.ROW, Gap.TINY)
        adding, rest = rest.cut_bottom(Height.ROW, Gap.SMALL)
        lines = rest.rows(self.game.seats[-1], Gap.SMALL)
        for seat, line in zip(self.seats, lines, strict=False):
            self._draw_seat(canvas, line, seat)
        for line in lines[len(self.seats) :]:
            canvas.panel(line, theme.EMPTY_SEAT)
            canvas.text(_("Empty seat"), line, theme.BODY.inked(theme.FADED), CENTRE)

        has_room = len(self.seats) + 1 in self.game.seats
        left, right = adding.columns(2, Gap.MEDIUM)
        for control in (
            Control("add person", _("Add a person"), left, self._add_person),
            Control("add computer", _("Add a computer player"), right, self._add_computer),
        ):
            button(canvas, control._replace(enabled=has_room), icon="plus")
        if self.problem:
            icon, message = problem.cut_left(IconSize.MEDIUM, Gap.SMALL)
            canvas.icon("warning", icon.centre, IconSize.MEDIUM, theme.CORAL)
            style = theme.BODY.inked(theme.CORAL)
            canvas.paragraph(str(self.problem), message, style, LEFT, CENTRE)
        cancel, done = footer.columns(2, Gap.MEDIUM)
        button(canvas, Control("cancel", _("Cancel"), cancel, self.leave))
        button(canvas, Control("done", _("Done"), done, self._done, ("esc",)), theme.CONFIRM)

    def _draw_seat(self, canvas: Canvas, line: Area, seat: Seat) -> None:
        icon, rest = line.cut_left(IconSize.LARGE, Gap.MEDIUM)
        remove, middle = rest.cut_right(Width.NAME, Gap.MEDIUM)
        player, name = seat.player, _("Player {number}", number=self.seats.index(seat) + 1)
        picture = "person" if player.is_person else "computer"
        canvas.icon(picture, icon.centre, IconSize.LARGE, theme.MIST)
        if player.level:
            levels = {level: str(name) for level, name in words.LEVEL_NAMES.items()}
            options(canvas, middle, seat.id, levels, player.level, partial(self._set_level, seat))
        else:
            seat.field.draw(canvas, middle, seat.id, name)
        others = [other.player for other in self.seats if other is not seat]
        can_go = len(others) in self.game.seats and any(other.is_person for other in others)
        action = partial(self._remove, seat)
        control = Control(
            f"remove {seat.id}", _("Remove"), remove, action, value=name, enabled=can_go
        )
        button(canvas, control, theme.OPTION, label=control.name)


def _check_name(name: str) -> Lazy | None:
    if len(name) > LONGEST_NAME:
        return lazy("A name can have up to {limit} characters.", limit=LONGEST_NAME)
    if bad := next((c for c in name if not (c.isprintable() and can_draw(c))), None):
        code = f"U+{ord(bad):04X}"
        return lazy("The game cannot draw that character ({code}).", code=code)
    return None


def _name_taken(name: str) -> str:
    return _("Two players cannot both be called “{name}”.", name=words.short_name(name))
