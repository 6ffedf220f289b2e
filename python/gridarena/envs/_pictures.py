"""Paints an observation, so a picture shows just what the learner sees."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from gridarena._planes import Bytes

Shape = NDArray[np.bool_]
Color = tuple[int, int, int]
# A shape, in this color, on each cell where the plane is not 0.
Stamp = tuple[NDArray[np.generic], Shape, Color]
Planes = Mapping[str, Bytes]

# A cell's side in pixels. Video encoders want a multiple of 16.
CELL = 16
_Y, _X = np.mgrid[:CELL, :CELL] - (CELL - 1) / 2
FULL = np.ones((CELL, CELL), bool)
TILE = (_Y < 7) & (_X < 7)
DISC = np.hypot(_Y, _X) < 6
DOT = np.hypot(_Y, _X) < 3.5
DIAMOND = abs(_Y) + abs(_X) < 5
# How far each pixel lies towards a side.
TOWARDS = {"north": -_Y, "south": _Y, "east": _X, "west": -_X}
HEADINGS = {"up": "north", "down": "south", "left": "west", "right": "east"}

PAPER, INK, GREY = (240, 236, 226), (44, 48, 58), (160, 168, 182)
BLUE, RED, GREEN = (38, 100, 210), (205, 55, 45), (40, 145, 80)
YELLOW, BROWN = (240, 175, 20), (176, 132, 92)

# From 1 to 8: five rows of three pixels, each row an octal digit.
DIGITS = ("26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757")


def paint(game: str, planes: Planes) -> Bytes:
    """An array of (row, column, RGB)."""
    height, width = next(iter(planes.values())).shape
    picture = np.full((height * CELL, width * CELL, 3), PAPER, np.uint8)
    for cells, shape, color in STAMPS[game](planes):
        picture[np.kron(cells != 0, shape).astype(bool)] = color
    return picture


def _mines(planes: Planes) -> Iterator[Stamp]:
    yield planes["hidden"] | planes["marked"], TILE, GREY
    yield planes["marked"], DIAMOND, RED
    for number, rows in enumerate(DIGITS, start=1):
        pixels = [[int(row) >> bit & 1 for bit in (2, 1, 0)] for row in rows]
        shape = np.pad(np.kron(pixels, np.ones((2, 2))), ((3, 3), (5, 5))) > 0
        yield planes[str(number)], shape, (BLUE, GREEN, RED, INK)[min(number, 4) - 1]


def _minotaur(planes: Planes) -> Iterator[Stamp]:
    yield planes["wall"], FULL, INK
    yield planes["exit"], FULL, GREEN
    yield planes["hero"], DISC, BLUE
    yield planes["minotaur"], DISC, RED
    for heading, side in HEADINGS.items():
        yield planes[f"heading_{heading}"], DISC & (TOWARDS[side] > 3), INK


def _pyrat(planes: Planes) -> Iterator[Stamp]:
    walls = {side: planes[f"open_{side}"] == 0 for side in TOWARDS}
    for side, towards in TOWARDS.items():
        yield planes[f"mud_{side}"], towards > 5, BROWN
    for side, towards in TOWARDS.items():
        yield walls[side], towards > 7, INK
    yield np.all(list(walls.values()), axis=0), FULL, INK
    yield planes["cheese"], DIAMOND, YELLOW
    yield planes["rival_cell"], DISC, RED
    # Smaller where the two share a cell.
    yield planes["own_cell"] > planes["rival_cell"], DISC, BLUE
    yield planes["own_cell"], DOT, BLUE


STAMPS = {"mines": _mines, "minotaur": _minotaur, "pyrat": _pyrat}
