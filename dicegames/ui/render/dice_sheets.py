"""The layout of the dice sprite sheets, shared by the game and the script that renders them.

A tumbling die follows one closed loop of orientations that brings each face to the top in turn.
So a die can leave from any face and come to rest on any other without a jump.
"""

from pathlib import Path

from dicegames.resources import ASSETS

LOOP = (1, 2, 3, 6, 5, 4)
"""The faces in the order in which they come up."""
FRAMES_PER_FACE = 12
FRAME_COUNT = FRAMES_PER_FACE * len(LOOP)
FRAMES_PER_SHEET = 4
"""Few, so that a sheet loads between two frames of the game."""
SHEET_COUNT = FRAME_COUNT // FRAMES_PER_SHEET

# The side of a sprite, in die widths. A die standing on a corner needs more room.
REST_SPAN = 1.2
TUMBLE_SPAN = 1.6

REST_WIDTHS = (160, 320)
"""The resting die is drawn at two widths, in pixels. The small one is quicker to load."""


def rest_sheet(face: int, width: int) -> Path:
    return ASSETS / "dice" / f"rest-{face}-{width}.webp"


def tumble_sheet(number: int) -> Path:
    """A row of frames."""
    return ASSETS / "dice" / f"tumble-{number:02}.webp"
