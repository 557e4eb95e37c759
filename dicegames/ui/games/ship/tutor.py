"""Ship's words and drawings for its hints, its review and its practice."""

from collections.abc import Sequence

from dicegames import i18n
from dicegames.i18n import _, lazy
from dicegames.rules.ship import Keep, ShipState
from dicegames.strategy.coach import Choice, RollAgain
from dicegames.strategy.ship.reasons import Why, explain
from dicegames.ui.games.ship import standings
from dicegames.ui.games.ship.words import cargo_text
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Height, Width
from dicegames.ui.table.tutor import Board, MoveButton, Tutor
from dicegames.ui.widgets.sailors import Sailor
from dicegames.ui.widgets.words import two_chances


class ShipTutor(Tutor[ShipState]):
    record_name = lazy("Rounds")
    chance_name = lazy("Chance of the match")

    def choice_name(self, state: ShipState, choice: Choice) -> str:
        if choice == Keep():
            return _("Keep {cargo}", cargo=state.turn.cargo)
        return _("Reroll {cargo}", cargo=state.turn.cargo)

    def why(self, state: ShipState, other: Choice | None = None) -> str:
        aim = _("Keep the cargo") if explain(state).keep else _("Roll again")
        return _("{aim}: {because}.", aim=aim, because=_because(state))

    def turn_name(self, state: ShipState) -> str:
        if state.round >= state.length:
            return _("Play-off {number}", number=state.round - state.length + 1)
        return _("Round {round}", round=state.round + 1)

    def turn_result(self, before: ShipState, after: ShipState) -> str:
        return cargo_text(after.rounds[before.round].by_seat.get(before.seat, after.turn.cargo))

    def order_of_dice(self, state: ShipState) -> tuple[int, ...]:
        return (*state.turn.set_aside, *state.turn.loose)

    def move_buttons(self, state: ShipState) -> list[MoveButton]:
        return [
            MoveButton("roll", self.choice_name(state, RollAgain()), ("space", "r"), None),
            MoveButton("keep", self.choice_name(state, Keep()), ("k",), Keep()),
        ]

    def draw_side(self, canvas: Canvas, area: Area, board: Board[ShipState]) -> None:
        standings.draw_side(canvas, area, board.state, board.sailors)

    def read_record(self, state: ShipState, sailors: Sequence[Sailor]) -> str:
        return standings.read_rounds(state, sailors)

    def side_height(self, state: ShipState, *, is_pressed: bool) -> float:
        return Height.MAIN_BUTTON + max(
            standings.history_height(state), state.seats * Height.MAIN_BUTTON
        )

    def record_size(self, state: ShipState) -> tuple[float, float]:
        return Width.DIALOG, standings.history_height(state) + Height.BUTTON

    def draw_record(self, canvas: Canvas, area: Area, board: Board[ShipState]) -> None:
        standings.draw_history(canvas, area, board.state, board.sailors)


def _because(state: ShipState) -> str:
    why, keep, keeping, rolling, improves = explain(state)
    ours, theirs = two_chances(max(keeping, rolling), min(keeping, rolling), is_exact=True)
    values = {"ours": ours, "theirs": theirs, "cargo": i18n.number(state.turn.cargo)}
    values["odds"] = i18n.percent(improves, places=0)
    if why is Why.ONLY_THE_ROUND and keeping == 0:
        return _("you can no longer win the match, so play for the round")
    if why is Why.ONLY_THE_ROUND and keeping == 1:
        return _("the match is yours already, so play for the round")
    if why is Why.ONLY_THE_ROUND:
        return _("it makes no difference to your chance of the match, so play for the round")
    if why is Why.SURE_WIN:
        return _("it is sure to win the match")
    if why is Why.SURE_LOSS:
        return _("keeping {cargo} loses the match, and a roll leaves you {ours}", **values)
    if ours == theirs:
        return _("it is very slightly better for your chance of the match")
    if why is Why.BEATEN:
        return _(
            "{cargo} is beaten already, and a roll lifts your chance of the match "
            "from {theirs} to {ours}",
            **values,
        )
    if why is Why.LEVEL:
        return _(
            "it is level with the best, and a roll cuts your chance of the match "
            "from {ours} to {theirs}",
            **values,
        )
    if keep:
        return _(
            "a roll improves it {odds} of the time, and cuts your chance of the match "
            "from {ours} to {theirs}",
            **values,
        )
    return _(
        "a roll improves it {odds} of the time, and lifts your chance of the match "
        "from {theirs} to {ours}",
        **values,
    )
