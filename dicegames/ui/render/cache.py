"""Keep pictures for as long as they are in use, so that a frame only has to place them."""

import gc
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from typing import Any

from dicegames.ui.render import sdl
from dicegames.ui.render.painting import Picture
from dicegames.ui.render.tiled import Tiled

_CROWDED = 450
_pictures: dict[Hashable, Any] = {}


def cached[*Arguments, P: Picture](make: Callable[[*Arguments], P]) -> Callable[[*Arguments], P]:
    @wraps(make)
    def look_up(*arguments: *Arguments) -> P:
        key = (make, arguments)
        picture: P | None = _pictures.get(key)
        if picture is None:
            picture = _pictures[key] = make(*arguments)
        return picture

    return look_up


def is_crowded() -> bool:
    return len(_pictures) > _CROWDED


def keep_only(pictures: Iterable[Picture]) -> None:
    in_use = set(pictures)
    in_use |= {picture.tile for picture in in_use if isinstance(picture, Tiled)}
    for key in [key for key, picture in _pictures.items() if picture not in in_use]:
        del _pictures[key]


def return_free_memory() -> None:
    gc.collect()  # A closed scene and its controls refer to each other.
    sdl.return_free_memory()
