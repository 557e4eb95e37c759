"""Run the game, and see that no error passes in silence."""

import gc
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from traceback import format_exc

import pygame

from dicegames import __version__
from dicegames.storage.background import BackgroundStore
from dicegames.ui.app import App
from dicegames.ui.routes import Routes
from dicegames.ui.screens.notices import FAULT_TITLE, fault_message

LOG_NAME = "errors.log"


def run(
    folder: Path, seed: int | None, language: str | None, begin: Callable[[Routes], None]
) -> None:
    """`begin` may open a screen over the menu."""
    try:
        with closing(BackgroundStore(folder)) as store, closing(App(store, seed, language)) as app:
            begin(app.routes)
            app.ask_the_system()
            app.idle_jobs.add("start", _resume_collecting_garbage)
            _keep_running(app, folder)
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


def _resume_collecting_garbage() -> None:
    # All that start-up loaded is here to stay, so no frame need wait while it is searched.
    gc.freeze()
    gc.enable()


def _keep_running(app: App, folder: Path) -> None:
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
