from functools import partial

from dicegames.i18n import _, lazy
from dicegames.rules.dice import Roll
from dicegames.ui.render import theme
from dicegames.ui.render.control import Control
from dicegames.ui.render.theme import Gap, Height
from dicegames.ui.table import parts
from dicegames.ui.table.table import Table
from dicegames.ui.table.tray import Felt
from dicegames.ui.table.tutor import MoveButton, Tutor
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets.buttons import button
from tests.third_game.rules import HIGH_ROLLER, Stand


class HighRollerTable(Table):
    def present(self, before, move, after):
        if isinstance(move, Roll):
            yield from self.throw(before, move)
        else:
            self.tray.clear()
        self.reveal()

    def draw(self, canvas, area):
        status, rest = area.cut_top(Height.ROW, Gap.TINY)
        buttons, tray = rest.cut_bottom(Height.MAIN_BUTTON, Gap.HUGE)
        dice = self.shown.dice
        happened = _("The sum is {sum}.", sum=sum(dice)) if dice else ""
        parts.draw_status(canvas, status, *self.turn_status(happened, _("Roll or stand.")))
        felt = parts.draw_tray(canvas, tray, self.sailors[self.shown.seat])
        self.tray.draw(canvas, Felt(felt, floor=felt))
        left, right = buttons.columns(2, Gap.MEDIUM)
        parts.draw_roll_button(canvas, left, self, _("Roll"))
        stand, can_stand = partial(self.play, Stand()), self.persons_turn and bool(dice)
        button(canvas, Control("stand", _("Stand"), right, stand, ("s",), enabled=can_stand))


class HighRollerTutor(Tutor):
    record_name, chance_name = lazy("Sums"), lazy("Chance to win")

    def choice_name(self, state, choice):
        return _("Stand") if choice == Stand() else _("Roll")

    def why(self, state, other=None):
        return _("It wins more often.")

    def turn_name(self, state):
        return _("Player {number}", number=state.seat + 1)

    def turn_result(self, before, after):
        return str(after.scores[before.seat])

    def move_buttons(self, state):
        return [
            MoveButton("roll", _("Roll"), ("r",), None),
            MoveButton("stand", _("Stand"), ("s",), Stand()),
        ]

    def draw_side(self, canvas, area, board):
        for who, score, line in zip(board.sailors, board.state.scores, area.rows(2), strict=True):
            canvas.text(f"{who.name} {score}", line, theme.HEADING)


class HighRollerView(GameView):
    game = HIGH_ROLLER
    title = lazy("High Roller")
    tagline = lazy("Two tries at a high sum.")
    cover = (6, 6, 5, 6, 4)
    keys = {"space r": lazy("Roll"), "s": lazy("Stand")}
    ranks_totals = True
    trends = {"total": lazy("Totals, latest games")}
    mistake_names = {"stand": lazy("Standing too soon"), "roll": lazy("Rolling too long")}

    def variant_name(self, variant):
        return _("Plain")

    def progress(self, state):
        return _("Player {number}", number=state.seat + 1)

    def score_text(self, score):
        return _("{points} points", points=score)

    def table(self, context, match):
        return HighRollerTable(context, self, match)

    def tutor(self):
        return HighRollerTutor()
