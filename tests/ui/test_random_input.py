"""Seeded random presses, clicks and resizes. Set DICEGAMES_RANDOM_INPUTS=20000 for a long run."""

import os
from random import Random

import pygame
import pytest

from dicegames.i18n import lazy
from dicegames.match import Match
from dicegames.rules.games import GAMES
from dicegames.ui.screens.data import transfers
from dicegames.ui.screens.data.chooser import FileChooser
from dicegames.ui.table.table import Table
from tests.support.driver import key_event, mouse_event
from tests.support.tour import CROWDED, USUAL, tour

INPUTS = int(os.environ.get("DICEGAMES_RANDOM_INPUTS", "1000"))
KEYS = [
    *["space", "enter", "tab"] * 5,
    *"12345rkhgue",
    *["shift+tab", "up", "down", "left", "right", "esc", "pageup", "pagedown", "backspace"],
    *["ctrl+z", "ctrl+a", "ctrl+x", "ctrl+v", "delete", "home", "f1", "f2", "f3", "f4", "f11"],
]


def random_input(game, chance):
    width, height = game.canvas.size
    anywhere = (chance.randrange(width), chance.randrange(height))
    kind = chance.choices(range(8), weights=[45, 30, 5, 6, 3, 3, 0.5, 12])[0]
    if kind == 0:
        game.press(chance.choice(KEYS))
    elif kind == 1:
        game.click(chance.choice(list(game.controls)))
    elif kind == 2:
        game.click_at(anywhere)
    elif kind == 3:
        halves = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION)
        place = chance.choice([anywhere, game.position(chance.choice(list(game.controls)))])
        button = chance.choice([1, 1, 2, 3])
        game.send(pygame.Event(chance.choice(halves), pos=place, button=button, clicks=1))
        if chance.random() < 0.5:  # A key goes down in the middle of a click.
            game.press(chance.choice(KEYS))
            game.send(mouse_event(pygame.MOUSEBUTTONUP, place))
    elif kind == 4:
        text = chance.choice(["a", " ", "髙", "{", "\u0301", "🎲", ""])
        game.send(pygame.Event(chance.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=text))
    elif kind == 5:  # Several presses in one frame.
        keys = chance.choices(KEYS, k=4)
        game.send(*(key_event(k, key) for key in keys for k in (pygame.KEYDOWN, pygame.KEYUP)))
    elif kind == 6:
        game.resize((chance.randint(600, 1400), chance.randint(450, 1000)))
    else:
        game.step(chance.choice([0.03, 0.3, 2]))


def check_legal(game):
    for scene in game.app.scenes.stack:
        if isinstance(scene, Table):
            match = scene.match
            fresh = Match.new(GAMES[match.game.id], match.players, match.variant)
            assert fresh.replay(map(str, match.moves)).state == match.state
            if stored := game.ask(
                lambda store, match=match: store.load(match.id)
            ):  # The history may have been cleared.
                assert stored.moves == match.moves
    assert len(game.app.scenes.stack) < 12


@pytest.mark.parametrize("seed", range(1, 2 + INPUTS // 10_000))
def test_random_input_raises_nothing_and_reaches_no_illegal_state(
    open_game, tmp_path, monkeypatch, seed
):
    """It starts afresh from each screen of the tour in turn, so that none is left out."""
    chance, company = Random(seed), (USUAL, CROWDED)[seed % 2]
    game = open_game(reduced_motion=True)
    # Random presses in the file chooser must not wander out, and read or write the tester's files.
    go_to, done = FileChooser._go_to, FileChooser._done
    monkeypatch.setattr(transfers, "places", lambda context: [(lazy("Documents"), tmp_path)])
    monkeypatch.setattr(
        FileChooser, "_go_to", lambda self, to: to.is_relative_to(tmp_path) and go_to(self, to)
    )
    monkeypatch.setattr(
        FileChooser, "_done", lambda self: self._field.text.startswith(str(tmp_path)) and done(self)
    )
    stops = [
        [(scene, getattr(scene, "match", None)) for scene in game.app.scenes.stack]
        for name in tour(game, company)
        if not name.startswith("progress")  # It comes and goes with its task.
    ]
    visited = set()
    for stack in stops:
        game.app.scenes.stack[:] = [scene for scene, _match in stack]
        for scene, match in stack:
            if isinstance(scene, Table):  # The tour has long since abandoned this game.
                again = Match.new(match.game, match.players, match.variant, seed)
                scene.__init__(scene.context, scene.view, again.replay(map(str, match.moves)))
                game.app.store.save(scene.match)
        game.app.frames.invalidate()
        game.step()
        for _ in range(INPUTS // len(stops) + 1):
            random_input(game, chance)
            visited.add(type(game.scene))
            check_legal(game)
        game.press("f1")
        game.step(0.3)
        assert game.looks_freshly_painted()
    assert len(visited) >= 14
