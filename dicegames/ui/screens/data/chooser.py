"""Choose a file, by mouse or by keyboard. pygame_gui edits the path; its own list ignores keys."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from dicegames.i18n import Lazy, _, lazy
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Control, Role
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.widgets import paper, words
from dicegames.ui.widgets.buttons import button, option
from dicegames.ui.widgets.dialog import Dialog, draw_problem
from dicegames.ui.widgets.inline import Icons, Piece, Words, row
from dicegames.ui.widgets.pager import Pager
from dicegames.ui.widgets.text_field import TextField

LONGEST_PATH = 1000
_MOST_ENTRIES = 20_000
_COLUMNS, _ROWS = 2, 6
_NAME_EMS, _ENDING = 16, 18


class Entry(NamedTuple):
    name: str
    is_folder: bool


def _listing(folder: Path) -> list[Entry]:
    """Our own files first, then folders, then the rest. Hidden ones are left out."""
    with os.scandir(folder) as found:
        # Unlike is_dir, this does not raise for a link that leads round in a circle.
        entries = [Entry(e.name, os.path.isdir(e)) for e in islice(found, _MOST_ENTRIES)]  # noqa: PTH112

    def order(entry: Entry) -> tuple[bool, bool, str]:
        name = entry.name.casefold()
        is_ours = not entry.is_folder and name.endswith((".jsonl", ".sqlite3"))
        return not is_ours, not entry.is_folder, re.sub("[0-9]+", lambda n: n[0].zfill(20), name)

    return sorted((entry for entry in entries if not entry.name.startswith(".")), key=order)


class FileChooser(Dialog):
    a_click_beside_closes = False

    def __init__(
        self,
        verb: Lazy,
        places: Sequence[tuple[Lazy, Path]],
        choose: Callable[[Path], object],
        new_name: str = "",
    ) -> None:
        """With a `new_name`, the file is one to write, and so need not exist."""
        super().__init__()
        self._verb, self._places, self._choose, self._new_name = verb, places, choose, new_name
        self._folder = places[0][1] if places else Path.cwd()
        self._entries: list[Entry] = []
        self._pager = Pager(0, _COLUMNS * _ROWS)
        self._set_path(self._folder / new_name)
        self._go_to(self._folder)

    def title(self) -> str:
        return str(self._verb)

    def default_focus(self) -> str:
        return "path"

    def _report(self, problem: Lazy | None) -> None:
        self._problem = problem

    def _set_path(self, path: Path | str) -> None:
        self._field = TextField(Lazy(str, path), _check, self._report, self._done)
        self._problem = None

    def _go_to(self, folder: Path) -> None:
        try:
            entries = _listing(folder)
        except OSError as error:
            self._problem = lazy("That folder cannot be opened: {cause}", cause=str(error.strerror))
            return
        self._folder, self._entries = folder, entries
        self._pager = Pager(len(entries), _COLUMNS * _ROWS)
        self._set_path(os.path.join(folder, self._new_name))  # noqa: PTH118 - keeps a final slash

    def _press(self, entry: Entry) -> None:
        path = self._folder / entry.name
        if entry.is_folder:
            self._go_to(path)
        else:
            self._set_path(path)
            self.focus = "done"

    def _done(self) -> None:
        # A file manager copies a path with quotation marks. Unlike Path, os.path never raises.
        path = self._folder / os.path.expanduser(self._field.text.strip().strip("\"'"))  # noqa: PTH111
        if os.path.isdir(path):  # noqa: PTH112
            is_here = path == self._folder
            self._go_to(path)
            self._problem = lazy("Choose a file.") if is_here else self._problem
        elif not os.path.exists(path.parent if self._new_name else path):  # noqa: PTH110
            self._problem = lazy("There is no such file or folder.")
        else:
            self.leave()
            self._choose(path)

    def body_size(self, canvas: Canvas) -> tuple[float, float]:
        return Width.SHEET, (_ROWS + 3) * Height.ROW + Height.BUTTON + 3 * Gap.MEDIUM

    def draw_body(self, canvas: Canvas, area: Area) -> None:
        field, rest = area.cut_top(Height.ROW, Gap.MEDIUM)
        places, rest = rest.cut_top(Height.ROW, Gap.MEDIUM)
        footer, rest = rest.cut_bottom(Height.BUTTON, Gap.TINY)
        problem, sheet = rest.cut_bottom(Height.HEADING, Gap.TINY)
        self._field.draw(canvas, field, "path", _("File"))
        self._draw_places(canvas, places)
        self._draw_entries(canvas, sheet)
        draw_problem(canvas, problem, self._problem)
        pages, cancel, done = footer.columns([3, 2, 2], Gap.MEDIUM)
        self._pager.draw(canvas, pages)
        button(canvas, Control("cancel", _("Cancel"), cancel, self.leave, ("esc",)))
        button(canvas, Control("done", str(self._verb), done, self._done), theme.CONFIRM)

    def _draw_places(self, canvas: Canvas, area: Area) -> None:
        up, *cells = area.columns(len(self._places) + 1, Gap.SMALL)
        parent = self._folder.parent
        control = Control("up", _("Up one folder"), up, partial(self._go_to, parent))
        button(
            canvas, control._replace(enabled=parent != self._folder), theme.OPTION, icon="arrow-up"
        )
        for index, ((name, path), cell) in enumerate(zip(self._places, cells, strict=True)):
            control = Control(f"place {index}", str(name), cell, partial(self._go_to, path))
            option(canvas, control, checked=path == self._folder)

    def _draw_entries(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area, theme.SHEET)
        if not self._entries:
            paper.empty_note(canvas, area, _("This folder is empty."))
        columns = area.inset(Gap.SMALL).columns(_COLUMNS, Gap.SMALL)
        cells = [cell for column in columns for cell in column.rows(_ROWS)]
        for entry, cell in zip(self._entries[self._pager.shown], cells, strict=False):
            path, press = self._folder / entry.name, partial(self._press, entry)
            is_chosen = str(path) == self._field.text
            if is_chosen:
                canvas.panel(cell, theme.MARKED_ROW)
            control = Control(f"entry {path}", entry.name, cell, press, role=Role.LINK)
            paper.link(canvas, control._replace(checked=is_chosen))
            icon = Icons(["folder" if entry.is_folder else "file"], theme.BLUE_INK)
            pieces: list[Piece] = [icon, Words(_shortened(entry.name), paper.INK, elide=True)]
            row(canvas, cell.inset(Gap.SMALL, 0), pieces)


def _shortened(name: str) -> str:
    """A long name loses its middle, since its end often has the date."""
    end = name[-_ENDING:]
    return words.short_name(name[:-_ENDING], ems=_NAME_EMS) + end


def _check(path: str) -> Lazy | None:
    if len(path) > LONGEST_PATH:
        return lazy("A path can have up to {limit} characters.", limit=LONGEST_PATH)
    return None
