"""Render every screen to PNG files, in any language and size; or make the README's pictures."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import Image

from dicegames import i18n
from dicegames.match import Match
from dicegames.rules.yacht import YACHT, Box, YachtState, score
from scripts.environment import ROOT
from tests.support.driver import Driver, use_dummy_drivers
from tests.support.tour import CROWDED, USUAL, played, tour

PICTURES = ROOT / "docs" / "pictures"
IN_THE_README = ("yacht-hint", "ship", "yacht-victory", "menu-with-a-record")
ANIMATION_FPS = 50


@contextmanager
def new_game(size: tuple[int, int], language: str) -> Iterator[Driver]:
    with TemporaryDirectory() as folder, closing(Driver(Path(folder), size, language)) as game:
        yield game


def picture(game: Driver) -> Image.Image:
    surface = game.picture()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def roll_frames(game: Driver) -> list[Image.Image]:
    """A throw of all five dice that comes up a Large Straight, which is then taken."""

    def about_to_run(match: Match[YachtState]) -> bool:
        is_ready = match.player.is_person and match.state.round > 3 and not match.state.dice
        is_open = is_ready and Box.LARGE_STRAIGHT in match.state.sheet.empty
        return is_open and score(Box.LARGE_STRAIGHT, match.next_roll().faces) > 0

    game.sit_at(played(YACHT, USUAL.yacht, about_to_run))
    game.settle()
    frames = []
    for key, seconds in (("f12", 0.4), ("space", 2.9), ("enter", 1.2)):
        game.press(key)
        for _ in range(round(seconds * ANIMATION_FPS)):
            game.step(1 / ANIMATION_FPS)
            frames.append(picture(game))
    return frames


def make_readme_pictures() -> None:
    PICTURES.mkdir(exist_ok=True)
    with new_game((1280, 720), "en") as game:
        for name in tour(game, USUAL):
            if name in IN_THE_README:
                picture(game).save(PICTURES / f"{name}.webp", quality=90)
        first, *rest = roll_frames(game)
    duration = 1000 // ANIMATION_FPS
    first.save(PICTURES / "roll.webp", save_all=True, append_images=rest, duration=duration)


def size(text: str) -> tuple[int, int]:
    width, height = text.lower().split("x")
    return int(width), int(height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", nargs="+", default=["en"], choices=i18n.languages())
    parser.add_argument("--size", nargs="+", type=size, default=[(1280, 720)], metavar="WxH")
    parser.add_argument("--crowded", action="store_true", help="most players, longest names")
    parser.add_argument("--roll", action="store_true", help="each frame of a roll instead")
    parser.add_argument("--readme", action="store_true", help="remake docs/pictures instead")
    parser.add_argument("--out", type=Path, default=ROOT / "screens")
    options = parser.parse_args()
    use_dummy_drivers()
    if options.readme:
        make_readme_pictures()
        return
    for language in options.lang:
        for width, height in options.size:
            folder = options.out / f"{language}-{width}x{height}{'-crowded' * options.crowded}"
            folder.mkdir(parents=True, exist_ok=True)
            with new_game((width, height), language) as game:
                if options.roll:
                    for index, frame in enumerate(roll_frames(game)):
                        frame.save(folder / f"roll-{index:03}.png", compress_level=1)
                else:
                    for name in tour(game, CROWDED if options.crowded else USUAL):
                        picture(game).save(folder / f"{name}.png", compress_level=1)
            print(folder)


if __name__ == "__main__":
    main()
