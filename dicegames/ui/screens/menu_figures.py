"""What the menu tells of a player's history."""

import time
from typing import NamedTuple

from dicegames.storage import days, mistakes
from dicegames.storage.statistics import Summary, summary
from dicegames.storage.store import Store
from dicegames.ui.table.view import Views


class MenuFigures(NamedTuple):
    summaries: dict[str, Summary]
    """By game, of the host of its table, in the variant that is chosen there."""
    mistakes_due: int
    """Of the host of the first table."""
    days: days.Days
    """Of the same person."""


def read(store: Store, views: Views) -> MenuFigures:
    tables = {name: store.settings.table(view.game) for name, view in views.items()}
    summaries, due, learner = {}, 0, next(iter(tables.values())).host
    for name, view in views.items():
        summaries[name] = store.read(summary, tables[name].host, view.game, tables[name].variant)
        due += store.read(mistakes.tally, learner, view.game, time.time()).due
    return MenuFigures(summaries, due, days.of(store, learner))
