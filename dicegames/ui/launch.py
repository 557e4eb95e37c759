"""Open the window, run the game, and see that no error passes in silence."""

import gc
import sys
import time
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from traceback import format_exc

import pygame

from dicegames import __version__, i18n
from dicegames.i18n import _
from dicegames.match import GAMES
from dicegames.rules.yacht import YACHT
from dicegames.storage.store import Store
from dicegames.ui import routes
from dicegames.ui.app import App
from dicegames.ui.notices import fault_message, fault_title
from dicegames.ui.window import NoDisplayError, open_display

LOG_NAME = "errors.log"


def launch(
    folder: Path, game: str | None, difficulty: str | None, seed: int | None, language: str | None
) -> None:
    try:
        open_display()
    except NoDisplayError:
        sys.exit("dicegames: " + _("there is no display to open a window on"))
    try:
        with closing(Store(folder)) as store:
            if not language:
                i18n.set_language(
                    i18n.best_language([store.settings.language or "", i18n.language()])
                )
            app = App(store, seed)
            if game:
                routes.named_game(app, GAMES[game], difficulty)
            elif difficulty:
                app.set_table(YACHT, replace(app.settings.table(YACHT), variant=difficulty))
            app.ask_the_system()
            app.chores.add("start", _resume_collecting_garbage)
            _run(app, folder)
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception:
        message = fault_message(_log(folder))
        # There may be no console, so the system shows the message as well.
        with suppress(pygame.error):
            pygame.display.message_box(fault_title(), message, "error")
        sys.exit(f"dicegames: {message}")
    finally:
        pygame.quit()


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
            message = partial(fault_message, _log(folder))
            app.scenes.close_to(app.scenes.stack[0])
            app.tell(fault_title, message)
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
