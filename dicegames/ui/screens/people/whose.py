"""Which of the people a screen is about."""

from dicegames.match import Player
from dicegames.storage.players import person_key
from dicegames.storage.store import Store
from dicegames.ui.render.canvas import Canvas
from dicegames.ui.render.control import Action
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import Gap, Height, Width
from dicegames.ui.screens.people.changes import read_roster
from dicegames.ui.widgets import words
from dicegames.ui.widgets.buttons import Position, stepper


class Whose:
    def __init__(self, person: Player | None, changed: Action) -> None:
        """With no `person`, it begins with whoever played last."""
        self._wanted, self._changed = person, changed
        self._people, self._index = [person or Player()], 0

    @property
    def person(self) -> Player:
        return self._people[self._index]

    def read(self, store: Store) -> Player:
        """Call this first, when the scene loads."""
        people = [each.player for each in read_roster(store)] or [Player()]
        keys, wanted = list(map(person_key, people)), self._wanted and person_key(self._wanted)
        self._people, self._index = people, keys.index(wanted) if wanted in keys else 0
        return self.person

    def _turn_to(self, index: int) -> None:
        self._wanted = self._people[index]
        self._changed()

    @property
    def height(self) -> float:
        return (Height.ROW + Gap.MEDIUM) * (len(self._people) > 1)

    def draw(self, canvas: Canvas, area: Area) -> Area:
        """At the top of an area, if there is a choice. Returns the rest."""
        top, rest = area.cut_top(self.height)
        if self.height:
            position = Position(words.player_name(self.person), self._index, len(self._people))
            line = top.cut_top(Height.ROW)[0].middle(Width.COLUMN, Height.ROW)
            stepper(canvas, line, "person", position, self._turn_to)
        return rest
