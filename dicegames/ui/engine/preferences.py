"""What the player has chosen, with the system's choices where they have made none."""

from dataclasses import replace
from typing import Any

from dicegames import desktop, i18n
from dicegames.rules.game import Game
from dicegames.storage.background import BackgroundStore
from dicegames.storage.settings import Settings, TableSetup


class Preferences:
    def __init__(self, store: BackgroundStore, language: str | None = None) -> None:
        """A `language` holds for this run only, until the player chooses another."""
        self._store = store
        self.system_reduces_motion = False
        self.chosen_language = language or i18n.match_language(self.settings.language or "")
        """None while the language follows the system."""
        self._speak()

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def reduced_motion(self) -> bool:
        chosen = self.settings.reduced_motion
        return self.system_reduces_motion if chosen is None else chosen

    @property
    def volume(self) -> float:
        """From 0 to 1."""
        return self.settings.volume / 100 if self.settings.sound else 0

    def change(self, **settings: Any) -> None:
        self._store.change_settings(replace(self.settings, **settings))

    def set_table(self, game: Game[Any], setup: TableSetup) -> None:
        self._store.change_settings(self.settings.with_table(game, setup))

    def set_language(self, code: str | None) -> None:
        self.change(language=code)
        self.chosen_language = code
        self._speak()

    def _speak(self) -> None:
        i18n.set_language(self.chosen_language or i18n.best_language(desktop.preferred_languages()))
