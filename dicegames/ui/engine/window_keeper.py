"""Remember where the player leaves the window."""

from math import inf

from dicegames.storage.settings import Settings
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.render.placement import Placement
from dicegames.ui.render.window import Window

SETTLING_SECONDS = 0.4
"""A window that is maximised may first be reported as only larger."""


def as_it_was_left(settings: Settings) -> Placement:
    return Placement(settings.window_size, settings.window_place, settings.maximised)


class WindowKeeper:
    def __init__(self, window: Window, preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences
        self._settles_at = inf

    @property
    def is_settling(self) -> bool:
        return self._settles_at < inf

    def note_a_change(self, now: float) -> None:
        self._settles_at = now + SETTLING_SECONDS

    def settle(self, now: float = inf) -> bool:
        """Store the place, once it has been still for long enough. Returns whether it has."""
        if not self.is_settling or now < self._settles_at:
            return False
        self._settles_at, before = inf, as_it_was_left(self._preferences.settings)
        if (placement := self._window.placement(before)) != before:
            size, place, is_maximised = placement
            self._preferences.change(window_size=size, window_place=place, maximised=is_maximised)
        return True
