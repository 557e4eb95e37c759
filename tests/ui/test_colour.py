"""What is told by colour alone, which no transcript shows. These read the window's pixels."""

from dataclasses import replace

import pygame
import pytest

from dicegames.match import Player
from dicegames.ui.render import theme
from tests.support.positions import ANN, YOU, ship, yacht


def area_of(game, words):
    """Where these words were drawn last."""
    return [text.block.area for text in game.canvas.texts if text.words == words][-1]


def pixels_in(game, area, colour):
    patch = game.picture().subsurface(game.canvas.rect(area))
    return pygame.mask.from_threshold(patch, colour, (3, 3, 3, 255)).count()


def is_on(game, words, colour):
    area = area_of(game, words)
    return pixels_in(game, area, colour) > area.w * area.h / 4


def test_the_sheet_shades_the_column_of_the_player_whose_turn_it_is(open_game):
    game, names = open_game(reduced_motion=True), ("You", "Ann", "Bo")
    game.sit_at(replace(yacht(players=(YOU, ANN, Player("Bo"))), seed=0))
    for playing in (*names, "You"):
        game.settle()
        flags = {each.name: each.flag for each in game.scene.sailors}
        colour = pygame.Color(flags[playing].tint)
        tint = pygame.Color(theme.PAPER_BAND).lerp(colour, colour.a / 255)
        assert [name for name in names if is_on(game, name, tint[:3])] == [playing]
        (rim,) = (area for name, area in game.canvas.symbols if name.startswith("<rim"))
        rimmed = [n for n in names if pixels_in(game, rim.middle(100, rim.h), flags[n].colour)]
        assert rimmed == [playing]
        game.press("space", "tab", "enter")


@pytest.mark.parametrize(("first", "second"), [(9, 8), (8, 9)])
def test_ships_history_marks_the_best_cargo_once_the_round_is_over(game, first, second):
    game.sit_at(ship(f"roll 6546{first - 6}", "keep", f"roll 6546{second - 6}"))
    game.settle()
    assert not is_on(game, str(first), theme.ROUND_WON.fill)
    game.press("k")
    game.settle()
    assert [cargo for cargo in "89" if is_on(game, cargo, theme.ROUND_WON.fill)] == ["9"]


def test_the_volume_bar_is_filled_as_far_as_the_volume(game):
    game.click("settings", "volume")
    game.settle()
    slider = game.controls["volume"].area
    halves, filled = slider.middle(slider.w - 8, 2).columns(2), []
    for keys in ([], ["home"], ["end"]):
        game.press(*keys)
        filled.append([pixels_in(game, half, theme.GOLD) > half.w * half.h / 2 for half in halves])
    assert filled == [[True, False], [False, False], [True, True]]


def test_ships_hint_gives_the_better_move_a_bar_as_long_as_its_chance(open_game):
    game, lengths = open_game(reduced_motion=True), []
    for best in ("44", "22"):
        game.sit_at(ship(f"roll 654{best}", "keep", "roll 65411").with_hint())
        game.press("h")
        share = game.texts[game.texts.index("Reroll 2") + 1]
        figure = area_of(game, share)
        line = figure._replace(x=0, w=figure.x).middle(figure.x, 2)
        lengths.append(pixels_in(game, line, theme.LILAC) / float(share.removesuffix("%")))
    assert lengths[0] == pytest.approx(lengths[1], rel=0.03)
    assert lengths[0] > 0
