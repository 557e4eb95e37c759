"""Enter a sheet, the dice and the rolls left, and see every move in order of worth."""

from functools import partial

from dicegames import i18n
from dicegames.i18n import _, lazy, number
from dicegames.match import Player
from dicegames.rules.dice import DICE_COUNT, FACES
from dicegames.rules.yacht import VARIANTS, Box, Score, Sheet, YachtState
from dicegames.storage import notes
from dicegames.strategy.yacht import YachtChoice
from dicegames.strategy.yacht.ranking import ranked_moves
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.games.yacht.set_up import position
from dicegames.ui.games.yacht.set_up.points import PointsPicker
from dicegames.ui.games.yacht.sheet import SheetView
from dicegames.ui.games.yacht.tutor import advised_box
from dicegames.ui.input.keymap import AS_PRINTED
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize, Gap, Height, Width
from dicegames.ui.table import board, parts, readings
from dicegames.ui.table.view import GameView
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button, button_face, options
from dicegames.ui.widgets.dialog import Answer, Question
from dicegames.ui.widgets.inline import Faces, KeyCap, row
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.sailors import sailor

_NOTE = "yacht position"
_MOVES_A_PAGE, _MOVES_A_TALL_PAGE = 5, 14
_SHEET_SHARE = 0.42


