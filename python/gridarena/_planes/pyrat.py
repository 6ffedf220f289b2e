"""Layers: the turns that a step south takes, the same for east, and cheese.

Numbers, for the player and then its opponent: its cell, where it will land from mud, in how many
turns, and its score in halves. An absent cell is -1.
"""

import numpy as np

from gridarena._planes import LARGEST_BYTE, Bytes, Mask, Numbers, flatten

# In the order of the actions that follow "nothing".
_SIDES = ("north", "south", "east", "west")
PLANES = {
    **{f"open_{side}": 1 for side in _SIDES},
    **{f"mud_{side}": LARGEST_BYTE for side in _SIDES},
    "cheese": 1,
    **{"own_cell": 1, "own_landing": LARGEST_BYTE, "own_score": LARGEST_BYTE},
    **{"rival_cell": 1, "rival_landing": LARGEST_BYTE, "rival_score": LARGEST_BYTE},
}
OPEN, MUD, CHEESE = slice(0, 4), slice(4, 8), 8
# Each of these is the player's plane and then its opponent's.
CELLS, LANDINGS, SCORES = np.array([[9], [12]]), np.array([[10], [13]]), slice(11, None, 3)
_OPEN_PLANES = np.arange(len(_SIDES))[:, None]


def draw_board(layers: Bytes, numbers: Numbers) -> Bytes:
    """The scores too, since only eating changes them."""
    count, _, height, width = layers.shape
    south, east, cheese = layers.reshape(count, 3, height * width).swapaxes(0, 1)
    planes = np.zeros((count, len(PLANES), height * width), np.uint8)
    # A passage is the same both ways, so north is the south of the cell above.
    turns = planes[:, MUD]
    turns[:, 0, width:] = south[:, :-width]
    turns[:, 1] = south
    turns[:, 2] = east
    turns[:, 3, 1:] = east[:, :-1]
    is_open = planes[:, OPEN]
    np.not_equal(turns, 0, out=is_open.view(bool))
    turns -= is_open
    planes[:, CHEESE] = cheese
    planes[:, SCORES] = np.minimum(numbers[:, 3::4, None], LARGEST_BYTE).astype(np.uint8)
    return planes


def draw_turn(planes: Bytes, numbers: Numbers) -> Mask:
    """An absent cell writes a 0, and so does no harm."""
    cells, landings, turns_left, _ = numbers.reshape(-1, 2, 4).T.astype(np.intp, order="C")
    flat, starts, plane = flatten(planes)
    flat[starts + CELLS * plane + np.maximum(cells, 0)] = cells >= 0
    flat[starts + LANDINGS * plane + np.maximum(landings, 0)] = np.minimum(turns_left, LARGEST_BYTE)
    mask = np.ones((len(planes), 1 + len(_SIDES)), np.int8)
    mask.T[1:] = flat[starts + cells[0] + _OPEN_PLANES * plane] & (landings[0] < 0)
    return mask
