import time
from dataclasses import replace
from functools import partial
from unittest.mock import Mock

import numpy as np
import pygame
import pytest

from dicegames.match import Level, Player
from dicegames.resources import ASSETS
from dicegames.ui.engine.audio import Audio
from dicegames.ui.widgets.crew import CREW
from tests.support.positions import ANN, YOU, boxes_filled, faces, ship, ship_rounds, yacht
from tests.support.tour import MASTER

NEARLY_THE_BONUS = ["roll 66666", "score sixes", "roll 55555", "score fives", "roll 44444"]
LOST = [
    *boxes_filled(11, seats=2),
    *("roll 66666", "score yacht", "roll 12345"),
]
EVENTS = {
    "rattle": (yacht, "space"),
    "clack": (yacht, "space"),
    "click": (lambda: replace(yacht(), seed=0), "space"),
    "spin": (lambda: yacht(next_roll=faces(2, 2, 2, 2, 2)), "space"),
    "warning": (lambda: yacht("roll 12345"), "space"),
    "turn": (lambda: yacht("roll 12345", players=(YOU, ANN)), "enter"),
    **{
        CREW[level].animal: (
            partial(yacht, "roll 22222", players=(YOU, Player(level=level))),
            "enter",
        )
        for level in Level
    },
    "draw": (lambda: yacht(*boxes_filled(12, seats=2)[:-1], players=(YOU, ANN)), "tab enter"),
    "crates": (lambda: ship(next_roll=faces(6, 5, 4, 1, 2)), "space"),
    "race": (lambda: ship("roll 65412", "keep", "roll 65411"), "k"),
    "hold": (lambda: yacht("roll 12345"), "1"),
    "release": (lambda: yacht("roll 12345", "hold 1"), "1"),
    "score": (lambda: yacht("roll 12345"), "tab enter"),
    "zero": (lambda: yacht("roll 12345"), "tab down enter"),
    "undo": (lambda: yacht("roll 12345", "score aces"), "u"),
    "hint": (lambda: yacht("roll 12345").with_hint(), "h"),
    "press": (yacht, "g"),
    "call": (lambda: yacht(next_roll=faces(2, 2, 3, 3, 3)), "space"),
    "yacht": (lambda: yacht(next_roll=faces(2, 2, 2, 2, 2)), "space"),
    "bonus": (lambda: yacht(*NEARLY_THE_BONUS), "tab down down down down enter"),
    "win": (lambda: ship_rounds([9, 0], [9, 0]).replay(["roll 65466", "keep", "roll 65411"]), "k"),
    "lose": (lambda: yacht(*LOST, players=(MASTER, YOU)), "tab enter"),
    "ship": (lambda: ship(next_roll=faces(6, 1, 1, 1, 2)), "space"),
    "captain": (lambda: ship("roll 61111", next_roll=faces(6, 5, 1, 1, 2)), "space"),
    "crew": (lambda: ship("roll 65111", next_roll=faces(6, 5, 4, 1, 2)), "space"),
    "cargo": (lambda: ship(next_roll=faces(6, 5, 4, 6, 6)), "space"),
    "sail": (lambda: ship("roll 65412", players=(YOU, ANN)), "k"),
    "empty": (lambda: ship("roll 11111", "roll 11111", next_roll=lambda f: 6 not in f), "space"),
}


@pytest.fixture
def heard(monkeypatch):
    """The names of the sounds that reach the mixer."""
    names, start = [], Audio._start

    def listen(audio, name, *levels):
        names.append(name)
        start(audio, name, *levels)

    monkeypatch.setattr(Audio, "_start", listen)
    return names


def sit(game, match):
    game.sit_at(match)
    game.idle()


def test_every_sound_has_its_event():
    assert {path.stem.partition("-")[0] for path in (ASSETS / "sounds").iterdir()} == set(EVENTS)


@pytest.mark.parametrize("sound", EVENTS)
def test_each_event_plays_its_sound(open_game, heard, sound):
    game = open_game(reduced_motion=sound != "spin")
    position, keys = EVENTS[sound]
    sit(game, position())
    game.press(*keys.split())
    game.settle()
    assert sound in heard


def test_dice_are_heard_to_knock_and_spin_and_the_call_waits_for_the_landing(game, heard):
    sit(game, yacht(next_roll=faces(1, 2, 3, 4, 5)))
    game.press("space")
    while game.scene.rolling:
        assert "call" not in heard
        game.step()
    assert (heard[0], heard[-2:]) == ("rattle", ["spin", "call"])
    assert heard.count("clack") > 3 < heard.count("click")


def test_a_computers_yacht_gets_no_fanfare(open_game, heard):
    game = open_game(reduced_motion=True)
    game.idle()
    game.sit_at(yacht(players=(MASTER, YOU), next_roll=faces(2, 2, 2, 2, 2)))
    game.settle()
    assert ("call" in heard, "yacht" in heard) == (True, False)


def recorded_peak(open_game, recording, **settings):
    recording.write_bytes(b"")
    game = open_game(audio="disk", **settings)
    sit(game, yacht("roll 12345"))
    game.press("1")
    while pygame.mixer.get_init() and pygame.mixer.get_busy():
        time.sleep(0.01)
    time.sleep(0.1)
    game.app.audio.close()
    return np.abs(np.fromfile(recording, np.int16)).max(initial=0)


def test_the_mix_follows_the_volume_and_the_switch(open_game, tmp_path, monkeypatch):
    recording = tmp_path / "mix.raw"
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(recording))
    loud = recorded_peak(open_game, recording, volume=100)
    assert 1000 < loud < 32767
    assert recorded_peak(open_game, recording, volume=50) == pytest.approx(loud / 4, rel=0.1)
    assert recorded_peak(open_game, recording, sound=False) == 0


def test_a_knock_is_heard_on_the_side_where_it_happens(open_game, monkeypatch):
    game = open_game()
    sit(game, yacht("roll 11226", "hold 1 2 3 4", next_roll=faces(1, 1, 2, 2, 6)))
    channel, felt = Mock(), game.scene.tray._felt.whole
    monkeypatch.setattr(pygame.mixer, "find_channel", lambda force: channel)
    game.press("space")
    heard_at = []
    while game.scene.rolling:
        channel.reset_mock()
        game.step(0.01)
        x = game.scene.tray.dice[4].drawn.centre[0]
        heard_at += [(x, *call.args) for call in channel.set_volume.call_args_list]
    x, left, right = min(heard_at)
    assert x < felt.centre[0]
    assert left > right


def test_with_no_audio_device_the_game_is_silent_and_says_so(open_game, heard):
    game = open_game(audio="none-such")
    sit(game, yacht())
    game.press("space")
    game.settle()
    assert game.says("No audio device")
    assert game.says("Rolled")
    assert heard == []
