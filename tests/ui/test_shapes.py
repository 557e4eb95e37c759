import pygame
import pytest

from dicegames.ui.render import shapes, theme


@pytest.mark.parametrize("scale", [0.8, 1, 1.5])
def test_a_dashed_outline_leaves_its_inside_clear_at_every_size(game, scale):
    for width in range(100, 260):
        picture = shapes.panel((width, round(80 * scale)), theme.HINT_RING, scale)
        inside = picture.subsurface(picture.get_rect().inflate(-30, -30))
        assert pygame.mask.from_surface(picture).count() > width
        assert pygame.mask.from_surface(inside, 0).count() == 0
