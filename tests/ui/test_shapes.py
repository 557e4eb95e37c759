import pygame
import pytest

from dicegames.ui.render import shapes, theme
from dicegames.ui.render.painting import OPAQUE, paint


@pytest.mark.parametrize("scale", [0.8, 1, 1.5])
def test_a_dashed_outline_leaves_its_inside_clear_at_every_size(game, scale):
    for width in range(100, 260):
        picture = shapes.panel((width, round(80 * scale)), theme.HINT_RING, scale)
        inside = picture.subsurface(picture.get_rect().inflate(-30, -30))
        assert pygame.mask.from_surface(picture).count() > width
        assert pygame.mask.from_surface(inside, 0).count() == 0


SKINS = [skin for skin in vars(theme).values() if isinstance(skin, theme.Skin)]


@pytest.mark.parametrize("scale", [0.625, 1, 1.275, 3])
@pytest.mark.parametrize("size", [(901, 30), (40, 500), (1003, 707)])
def test_a_panel_of_tiles_looks_like_a_whole_one(game, size, scale):
    for skin in SKINS:
        tiled, whole = (make(size, skin, scale) for make in (shapes.panel, shapes.whole_panel))
        seen, wanted = pygame.Surface(whole.size), pygame.Surface(whole.size)
        for surface, picture in ((seen, tiled), (wanted, whole)):
            surface.fill("#808080")
            paint(surface, [(picture, 0, 0, OPAQUE)])
        assert (tiled.width, tiled.height) == whole.size
        assert pygame.transform.threshold(None, seen, None, (2, 2, 2), None, 0, wanted, True) == (
            whole.width * whole.height
        ), skin
