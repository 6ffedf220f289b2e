"""Layer: the grid's characters. Numbers: the hero's cell, the minotaur's, its heading, the turn."""

import numpy as np

from gridarena._planes import Bytes, Mask, Numbers
from gridarena.minotaur import DIRECTIONS

_HEADINGS = [f"heading_{direction}" for direction in DIRECTIONS]
_BEATS = ["turn_0", "turn_1", "turn_2"]
PLANES = dict.fromkeys(["wall", "exit", "hero", "minotaur", *_HEADINGS, *_BEATS], 1)
HERO, MINOTAUR, FIRST_HEADING = 2, 3, 4
FIRST_BEAT = FIRST_HEADING + len(_HEADINGS)

_WALL_AND_EXIT = np.array([[ord("*")], [ord("f")]], np.uint8)


def encode(layers: Bytes, numbers: Numbers) -> tuple[Bytes, Mask]:
    count, _, height, width = layers.shape
    grid = layers.reshape(count, 1, height * width)
    hero, minotaur, heading, turn = numbers.T
    each = np.arange(count)
    planes = np.zeros((count, len(PLANES), height * width), np.uint8)
    np.equal(grid, _WALL_AND_EXIT, out=planes[:, :HERO].view(bool))
    planes[each, HERO, hero] = 1
    planes[each, FIRST_HEADING + np.maximum(heading, 0), minotaur] = heading >= 0
    planes[each, FIRST_BEAT + turn % len(_BEATS), minotaur] = 1
    planes[each, MINOTAUR, minotaur] = 1
    return planes.reshape(count, -1, height, width), np.ones((count, len(DIRECTIONS)), np.int8)
