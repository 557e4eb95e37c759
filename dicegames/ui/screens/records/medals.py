"""All the medals: those that a person has, and how to earn the others."""

from dicegames.i18n import _
from dicegames.match import Player
from dicegames.storage import cabinet
from dicegames.storage.cabinet import Award
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.engine.scene import Scene
from dicegames.ui.render import theme
from dicegames.ui.render.canvas import CENTRE, LEFT, RIGHT, Canvas
from dicegames.ui.render.layout import Area
from dicegames.ui.render.speech import spoken
from dicegames.ui.render.theme import BadgeSize, Gap, Height, IconSize
from dicegames.ui.screens.people.whose import Whose
from dicegames.ui.screens.records.review_link import review_link
from dicegames.ui.table.medals import SHARED_MEDALS, Medal, Medals
from dicegames.ui.table.view import Views
from dicegames.ui.widgets import words

_UNEARNED_OPACITY = 0.35


class Cabinet:
    def __init__(self, scene: Scene, context: Context, views: Views, person: Player | None) -> None:
        self._scene, self._context, self._whose = scene, context, Whose(person, self.load)
        own = {name: medal for view in views.values() for name, medal in view.medals().items()}
        self._medals: Medals = {**own, **SHARED_MEDALS}
        self._awards: dict[str, Award] = {}

    def load(self) -> None:
        def read(store: Store) -> dict[str, Award]:
            return store.read(cabinet.of, self._whose.read(store))

        self._scene.load(self._context.store, read, self._show)

    def _show(self, awards: dict[str, Award]) -> None:
        self._awards = awards

    def draw(self, canvas: Canvas, area: Area) -> None:
        note, grid = self._whose.draw(canvas, area).cut_bottom(
            Height.LINE * (1 + canvas.is_upright), Gap.SMALL
        )
        cells = grid.grid(len(self._medals), 2 if canvas.is_upright else 3, Gap.SMALL)
        for (name, medal), cell in zip(self._medals.items(), cells, strict=False):
            self._draw_medal(canvas, cell, name, medal)
        earned = len(self._awards.keys() & self._medals.keys())
        count = _("{number} of {count}", number=earned, count=len(self._medals))
        how = _("Choose a medal to see the game that earned it.") if earned else ""
        canvas.paragraph(
            words.dotted(count, words.sentences(how, _("A win with a hint earns none."))),
            note,
            theme.NOTE,
        )

    def _draw_medal(self, canvas: Canvas, cell: Area, name: str, medal: Medal) -> None:
        award = self._awards.get(name)
        if award:
            value, opens = words.date(award.played_at), (award.match_id, award.seat)
            link = review_link(
                self._context.navigator, f"medal {name}", str(medal.name), cell, opens
            )
            canvas.control(link._replace(value=value, ring_gap=0), theme.STANDING)
        else:
            canvas.panel(cell, theme.STANDING.disabled)
            canvas.speech.describe(
                cell, spoken([words.labelled(_("Not earned yet"), str(medal.name)), str(medal.how)])
            )
        inside = cell.inset(Gap.SMALL, Gap.TINY / 2)
        picture, about = inside.cut_left(min(inside.h, BadgeSize.LARGE), Gap.SMALL)
        opacity = 1 if award else _UNEARNED_OPACITY
        canvas.drawing(f"medals/{name}", picture.centre, picture.w, opacity=opacity)
        lines = min(
            2 * Height.LINE - Gap.SMALL,
            canvas.height(str(medal.how), theme.NOTE, about.w) + Gap.TINY,
        )
        title, how = about.middle(about.w, Height.LINE + lines).cut_top(Height.LINE - Gap.TINY)
        if award:
            taken = canvas.text(value, title, theme.SMALL, RIGHT)
            title = title.cut_right(taken.w, Gap.SMALL)[1]
        else:
            canvas.icon("lock", picture.centre, IconSize.MEDIUM, theme.MIST)
        canvas.text(str(medal.name), title, theme.STRONG.inked(theme.GOLD if award else theme.MIST))
        canvas.paragraph(str(medal.how), how, theme.NOTE, LEFT, CENTRE)
