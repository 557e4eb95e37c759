"""Painting less must give the same picture."""

from itertools import combinations

import pygame
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect, Surface

from dicegames.ui.render.painting import OPAQUE, paint, patches_over, repaint
from dicegames.ui.render.tiled import Tiled

WHOLE = Rect(0, 0, 40, 40)
places, sides = st.integers(-10, 39), st.integers(1, 45)
rects = st.builds(Rect, places, places, sides, sides).map(WHOLE.clip).filter(bool)
colours = st.tuples(*[st.integers(0, 255)] * 3, st.sampled_from([0, 90, 255]))


@st.composite
def blits(draw):
    size, kind = (draw(sides), draw(sides)), draw(st.sampled_from(["solid", "glassy", "tiled"]))
    picture = Surface(size, 0 if kind == "solid" else pygame.SRCALPHA)
    picture.fill(draw(colours))
    if kind == "tiled":
        picture.fill(draw(colours), picture.get_rect().inflate(-6, -6))
        larger = [side + draw(sides) * (side > 6) for side in size]
        return Tiled(picture, larger, rim=3), draw(places), draw(places), OPAQUE
    return picture, draw(places), draw(places), draw(st.sampled_from([OPAQUE, 100]))


def points(rects):
    return {(x, y) for r in rects for x in range(r.left, r.right) for y in range(r.top, r.bottom)}


@given(st.lists(rects, max_size=8))
def test_patches_cover_all_that_changed_and_nothing_twice(changed):
    patches = patches_over(changed)
    assert points(patches) >= points(changed)
    assert not any(one.colliderect(other) for one, other in combinations(patches, 2))


@given(st.lists(blits(), max_size=6), st.lists(rects, max_size=4))
def test_patches_are_painted_as_the_whole_would_be_and_the_rest_is_left(above, changed):
    every = [(Surface(WHOLE.size), 0, 0, OPAQUE), *above]
    whole, patched, patches = Surface(WHOLE.size), Surface(WHOLE.size), patches_over(changed)
    patched.fill("pink")
    wanted = patched.copy()
    paint(whole, every)
    for patch in patches:
        wanted.blit(whole, patch, patch)
    repaint(patched, every, patches)
    assert pygame.image.tobytes(patched, "RGB") == pygame.image.tobytes(wanted, "RGB")


def test_a_solid_picture_is_copied_again_after_it_has_faded():
    """While it has SRCALPHA, SDL blends it, which takes a tenth of a second at 4K."""
    picture = Surface(WHOLE.size)
    paint(Surface(WHOLE.size), [(picture, 0, 0, 100)])
    assert not picture.get_flags() & pygame.SRCALPHA
