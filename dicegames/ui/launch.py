"""Open the window, run the game, and see that no error passes in silence."""

import gc
import sys
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from traceback import format_exc

import pygame

from dicegames import __version__
from dicegames.i18n import _
from dicegames.rules.games import GAMES
from dicegames.storage.background import BackgroundStore
from dicegames.ui.app import App
from dicegames.ui.engine.preferences import Preferences
from dicegames.ui.render.window import NoDisplayError, open_display
from dicegames.ui.screens.notices import FAULT_TITLE, fault_message

LOG_NAME = "errors.log"


def launch(
    folder: Path,
    game: str | None,
    variants: Mapping[str, str],
    seed: int | None,
    language: str | None,
) -> None:
    """Open the menu, or a game's table. `variants` are those asked for, by game id."""
    try:
        open_display()
    except NoDisplayError:
        sys.exit("dicegames: " + _("there is no display to open a window on"))
    try:
        with closing(BackgroundStore(folder)) as store:
            app = App(store, seed, language)
            _preselect(app.preferences, variants)
            if game:
                app.routes.named_game(GAMES[game], variants.get(game))
            app.ask_the_system()
            app.idle_jobs.add("start", _resume_collecting_garbage)
            _run(app, folder)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception:
        message = str(fault_message(_log(folder)))
        # There may be no console, so the system shows the message as well.
        with suppress(pygame.error):
            pygame.display.message_box(str(FAULT_TITLE), message, "error")
        sys.exit(f"dicegames: {message}")
    finally:
        pygame.quit()


def _preselect(preferences: Preferences, variants: Mapping[str, str]) -> None:
    for game_id, variant in variants.items():
        game = GAMES[game_id]
        preferences.set_table(game, replace(preferences.settings.table(game), variant=variant))


def _resume_collecting_garbage() -> None:
    # All that start-up loaded is here to stay, so no frame need wait while it is searched.
    gc.freeze()
    gc.enable()


def _run(app: App, folder: Path) -> None:
    while app.running:
        try:
            app.run()
        except Exception:
            # Every move is saved, so the player can go on from the menu, if that still works.
            message = fault_message(_log(folder))
            app.routes.menu()
            app.routes.tell(FAULT_TITLE, message)
            app.frames.invalidate()
            app.step([], 0)


def _log(folder: Path) -> Path | None:
    """Add the error being handled to the log. Returns the log, unless it cannot be written."""
    report = f"{time.strftime('%Y-%m-%d %H:%M:%S')} dicegames {__version__}\n{format_exc()}\n"
    print(report, file=sys.stderr)
    try:
        with (folder / LOG_NAME).open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        return None
    return folder / LOG_NAME
