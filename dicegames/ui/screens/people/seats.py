"""Who sits at a game's table, and in what order. Each change takes effect at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from dicegames.i18n import Lazy, _, lazy
from dicegames.match import Level, Player
from dicegames.rules.game import Game
from dicegames.storage import roster
from dicegames.storage.players import person_key
from dicegames.storage.settings import TableSetup, can_play
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, RIGHT, Canvas
from dicegames.ui.render.control import Action, Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, IconSize, Width
from dicegames.ui.screens.people.changes import Changes, read_roster
from dicegames.ui.screens.people.flags import FlagPicker
from dicegames.ui.screens.people.picker import Picker
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button, button_face
from dicegames.ui.widgets.crew import CREW, told_apart
from dicegames.ui.widgets.dialog import Dialog
from dicegames.ui.widgets.inline import Badge, Piece, Words, row
from dicegames.ui.widgets.sailors import Sailor, sailors


class PlayerSetup(Dialog):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__()
        self.context, self.game = context, game

    @property
    def _players(self) -> tuple[Player, ...]:
        return told_apart(self.context.store.settings.table(self.game).players)

    def title(self) -> str:
        return _("Players")

    def default_focus(self) -> str:
        return "done"

    def _setup(self, players: Sequence[Player]) -> TableSetup:
        return replace(self.context.store.settings.table(self.game), players=tuple(players))

    def _with(self, seat: int, *newcomer: Player) -> TableSetup:
        """The table with someone else in a seat, or with nobody."""
        return self._setup([*self._players[:seat], *newcomer, *self._players[seat + 1 :]])

    def _change_to(self, setup: TableSetup, focus: str | None) -> None:
        # Whoever gets up stays on the roster, though they may never have played.
        leaving = [p for p in self._players if p.is_person and p not in setup.players]
        if leaving:
            self.context.store.ask(lambda store: store.change(roster.add, leaving))
        self.context.preferences.set_table(self.game, setup)
        self.focus = focus

    def _seat(self, seat: int, player: Player) -> Lazy | None:
        others = map(person_key, self._with(seat).players)
        if player.is_person and person_key(player) in others:
            return lazy("That person already has a seat.")
        self._change_to(self._with(seat, player), f"seat {seat}")
        return None

    def _move(self, seat: int, step: int) -> None:
        players = list(self._players)
        players.insert(seat + step, players.pop(seat))
        self._change_to(self._setup(players), f"seat {seat + step} {'up' if step < 0 else 'down'}")

    def _with_roster(self, use: Callable[[list[Player]], object]) -> None:
        self.context.store.ask(read_roster, lambda people: use([each.player for each in people]))

    def _pick(self, seat: int, people: list[Player]) -> None:
        seated = set(map(person_key, self._players))
        others = self._with(seat).players
        flags = self.context.store.flags

        def computers() -> list[Sailor]:
            return [sailors([*others, Player(level=level)], flags)[-1] for level in Level]

        may_be_a_computer = can_play(self.game, self._with(seat, computers()[0].player))
        picker = Picker(
            lazy("Who sits here?"),
            [person for person in people if person_key(person) not in seated],
            flags,
            partial(self._seat, seat),
            computers if may_be_a_computer else None,
            partial(Changes(self.context, people, self.enter).add, partial(self._seat, seat)),
        )
        self.context.navigator.open(picker)

    def _rename(self, person: Player, people: list[Player]) -> None:
        Changes(self.context, people, self.enter).rename(person)

    def draw_heading(self, canvas: Canvas, area: Area) -> None:
        super().draw_heading(canvas, area)
        fewest, most = self.game.seats[0], self.game.seats[-1]
        limits = _("{fewest} to {most}, in order of play", fewest=fewest, most=most)
        canvas.text(limits, area, theme.QUIET, RIGHT)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        seats = self.game.seats[-1] * (Height.ROW + Gap.SMALL)
        return Width.SHEET, seats + Gap.LARGE + Height.BUTTON

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        footer, rest = area.cut_bottom(Height.BUTTON, Gap.HUGE)
        for seat, line in enumerate(rest.rows(self.game.seats[-1], Gap.SMALL)):
            if seat < len(self._players):
                self._draw_seat(canvas, line, seat)
            else:
                self._draw_empty_seat(canvas, line, seat)
        done = Control("done", _("Done"), footer.columns(2, Gap.MEDIUM)[1], self.leave, ("esc",))
        button(canvas, done, theme.CONFIRM)

    def _draw_empty_seat(self, canvas: Canvas, line: Area, seat: int) -> None:
        first = len(self._players)
        pick = partial(self._with_roster, partial(self._pick, first))
        control = Control(f"seat {seat}", _("Empty seat"), line, pick)
        button(canvas, control, theme.EMPTY_SEAT, icon="plus")

    def _draw_seat(self, canvas: Canvas, line: Area, seat: int) -> None:
        sailor = sailors(self._players, self.context.store.flags)[seat]
        player, name = sailor.player, sailor.name
        remove, rest = line.cut_right(Width.NAME, Gap.SMALL)
        down, rest = rest.cut_right(line.h, Gap.SMALL)
        up, rest = rest.cut_right(line.h, Gap.SMALL)
        rename, rest = rest.cut_right(Width.NAME, Gap.SMALL)
        flag, who = rest.cut_right(Width.NAME, Gap.SMALL)

        pick = partial(self._with_roster, partial(self._pick, seat))
        control = Control(
            f"seat {seat}", _("Seat {number}", number=seat + 1), who, pick, value=name
        )
        face = button_face(canvas, control, theme.OPTION).inset(Gap.SMALL, 0)
        arrow, face = face.cut_right(IconSize.MEDIUM, Gap.SMALL)
        pieces: list[Piece] = [Badge(sailor), Words(name, theme.LABEL, elide=True)]
        row(canvas, face, pieces)
        canvas.icon("down", arrow.centre, IconSize.MEDIUM, theme.CREAM)

        def tool(tool_id: str, label: str, area: Area, action: Action, enabled: bool) -> Control:
            control = Control(f"seat {seat} {tool_id}", label, area, action, value=name)
            return control._replace(enabled=enabled, spends=True)

        action: Action
        if player.level:
            about = words.dotted(sailor.level_name, CREW[player.level].strength)
            canvas.text(about, flag._replace(w=rename.right - flag.x), theme.NOTE, CENTRE)
        else:
            action = partial(
                self.context.navigator.open, FlagPicker(self.context, player, self._players)
            )
            button(
                canvas, tool("flag", _("Flag"), flag, action, True), theme.OPTION, label=_("Flag")
            )
            action = partial(self._with_roster, partial(self._rename, player))
            control = tool("rename", _("Rename"), rename, action, True)
            button(canvas, control, theme.OPTION, label=control.name)
        control = tool("up", _("Move up"), up, partial(self._move, seat, -1), seat > 0)
        button(canvas, control, theme.OPTION, icon="arrow-up", label="")
        is_last = seat == len(self._players) - 1
        control = tool("down", _("Move down"), down, partial(self._move, seat, 1), not is_last)
        button(canvas, control, theme.OPTION, icon="arrow-down", label="")
        without = self._with(seat)
        action = partial(self._change_to, without, f"seat {seat}")
        control = tool("remove", _("Remove"), remove, action, can_play(self.game, without))
        button(canvas, control, theme.OPTION, label=control.name)
