"""Render the dice sprites and the icon into assets/, by ray marching a rounded cube."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from dicegames.resources import ASSETS
from dicegames.ui.render import dice_sheets as sheets

type Array = NDArray[np.float64]

TUMBLE_PIXELS = 320
SUPERSAMPLE = 2

# The die spans -1 to 1 on each axis.
EDGE_RADIUS = 0.3
PIP_SPACING = 0.46
PIP_RADIUS = 0.175
ACE_RADIUS = 0.27
PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-0.95, 0.95) for y in (-1.04, 0, 1.04)],
}
IVORY = np.array([0.98, 0.925, 0.81])
INK = np.array([0.014, 0.03, 0.065])
RED = np.array([0.56, 0.025, 0.02])
FELT_GLOW = np.array([0.0, 0.012, 0.01])
CAMERA_TILT = math.radians(6)


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


LIGHT = unit(np.array([-0.36, 0.5, 0.8]))


def upward(step: float) -> Array:
    """The direction in the die that points up, this many faces along the loop."""
    phase = (step - np.arange(3)) * math.pi
    return unit(2 * np.cos(phase / 3) + np.cos(phase))


def orientation(step: float) -> Array:
    """Rows: the table's right, far and up directions, in the die. It rolls to the far right."""
    up = upward(step)
    # A wide chord smooths the heading through the bends of the loop.
    chord = upward(step - 0.75) - upward(step + 0.75)
    ahead = unit(chord - up * (chord @ up))
    aside = np.cross(ahead, up)
    return np.array([unit(ahead + aside), unit(ahead - aside), up])


def beyond_core(points: Array) -> Array:
    """From the sharp inner cube to each point: the surface is where this is EDGE_RADIUS long."""
    return points - np.clip(points, EDGE_RADIUS - 1, 1 - EDGE_RADIUS)


def march(origins: Array, direction: Array) -> tuple[Array, NDArray[np.bool_]]:
    """Where parallel rays end, and which of them hit the die."""
    points = origins.copy()
    moving = np.arange(len(points))
    for _ in range(60):
        gap = np.linalg.norm(beyond_core(points[moving]), axis=1) - EDGE_RADIUS
        points[moving] += gap[:, None] * direction
        moving = moving[(gap > 1e-3) & (points[moving] @ direction < 2)]
    return points, np.linalg.norm(beyond_core(points), axis=1) < EDGE_RADIUS + 4e-3


def surface(points: Array, eye: Array) -> tuple[Array, Array]:
    """The normal and the colour at each point, with the pips drilled in."""
    normals = unit(beyond_core(points))
    colours = np.tile(IVORY, (len(points), 1))
    for step, face in enumerate(sheets.LOOP):
        right, far, up = orientation(step)
        radius = ACE_RADIUS if face == 1 else PIP_RADIUS
        # Seen edge-on, a sunken pip hides its paint. That also keeps a resting die easy to read.
        seen = np.clip((up @ eye - 0.16) / 0.14, 0, 1)
        if not seen:
            continue
        paint = IVORY + ((RED if face == 1 else INK) - IVORY) * seen
        on_face = np.flatnonzero(points @ up > 0.97)
        for x, y in PIPS[face]:
            offset = (points[on_face] - up - (x * right + y * far) * PIP_SPACING) / radius
            distance = np.linalg.norm(offset, axis=1)
            lip, bowl = distance < 1.13, distance < 1
            normals[on_face[lip]] = unit(up - 0.42 * offset[lip])
            normals[on_face[bowl]] = unit(up - 0.85 * offset[bowl])
            colours[on_face[bowl]] = paint
    return normals, colours


def shade(points: Array, normals: Array, colours: Array, eye: Array) -> Array:
    """Light the surface. Everything is in the table's directions."""
    to_lamp = unit(LIGHT * 7 - points)
    diffuse = np.clip((np.sum(normals * to_lamp, axis=1) + 0.25) / 1.25, 0, 1)[:, None]
    sky = np.clip(normals[:, 2:], 0, 1)
    gloss = np.clip(np.sum(normals * unit(to_lamp + eye), axis=1), 0, 1)[:, None]
    warmth = np.array([0.36, 0.3, 0.21])
    light = warmth + (0.33 - warmth) * sky + 0.76 * diffuse + FELT_GLOW * (1 - sky)
    linear = colours * light + 0.16 * gloss**90 + 0.025 * gloss**12
    return np.asarray(np.clip(linear, 0, 1) ** (1 / 2.2))


def render(step: float, span: float, pixels: int) -> Image.Image:
    side = pixels * SUPERSAMPLE
    ticks = ((np.arange(side) + 0.5) / side * 2 - 1) * span
    xs, ys = (grid.reshape(-1, 1) for grid in np.meshgrid(ticks, -ticks))
    eye = np.array([0, -math.sin(CAMERA_TILT), math.cos(CAMERA_TILT)])
    right = np.array([1.0, 0, 0])
    turn = orientation(step)
    points, hit = march((xs * right + ys * np.cross(eye, right) + 2 * eye) @ turn, -eye @ turn)
    normals, colours = surface(points[hit], eye @ turn)
    rgba = np.zeros((side * side, 4))
    rgba[hit, :3] = shade(points[hit] @ turn.T, normals @ turn.T, colours, eye)
    rgba[hit, 3] = 1
    image = Image.fromarray((rgba * 255).round().astype(np.uint8).reshape(side, side, 4))
    return image.resize((pixels, pixels), Image.Resampling.BOX)


def main() -> None:
    for step, face in enumerate(sheets.LOOP):
        for width in sheets.REST_WIDTHS:
            picture = render(step, sheets.REST_SPAN, round(width * sheets.REST_SPAN))
            picture.save(sheets.rest_sheet(face, width), quality=98)
    for number in range(sheets.SHEET_COUNT):
        row = Image.new("RGBA", (TUMBLE_PIXELS * sheets.FRAMES_PER_SHEET, TUMBLE_PIXELS))
        for cell in range(sheets.FRAMES_PER_SHEET):
            along = (number * sheets.FRAMES_PER_SHEET + cell) / sheets.FRAMES_PER_FACE
            row.paste(render(along, sheets.TUMBLE_SPAN, TUMBLE_PIXELS), (cell * TUMBLE_PIXELS, 0))
        row.save(sheets.tumble_sheet(number), quality=94)
    icon = render(sheets.LOOP.index(5) + 0.2, 1.42, 512)
    icon.save(ASSETS / "icon.png", optimize=True)
    icon.resize((64, 64), Image.Resampling.LANCZOS).save(ASSETS / "icon-small.png", optimize=True)


if __name__ == "__main__":
    main()
