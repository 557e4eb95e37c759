from itertools import combinations, pairwise
from random import Random

import pygame
import pytest

from dicegames.ui.render import dice
from dicegames.ui.render.dice_sheets import FRAME_COUNT
from dicegames.ui.render.theme import DieSize
from dicegames.ui.render.window import paint
from dicegames.ui.table.throw import Throw
from tests.support.driver import key_event, mouse_event
from tests.support.positions import faces, ship, yacht


def outline(picture, centre):
    return pygame.mask.from_surface(picture), picture.get_rect(center=centre)


def on_the_felt(surface, point):
    red, green, blue, _ = surface.get_at(point)
    return green > red + 10 and green >= blue


@pytest.mark.parametrize("position", [yacht, ship])
def test_dice_stay_in_the_tray_and_settle_apart_and_in_order(game, position):
    game.sit_at(position(next_roll=faces(1, 1, 2, 3, 5)))
    game.settle()
    table, bare = game.scene, pygame.Surface((1280, 720))
    paint(bare, [next(blit for blit in game.canvas.blits[1:] if blit[0].height > 350)])
    table.tray._chance = Random(1)
    for _ in range(12):
        start = table.clock.now
        table.clock.run(table.tray.roll((1, 1, 2, 3, 5), range(5)))
        game.app.frames.invalidate()
        while table.clock.busy:
            game.step(0.04)
            for die in table.tray.dice:
                (x, y), half = die.drawn.centre, DieSize.LARGE * 0.6
                edges = [(x - half, y), (x + half, y), (x, y - half), (x, y + half)]
                assert all(on_the_felt(bare, edge) for edge in edges)
        assert 0.6 < table.clock.now - start < 0.9
        poses = [die.drawn for die in table.tray.dice]
        assert all(left.centre[0] < right.centre[0] for left, right in pairwise(poses))
        shapes = [outline(dice.resting(1, DieSize.LARGE, p.angle), p.centre) for p in poses]
        for (first, here), (second, there) in combinations(shapes, 2):
            assert not first.overlap(second, (there.x - here.x, there.y - here.y))


@pytest.mark.parametrize("old", range(1, 7))
@pytest.mark.parametrize("new", range(1, 7))
def test_a_die_tumbles_from_its_old_face_to_its_new_one_and_slows_down(old, new):
    throw = Throw.plan(old, new, Random(old * 6 + new))
    to_go = [throw.frames_to_go(step / 48) for step in range(49)]
    assert (dice.frame_of(new) - to_go[0]) % FRAME_COUNT == dice.frame_of(old)
    assert to_go == sorted(to_go, reverse=True)
    assert to_go[-1] == 0
    assert all(before - after <= 1 for before, after in pairwise(to_go[-8:]))
    assert all(throw.height(at) == pytest.approx(0) for at in (0, *throw.bounces, 1))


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
    game.sit_at(yacht(next_roll=faces(6, 6, 6, 6, 6)))
    game.settle()
    game.press("space")
    game.wait(1)
    assert game.scene.clock.moving
    game.press("tab", "enter")
    assert game.scene.match.state.scores == (50,)


def test_nothing_is_drawn_while_nothing_changes(game):
    game.sit_at(yacht("roll 12345"))
    game.settle()
    game.wait(2)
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
