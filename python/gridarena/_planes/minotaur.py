"""Layer: the grid's characters. Numbers: the hero's cell, the minotaur's, its heading, the turn."""

import numpy as np

from gridarena._planes import Bytes, Mask, Numbers, flatten
from gridarena.minotaur import DIRECTIONS

_HEADINGS = [f"heading_{direction}" for direction in DIRECTIONS]
_BEATS = ["turn_0", "turn_1", "turn_2"]
PLANES = dict.fromkeys(["wall", "exit", "hero", "minotaur", *_HEADINGS, *_BEATS], 1)
HERO, MINOTAUR, FIRST_HEADING = 2, 3, 4
FIRST_BEAT = FIRST_HEADING + len(_HEADINGS)

_WALL_AND_EXIT = np.array([[ord("*")], [ord("f")]], np.uint8)


def draw_board(layers: Bytes, numbers: Numbers) -> Bytes:
    count, _, height, width = layers.shape
    grid = layers.reshape(count, 1, height * width)
    planes = np.zeros((count, len(PLANES), height * width), np.uint8)
    np.equal(grid, _WALL_AND_EXIT, out=planes[:, :HERO].view(bool))
    return planes


def draw_turn(planes: Bytes, numbers: Numbers) -> Mask:
    hero, minotaur, heading, turn = numbers.T.astype(np.intp, order="C")
    flat, starts, plane = flatten(planes)
    flat[HERO * plane :][starts + hero] = 1
    minotaur += starts
    flat[MINOTAUR * plane :][minotaur] = 1
    # A minotaur with no heading has -1, and so is only drawn in its own plane again.
    flat[MINOTAUR * plane :][minotaur + (heading + 1) * plane] = 1
    flat[FIRST_BEAT * plane :][minotaur + turn % len(_BEATS) * plane] = 1
    return np.ones((len(planes), len(DIRECTIONS)), np.int8)
