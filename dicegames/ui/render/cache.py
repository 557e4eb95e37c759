"""Keep pictures for as long as they are in use, so that a frame only has to place them."""

import gc
from collections.abc import Callable, Hashable, Iterable
from functools import wraps

from pygame import Surface

from dicegames.ui.render import sdl

_CROWDED = 450
_pictures: dict[Hashable, Surface] = {}


def cached[*Arguments](make: Callable[[*Arguments], Surface]) -> Callable[[*Arguments], Surface]:
    @wraps(make)
    def look_up(*arguments: *Arguments) -> Surface:
        key = (make, arguments)
        picture = _pictures.get(key)
        if picture is None:
            picture = _pictures[key] = make(*arguments)
        return picture

    return look_up


def is_crowded() -> bool:
    return len(_pictures) > _CROWDED


def keep_only(pictures: Iterable[Surface]) -> None:
    in_use = {kept for picture in pictures for kept in (picture, picture.get_abs_parent())}
    for key in [key for key, picture in _pictures.items() if picture not in in_use]:
        del _pictures[key]


def return_free_memory() -> None:
    gc.collect()  # A closed scene and its controls refer to each other.
    sdl.return_free_memory()
