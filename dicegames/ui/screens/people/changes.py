"""Add, rename, merge and remove people: the questions, and then the change itself."""

from collections.abc import Callable, Sequence
from functools import partial

from dicegames.i18n import Lazy, _, lazy, ngettext, pgettext
from dicegames.match import Player
from dicegames.storage import roster
from dicegames.storage.players import person_key
from dicegames.storage.store import Store
from dicegames.ui.engine.context import Context
from dicegames.ui.render import theme
from dicegames.ui.render.control import Action
from dicegames.ui.screens.notices import tell_unchanged
from dicegames.ui.screens.people.names import NUMBERED, NameDialog
from dicegames.ui.screens.people.picker import Picker
from dicegames.ui.widgets import words
from dicegames.ui.widgets.dialog import Answer, Question
from dicegames.ui.widgets.sailors import free_flag, usual_flag


def read_roster(store: Store) -> list[roster.Person]:
    seated = [player for setup in store.settings.tables.values() for player in setup.players]
    return store.read(roster.everyone, seated)


def _name(player: Player) -> Lazy:
    return Lazy(words.short_player_name, player)


def remove_name() -> str:
    # Translators: this deletes a person and their games for good.
    return pgettext("person", "Remove")


def _what_removal_does(past_games: int) -> str:
    played = ngettext("They have {count} past game.", "They have {count} past games.", past_games)
    deleted = _(
        "Their games will be deleted for good, games in progress too. A game in which "
        "another person played stays, and shows them as a guest."
    )
    return words.sentences(played if past_games else "", deleted)


class Changes:
    def __init__(self, context: Context, people: Sequence[Player], changed: Action) -> None:
        """`changed` is called once the roster has changed."""
        self._context, self._changed = context, changed
        self._people = {person_key(person): person for person in people}

    def add(self, take: Callable[[Player], Lazy | None] = lambda _person: None) -> None:
        """A name that is on the roster already gives that person."""

        def named(typed: Player) -> Lazy | None:
            person = self._people.get(person_key(typed), typed)
            if problem := take(person):
                return problem
            if person_key(person) not in self._people:
                flag = free_flag(list(self._people.values()), self._context.store.flags)
                self._context.store.ask(
                    lambda store: store.change(roster.set_flag, person, flag), lambda _: None
                )
            return None

        unused = (player for player in NUMBERED[1:] if person_key(player) not in self._people)
        self._context.navigator.open(NameDialog(lazy("New person"), next(unused, Player()), named))

    def rename(self, person: Player) -> None:
        def named(typed: Player) -> None:
            namesake = self._people.get(person_key(typed))
            if namesake and person_key(typed) != person_key(person):
                # The dialog closes first.
                self._context.store.ask(
                    lambda _store: namesake, partial(self._ask_to_merge, person)
                )
            else:
                self._replace(person, typed)

        title = lazy("Rename “{name}”", name=_name(person))
        self._context.navigator.open(NameDialog(title, person, named))

    def merge(self, person: Player) -> None:
        others = [other for key, other in self._people.items() if key != person_key(person)]
        title = lazy("Merge “{name}” with whom?", name=_name(person))
        self._context.navigator.open(
            Picker(title, others, self._context.store.flags, partial(self._ask_to_merge, person))
        )

    def _ask_to_merge(self, person: Player, into: Player) -> None:
        question = Question(
            lazy("Merge two people?"),
            lazy(
                "All the games of “{name}” will belong to “{other}”. This cannot be undone.",
                name=_name(person),
                other=_name(into),
            ),
            yes=Answer(lazy("Merge"), partial(self._replace, person, into)),
        )
        self._context.navigator.open(question)

    def remove(self, person: Player, past_games: int) -> None:
        question = Question(
            # Translators: this deletes a person and their games for good.
            lazy("Remove “{name}” and their games?", name=_name(person)),
            Lazy(_what_removal_does, past_games),
            yes=Answer(Lazy(remove_name), partial(self._replace, person, None), theme.DANGER),
        )
        self._context.navigator.open(question)

    def _replace(self, old: Player, new: Player | None) -> None:
        def change(store: Store) -> bool:
            if new and person_key(new) not in self._people:  # A default flag goes by the name.
                store.change(roster.set_flag, old, usual_flag(old, store.flags))
            return (
                store.change(roster.rename, old, new) if new else store.change(roster.remove, old)
            )

        def changed(is_stored: bool) -> None:
            store = self._context.store
            if is_stored:
                store.change_settings(store.settings.with_person_replaced(old, new))
                self._changed()
            else:
                tell_unchanged(self._context.navigator)

        self._context.store.ask(change, changed)
