"""No roll is spent by accident."""

from dicegames.ui.engine.audio import Audio

_AFTER_A_CHANGE_SECONDS = 0.25
"""A press this soon was meant to hurry things."""
_SECOND_THOUGHT_SECONDS = 0.5
"""After a warning, it takes this long with no press to show that the player has read it."""


class RollGuard:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._seconds = 0.0
        self.has_warned = False

    def reset(self) -> None:
        """The dice have landed, the turn has changed hands, or the table has come into view."""
        self._seconds, self.has_warned = _AFTER_A_CHANGE_SECONDS, False

    def update(self, seconds: float) -> None:
        self._seconds -= seconds

    def is_open(self, *, must_warn: bool) -> bool:
        return self._seconds <= 0 and (self.has_warned or not must_warn)

    def press(self, *, must_warn: bool) -> bool:
        """Returns whether to roll. Over dice that could not be better, a first press only warns."""
        if self.is_open(must_warn=must_warn):
            return True
        if self._seconds <= 0:
            self.has_warned = True
            self._audio.play("warning")
        if self.has_warned:
            self._seconds = _SECOND_THOUGHT_SECONDS
        return False
