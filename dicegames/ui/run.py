"""Run the game, and see that no error passes in silence."""

import gc
import sys
import time
from argparse import Namespace
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pygame

from dicegames import __version__
from dicegames.arguments import DAILY
from dicegames.rules.games import GAMES
from dicegames.rules.yacht import YACHT
from dicegames.storage.background import BackgroundStore
from dicegames.ui.app import App
from dicegames.ui.routes import Routes
from dicegames.ui.screens.notices import FAULT_TITLE, fault_message

LOG_NAME = "errors.log"


def run(options: Namespace) -> None:
    folder = options.data_dir
    try:
        with (
            closing(BackgroundStore(folder)) as store,
            closing(App(store, options.seed, options.lang)) as app,
        ):
            _open_first_screen(options, app.routes)
            app.ask_the_system()
            app.idle_jobs.add("start", _resume_collecting_garbage)
            _keep_running(app, folder)
    except Exception:
        message = str(fault_message(_log(folder)))
        # There may be no console, so the system shows the message as well.
        with suppress(pygame.error):
            pygame.display.message_box(str(FAULT_TITLE), message, "error")
        sys.exit(f"dicegames: {message}")
    finally:
        pygame.quit()


def _open_first_screen(options: Namespace, routes: Routes) -> None:
    """Over the menu, if the command line names one."""
    preferences = routes.context.preferences
    setup = preferences.settings.table(YACHT)
    if options.difficulty:
        preferences.set_table(YACHT, replace(setup, variant=options.difficulty))
    if options.challenge:
        routes.named_challenge(options.challenge, setup.host)
    elif options.game == DAILY:
        routes.daily(setup.host)
    elif options.game:
        routes.named_game(GAMES[options.game], options.difficulty)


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
    from traceback import format_exc

    report = f"{time.strftime('%Y-%m-%d %H:%M:%S')} dicegames {__version__}\n{format_exc()}\n"
    print(report, file=sys.stderr)
    try:
        with (folder / LOG_NAME).open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(report)
    except OSError:
        return None
    return folder / LOG_NAME
