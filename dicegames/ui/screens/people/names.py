"""Ask for a person's name."""

import unicodedata
from collections.abc import Callable, Iterable

from dicegames.i18n import Lazy, _, lazy
from dicegames.match import GUEST, Player
from dicegames.storage.players import fold_name
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control
from dicegames.ui.render.layout import Area
from dicegames.ui.render.text import can_draw
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import button
from dicegames.ui.widgets.dialog import Dialog, draw_problem
from dicegames.ui.widgets.text_field import TextField

LONGEST_NAME = 24
NUMBERED = [Player(number=number) for number in range(1, 100)]
"""The people who have no name of their own: "You", "Player 2" and so on."""


class NameDialog(Dialog):
    a_click_beside_closes = False

    def __init__(self, title: Lazy, initial: Player, take: Callable[[Player], Lazy | None]) -> None:
        """`take` gets the person of that name, and may say why they will not do."""
        super().__init__()
        self._title, self._take = title, take
        self._problem: Lazy | None = None
        self._field = TextField(Lazy(words.player_name, initial), _check, self._report, self._done)

    def title(self) -> str:
        return str(self._title)

    def default_focus(self) -> str:
        return "name"

    def _report(self, problem: Lazy | None) -> None:
        self._problem = problem

    def _done(self) -> None:
        name = " ".join(self._field.text.split())
        # Spaces, and accents with no letter under them, make no name.
        if all(unicodedata.category(character)[0] in "CMZ" for character in name):
            self._problem = lazy("Every person needs a name.")
        elif _called(name, [GUEST]):
            self._problem = lazy("The game itself uses the name “{name}”.", name=name)
        else:
            # A default name, kept or typed back in, stays the same person in every language.
            self._problem = self._take(_called(name, NUMBERED) or Player(name))
        if self._problem:
            self.focus = "name"
        else:
            self.leave()

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.DIALOG, 2 * Height.ROW + Height.BUTTON + Gap.LARGE

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        field, rest = area.cut_top(Height.ROW, Gap.SMALL)
        buttons, problem = rest.cut_bottom(Height.BUTTON, Gap.SMALL)
        self._field.draw(canvas, field, "name", _("Name"))
        draw_problem(canvas, problem, self._problem)
        cancel, done = buttons.columns(2, Gap.MEDIUM)
        button(canvas, Control("cancel", _("Cancel"), cancel, self.leave, ("esc",)))
        button(canvas, Control("done", _("Done"), done, self._done), theme.CONFIRM)


def _check(name: str) -> Lazy | None:
    if len(name) > LONGEST_NAME:
        return lazy("A name can have up to {limit} characters.", limit=LONGEST_NAME)
    if bad := next((c for c in name if not can_draw(c)), None):
        code = f"U+{ord(bad):04X}"
        return lazy("The game cannot draw that character ({code}).", code=code)
    return None


def _called(name: str, players: Iterable[Player]) -> Player | None:
    """Only in the language in use: Du and Tu are names too."""
    return next((p for p in players if fold_name(words.player_name(p)) == fold_name(name)), None)
