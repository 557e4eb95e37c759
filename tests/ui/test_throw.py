"""The cup, and the dice that come out of it."""

from itertools import combinations, pairwise
from random import Random

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.ui.render import dice
from dicegames.ui.render.dice_sheets import FRAME_COUNT
from dicegames.ui.render.layout import Area
from dicegames.ui.render.theme import DieSize
from dicegames.ui.table.throw import scatter
from tests.support.driver import key_event, mouse_event
from tests.support.positions import faces, log, ship, yacht

WALLS, MOUTH = Area(50, 50, 520, 300), (450, 240)
PLAIN = faces(1, 1, 2, 3, 5)


def sit(game, match):
    game.sit_at(match)
    game.settle()


def dice_in_sight(game):
    return sum(die.drawn.opacity > 0 for die in game.scene.tray.dice)


def seconds_to_land(game):
    start = game.app.now
    while game.scene.rolling:
        game.step(0.02)
    return game.app.now - start


@given(st.sets(st.integers(0, 4), min_size=1), st.integers())
def test_every_die_goes_from_the_cup_to_its_spot_without_a_jump_or_leaving_the_felt(places, seed):
    chance = Random(seed)
    spots = [(70 + 120 * place, chance.uniform(190, 290)) for place in sorted(places)]
    paths, knocks = scatter(MOUTH, spots, WALLS, chance)
    assert [(path.at(0), path.at(1)) for path in paths] == [(MOUTH, spot) for spot in spots]
    for path in paths:
        assert all(map(WALLS.contains, path.points))
        assert max(a.distance_to(b) for a, b in pairwise(path.points)) < DieSize.LARGE
    assert any(knock.is_wall for knock in knocks)


def test_five_dice_scatter_and_knock_each_other_aside():
    spots = [(70 + 120 * place, 240) for place in range(5)]
    spreads, nearest, bumps = [], [], []
    for seed in range(30):
        paths, knocks = scatter(MOUTH, spots, WALLS, Random(seed))
        heights = [path.at(0.7).y for path in paths]
        spreads.append(max(heights) - min(heights))
        pairs = [
            (one.at(at / 20), other.at(at / 20))
            for one, other in combinations(paths, 2)
            for at in range(11, 21)
        ]
        nearest.append(min(one.distance_to(other) for one, other in pairs))
        bumps.append(sum(not knock.is_wall for knock in knocks))
    assert sum(spreads) / len(spreads) > DieSize.LARGE
    assert min(nearest) > DieSize.LARGE * 0.75
    assert min(bumps) > 0


@pytest.mark.parametrize("position", [yacht, ship])
def test_a_tap_lands_the_dice_in_about_a_second_apart_and_in_order(game, position):
    for seed in range(6):
        sit(game, position(next_roll=PLAIN))
        game.scene.tray._chance = Random(seed)
        game.press("space")
        assert 0.7 < seconds_to_land(game) < 1.1
        poses = [die.drawn for die in game.scene.tray.dice]
        assert all(left.centre[0] < right.centre[0] for left, right in pairwise(poses))
        assert all(
            game.scene.tray._felt.whole.inset(DieSize.LARGE / 2).contains(p.centre) for p in poses
        )
        sprites = [(dice.resting(1, DieSize.LARGE, pose.angle), pose.centre) for pose in poses]
        shapes = [(pygame.mask.from_surface(s), s.get_rect(center=at)) for s, at in sprites]
        for (first, here), (second, there) in combinations(shapes, 2):
            assert not first.overlap(second, (there.x - here.x, there.y - here.y))


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_the_cup_rattles_for_as_long_as_roll_is_held_down(game, monkeypatch, by):
    sit(game, yacht("roll 12246", "hold 1", next_roll=PLAIN))
    down, up = {
        "key": [key_event(kind, "space") for kind in (pygame.KEYDOWN, pygame.KEYUP)],
        "mouse": [
            mouse_event(kind, game.position("roll"))
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ],
    }[by]
    heard = []
    monkeypatch.setattr(game.app.audio, "play", lambda name, *_, **__: heard.append(name))
    game.send(down)
    game.wait(2, step=0.05)
    assert (dice_in_sight(game), heard.count("rattle") > 6, game.app.frames.wanted) == (
        1,
        True,
        True,
    )
    assert not game.says("Rolled")
    game.send(up)
    assert seconds_to_land(game) < 1
    assert (dice_in_sight(game), len(log(game))) == (5, 3)


def test_to_slide_off_roll_puts_the_dice_back(game):
    sit(game, yacht("roll 12246"))
    before = [die.drawn for die in game.scene.tray.dice]
    game.send(mouse_event(pygame.MOUSEBUTTONDOWN, game.position("roll")))
    game.wait(0.5)
    game.send(mouse_event(pygame.MOUSEBUTTONUP, (5, 300)))
    game.settle()
    assert [die.drawn for die in game.scene.tray.dice] == before
    assert log(game) == ["roll 12246"]


@pytest.mark.parametrize(
    "event", [pygame.Event(pygame.WINDOWFOCUSLOST), key_event(pygame.KEYDOWN, "x")]
)
def test_a_key_whose_release_never_comes_does_not_keep_the_dice_in_the_cup(game, event):
    sit(game, yacht(next_roll=PLAIN))
    game.send(key_event(pygame.KEYDOWN, "space"))
    game.wait(0.5)
    game.send(event)
    game.wait(1.2)
    assert game.says("Rolled")


@pytest.mark.parametrize(
    ("match", "lingers"),
    [
        (yacht("roll 66661", "hold 1 2 3 4", next_roll=faces(6, 6, 6, 6, 6)), True),
        (yacht("roll 66661", "hold 1 2 3 4", next_roll=faces(6, 6, 6, 6, 2)), True),
        (yacht("roll 12346", "hold 1 2 3 4", next_roll=faces(1, 2, 3, 4, 4)), True),
        (yacht("roll 66621", "hold 1 2 3", next_roll=lambda f: f[3:] == (2, 6)), False),
        (yacht("roll 11111", "score yacht", "roll 66661", "hold 1 2 3 4"), False),
        (ship("roll 65411", next_roll=lambda f: f[3:] == (6, 6)), True),
        (ship("roll 65411", next_roll=lambda f: f[3:] == (6, 1)), True),
        (ship("roll 65411", next_roll=lambda f: f[3:] == (1, 6)), False),
    ],
)
def test_the_last_die_lingers_over_something_big_whichever_way_it_falls(game, match, lingers):
    sit(game, match)
    game.press("space")
    game.wait(1.3, step=0.05)
    turning = [die.drawn.frame is not None for die in game.scene.tray.dice]
    assert (game.scene.rolling, turning) == (lingers, [False] * 4 + [lingers])


@pytest.mark.parametrize("width", [82, 164], ids=["small", "large enough for threads"])
def test_a_turned_die_loses_nothing_with_its_clear_corners(game, width):
    angles = (20, 45, 110)
    for frame in range(FRAME_COUNT):
        upright, *turned = dice.moving([(frame, angle) for angle in (0, *angles)], width)
        for angle, kept in zip(angles, turned, strict=True):
            whole = pygame.mask.from_surface(pygame.transform.rotate(upright, angle))
            assert pygame.mask.from_surface(kept).count() == whole.count()
