"""Paint pictures on a surface, touching as few pixels as will do."""

from collections.abc import Iterator, Sequence

from pygame import Rect, Surface

from dicegames.ui.render.tiled import Tiled

OPAQUE = 255
_MOST_PATCHES = 200

type Picture = Surface | Tiled
type Blit = tuple[Picture, int, int, int]
"""A picture, its left and top, and its opacity, which a tiled one ignores."""


def rect_of(blit: Blit) -> Rect:
    picture, x, y, _opacity = blit
    return Rect(x, y, picture.width, picture.height)


def paint(surface: Surface, blits: Sequence[Blit]) -> None:
    for picture, x, y, opacity in blits:
        if isinstance(picture, Tiled):
            picture.paint(surface, x, y)
        elif opacity == OPAQUE:
            surface.blit(picture, (x, y))
        else:
            picture.set_alpha(opacity)
            surface.blit(picture, (x, y))
            # At 255, SDL would go on blending a solid picture, forty times slower than it copies.
            picture.set_alpha(None if _is_solid(picture) else OPAQUE)


def _is_solid(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def patches_over(rects: list[Rect]) -> list[Rect]:
    """Cover rectangles with patches that do not overlap."""
    if not rects:
        return []
    around_all = rects[0].unionall(rects)
    if len(rects) > _MOST_PATCHES:
        return [around_all]
    joined = _join(rects)
    patches: list[Rect] = []
    for index, rect in enumerate(joined):
        parts = [rect]
        for earlier in rect.collideobjectsall(joined[:index]):
            parts = [rest for part in parts for rest in _around(earlier, part)]
        patches += parts
    return patches if sum(map(_pixels, patches)) < _pixels(around_all) else [around_all]


def _join(rects: list[Rect]) -> list[Rect]:
    """Make one of any two that are no dearer to paint as one."""
    joined: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(joined):
            both = rect.union(joined[index])
            if _pixels(both) <= _pixels(rect) + _pixels(joined[index]):
                joined[index] = both
                break
        else:
            joined.append(rect)
    return joined


def repaint(surface: Surface, blits: Sequence[Blit], patches: Sequence[Rect]) -> None:
    rects = list(map(rect_of, blits))
    for patch in patches:
        touching = [blits[index] for index in patch.collidelistall(rects)]
        cover, hidden = _best_cover(touching, patch)
        for strip in _around(hidden, patch) if cover else ():
            surface.set_clip(strip)
            paint(surface, touching[:cover])
        surface.set_clip(patch)
        paint(surface, touching[cover:])
    surface.set_clip(None)


def _best_cover(blits: Sequence[Blit], patch: Rect) -> tuple[int, Rect]:
    """Which picture hides the most of a patch, and the part in which it does."""
    cover, hidden = 0, Rect()
    for index, (picture, x, y, opacity) in enumerate(blits):
        if isinstance(picture, Tiled):
            part = picture.solid_part.move(x, y).clip(patch)
        elif opacity == OPAQUE and _is_solid(picture):
            part = patch.clip((x, y), picture.size)
        else:
            continue
        if part and _pixels(part) >= _pixels(hidden):
            cover, hidden = index, part
    return cover, hidden


def _around(hole: Rect, rect: Rect) -> Iterator[Rect]:
    """What is left of a rectangle without a hole."""
    hole = rect.clip(hole)
    strips = (
        Rect(rect.x, rect.y, rect.w, hole.top - rect.top),
        Rect(rect.x, hole.y, hole.left - rect.left, hole.h),
        Rect(hole.right, hole.y, rect.right - hole.right, hole.h),
        Rect(rect.x, hole.bottom, rect.w, rect.bottom - hole.bottom),
    )
    return filter(None, strips if hole else [rect])


def _pixels(rect: Rect) -> int:
    return rect.w * rect.h