class SetUp(Scene):
    focus_follows_clicks = False

    def __init__(self, context: Context, view: GameView[YachtState]) -> None:
        super().__init__()
        self.context, self._view, self._tutor = context, view, view.tutor()
        self._pager, self._next_die = Pager(0, _MOVES_A_PAGE), 0
        self.load(
            context.store,
            lambda store: position.from_json(store.read(notes.read, _NOTE)),
            self._begin,
        )

    def title(self) -> str:
        return _("Set up a position")

    def subtitle(self) -> str:
        return words.dotted(str(self._view.title), _("Press a box to fill it in"))

    # Changes.

    def _begin(self, stored: tuple[YachtState, list[Sheet]]) -> None:
        state, self._put_by = stored
        self._show(state)

    def _show(self, state: YachtState) -> None:
        self.state = state
        self._pager = Pager(0 if state.over else len(ranked_moves(state)), _MOVES_A_PAGE)

    def _change(self, state: YachtState) -> None:
        """It is kept, since a real game may be on this sheet."""
        self._show(state)
        note = position.to_json(state, self._put_by)
        self.context.store.ask(lambda store: store.database.write(notes.write, _NOTE, note))

    def _change_variant(self, name: str) -> None:
        sheets = [self.state.sheet, *self._put_by]
        sheet, self._put_by = position.change_variant(sheets, VARIANTS[name])
        self._change(position.with_sheet(self.state, sheet))

    def _point_at(self, place: int) -> None:
        self._next_die = place

    def _enter_face(self, face: int) -> None:
        self._change(position.with_face(self.state, self._next_die, face))
        self._next_die = (self._next_die + 1) % DICE_COUNT

    def _make(self, move: YachtChoice) -> None:
        state, self._next_die = position.after(self.state, move)
        self._change(state)
        self.context.audio.play("score" if isinstance(move, Score) else "hold")

    def _edit(self, box: Box) -> None:
        def change(sheet: Sheet) -> None:
            self._change(position.with_sheet(self.state, sheet))

        self.context.navigator.open(PointsPicker(self.state.sheet, box, change))

    def _ask_to_clear(self) -> None:
        clear = partial(self._change, position.with_sheet(self.state, Sheet.of(self.state.variant)))
        yes = Answer(lazy("Clear the sheet"), clear, theme.DANGER)
        question = Question(lazy("Clear the sheet?"), lazy("Every box will be empty again."), yes)
        self.context.navigator.open(question)

    # Drawing.

    def draw(self, canvas: Canvas, area: Area) -> None:
        state = self.state
        sheet, beside = area.cut_right(area.w * _SHEET_SHARE, Gap.HUGE)
        left = area if canvas.is_upright else beside
        rules, left = left.cut_top(Height.ROW, Gap.MEDIUM)
        tray, left = left.cut_top(DieSize.SLOT + Height.ROW, Gap.MEDIUM)
        faces, left = left.cut_top(Height.ROW, Gap.SMALL)
        why, left = left.cut_top(Height.ROW, Gap.SMALL)
        footer, moves = left.cut_bottom(Height.ROW, Gap.MEDIUM)
        if canvas.is_upright:
            sheet, moves = moves.cut_right(moves.w * _SHEET_SHARE, Gap.LARGE)
        self._draw_rules(canvas, rules)
        self._draw_dice(canvas, canvas.tray(tray))
        self._draw_faces(canvas, faces)
        if state.over:
            canvas.panel(moves, theme.SHEET)
            paper.empty_note(canvas, moves, _("The sheet is full. Empty a box, or clear it."))
        else:
            canvas.paragraph(self._tutor.why(state), why, theme.BODY, LEFT, CENTRE)
            canvas.speech.announce(self._tutor.why(state))
            self._draw_moves(canvas, moves)
        pages, clear = footer.columns([3, 2], Gap.HUGE)
        self._pager.draw(canvas, pages)
        control = Control("clear", _("Clear the sheet"), clear, self._ask_to_clear)
        button(canvas, control._replace(enabled=bool(state.sheet.filled)))
        best = None if state.over else advised_box(next(iter(ranked_moves(state))))
        SheetView(
            state, [sailor(Player(), self.context.store.flags)], edit=self._edit, advised=best
        ).draw(canvas, sheet)

    def _draw_rules(self, canvas: Canvas, area: Area) -> None:
        state, (left, right) = self.state, area.columns([5, 6], Gap.HUGE)
        names = {each: self._view.variant_name(each) for each in VARIANTS}
        options(canvas, left, "difficulty", names, state.variant.id, self._change_variant)
        rolls = {
            count: readings.rolls_left_text(count) for count in reversed(range(state.variant.rolls))
        }
        options(
            canvas,
            right,
            "rolls",
            rolls,
            state.variant.rolls - state.rolls_used,
            lambda count: self._change(position.with_rolls_left(state, count)),
        )

    def _draw_dice(self, canvas: Canvas, felt: Area) -> None:
        for place, slot in enumerate(board.die_slots(felt)):
            face, is_next = self.state.dice[place], place == self._next_die
            name, choose = _("Die {number}", number=place + 1), partial(self._point_at, place)
            control = Control(parts.die_control(place), name, slot, choose, role=Role.RADIO_BUTTON)
            canvas.control(control._replace(value=number(face), checked=is_next), theme.DIE_HALO)
            canvas.die(face, slot.centre, DieSize.LARGE)
            if is_next:
                canvas.panel(slot, theme.HELD_RING)

    def _draw_faces(self, canvas: Canvas, area: Area) -> None:
        label, rest = area.cut_left(Width.NAME, Gap.SMALL)
        canvas.text(_("Set die {number} to", number=self._next_die + 1), label, theme.QUIET)
        for face, cell in zip(FACES, rest.columns(len(FACES), Gap.SMALL), strict=True):
            key, enter = f"{AS_PRINTED}{face}", partial(self._enter_face, face)
            inside = button_face(
                canvas, Control(f"face {face}", number(face), cell, enter, (key,)), theme.PLAIN
            )
            row(canvas, inside, [Faces((face,), DieSize.SMALL), KeyCap(key)], CENTRE, Gap.TINY)

    def _draw_moves(self, canvas: Canvas, area: Area) -> None:
        def split(line: Area) -> list[Area]:
            return line.inset(paper.PADDING, 0).columns([5, 2, 2], Gap.SMALL)

        head, body = paper.paper(canvas, area, Height.HEADING)
        captions = (_("Press a move to make it"), _("Expected total"), _("Behind the best"))
        for caption, cell, align in zip(captions, split(head), (LEFT, RIGHT, RIGHT), strict=True):
            canvas.text(caption, cell, paper.PENCIL, align)
        totals = [(move, worth.points or 0) for move, worth in ranked_moves(self.state).items()]
        self._pager.per_page = _MOVES_A_TALL_PAGE if canvas.is_upright else _MOVES_A_PAGE
        self._pager.set_count(len(totals))
        lines = paper.ruled(canvas, body, self._pager.per_page)
        for index, ((move, total), line) in enumerate(
            zip(totals[self._pager.shown], lines, strict=False)
        ):
            name, value = self._tutor.choice_name(self.state, move), i18n.decimal(total, 2)
            make = partial(self._make, move)
            paper.link(canvas, Control(f"move {index}", name, line, make, value=value, spends=True))
            first, second, third = split(line)
            style = paper.BOLD if move == totals[0][0] else paper.INK
            row(canvas, first, self._tutor.choice_pieces(self.state, move, style))
            canvas.text(value, second, style, RIGHT)
            if behind := round(total - totals[0][1], 2):
                canvas.text(
                    i18n.decimal(behind, 2, signed=True), third, style.inked(theme.RED_INK), RIGHT
                )
