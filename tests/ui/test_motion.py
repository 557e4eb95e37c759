import pygame
import pytest

from tests.support.driver import key_event, mouse_event
from tests.support.positions import faces, ship, yacht


def pictures(game, seconds):
    seen = set()
    for _ in range(round(seconds / 0.1)):
        seen.add(hash(pygame.image.tobytes(game.picture(), "RGB")))
        game.step(0.1)
    return len(seen)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_with_reduced_motion_every_change_appears_at_once(open_game, reduced_motion):
    game = open_game(reduced_motion=reduced_motion)
    game.sit_at(yacht(next_roll=faces(6, 6, 6, 6, 6)))
    counts = [pictures(game, 0.5)]
    for keys in (["space"], ["1"], ["tab", "enter"]):
        game.press(*keys)
        counts.append(pictures(game, 0.5))
        game.settle()
    assert all((count == 1) == reduced_motion for count in counts)


def test_with_reduced_motion_a_die_that_comes_up_the_same_is_seen_to_have_been_rolled(open_game):
    game = open_game(reduced_motion=True)
    game.sit_at(yacht("roll 12346", "hold 1 2 3 4", next_roll=faces(1, 2, 3, 4, 6)))
    game.settle()
    before = game.scene.tray.dice[4].drawn
    game.press("space")
    after = game.scene.tray.dice[4].drawn
    assert before.angle * after.angle < 0
    assert abs(before.centre[1] - after.centre[1]) > 20
    assert game.says("Rolled 6.")


def test_motion_follows_the_system_until_the_player_chooses(game):
    game.app.preferences.system_reduces_motion = True
    game.press("tab")
    assert game.says("Reduced motion")
    game.click("motion")
    assert game.says("Full motion")


def test_a_celebration_does_not_block_input(game):
    game.sit_at(ship(next_roll=faces(6, 5, 4, 6, 6)))
    game.settle()
    game.press("space")
    while game.scene.clock.busy:
        game.step(0.1)
    assert game.app.frames.wanted
    game.press("k")
    assert game.scene.match.state.current.cargoes == (12,)


@pytest.mark.parametrize("match", [None, yacht(), yacht("roll 12345"), ship("roll 65466")])
def test_nothing_is_drawn_while_nothing_changes(game, match):
    if match:
        game.sit_at(match)
    game.idle()
    game.wait(2)
    assert not game.app.frames.wanted
    canvas = game.canvas
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=(5, 300)))
    game.wait(5)
    assert game.canvas is canvas


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(game):
    game.sit_at(ship(next_roll=faces(6, 5, 4, 6, 6)))
    game.settle()
    for key in ("space", "g", "esc", "k"):
        game.press(key)
        for _ in range(8):
            game.step(0.3)
            assert game.looks_freshly_painted()


def test_a_control_shows_hover_and_press_and_acts_only_on_a_release_over_it(game):
    def look():
        area = game.canvas.rect(game.controls["settings"].area.inset(8))
        return tuple(pygame.transform.average_color(game.picture(), area))

    spot, looks = game.position("settings"), [look()]
    game.send(pygame.Event(pygame.MOUSEMOTION, pos=spot))
    looks.append(look())
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, spot))
    looks.append(look())
    game.send(mouse_event(pygame.MOUSEBUTTONUP, (5, 300)))
    assert len(set(looks)) == 3
    assert look() == looks[0]
    assert game.says("Start a game")


@pytest.mark.parametrize("size", [(1024, 640), (1100, 1900), (3440, 900), (3840, 2160)], ids=str)
def test_clicks_land_where_they_look_at_any_size(open_game, size):
    game = open_game(reduced_motion=True)
    game.sit_at(yacht("roll 23456"))
    game.resize(size)
    assert game.picture().size == size
    picture, x, y, _ = next(line.blit for line in game.canvas.lines if line.text == "Fives")
    game.click_at((x + picture.width // 2, y + picture.height // 2))
    assert str(game.scene.match.moves[-1]) == "score fives"


def test_a_click_in_the_same_frame_as_a_change_of_scene_is_not_lost(game):
    spot = game.position("settings")
    game.click("language")
    halves = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    game.send(key_event(pygame.KEYDOWN, "esc"), *(mouse_event(h, spot) for h in halves))
    assert game.says("Game speed")


def test_clicks_are_scaled_on_a_hidpi_screen(open_game, monkeypatch):
    game = open_game((2560, 1440))
    monkeypatch.setattr(type(game.app.window), "density", 2)
    x, y = game.position("settings")
    game.click_at((x // 2, y // 2))
    assert game.says("Game speed")
