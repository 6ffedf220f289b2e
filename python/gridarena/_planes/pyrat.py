"""Layers: the turns that a step south takes, the same for east, and cheese.

Numbers, for the player and then its opponent: its cell, where it will land from mud, in how many
turns, and its score in halves. An absent cell is -1.
"""

import numpy as np

from gridarena._planes import LARGEST_BYTE, Bytes, Mask, Numbers

# In the order of the actions that follow "nothing".
_SIDES = ("north", "south", "east", "west")
PLANES = {
    **{f"open_{side}": 1 for side in _SIDES},
    **{f"mud_{side}": LARGEST_BYTE for side in _SIDES},
    "cheese": 1,
    **{"own_cell": 1, "own_landing": LARGEST_BYTE, "own_score": LARGEST_BYTE},
    **{"rival_cell": 1, "rival_landing": LARGEST_BYTE, "rival_score": LARGEST_BYTE},
}
OPEN, MUD, CHEESE, OWN, OPPONENT = slice(0, 4), slice(4, 8), 8, slice(9, 12), slice(12, 15)


def encode(layers: Bytes, numbers: Numbers) -> tuple[Bytes, Mask]:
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
    _draw_player(planes[:, OWN], numbers[:, :4])
    _draw_player(planes[:, OPPONENT], numbers[:, 4:])

    cell, landing = numbers[:, 0], numbers[:, 1]
    mask = np.ones((count, 1 + len(_SIDES)), np.int8)
    mask[:, 1:] = is_open[np.arange(count), :, cell] * (landing < 0)[:, None]
    return planes.reshape(count, -1, height, width), mask


def _draw_player(planes: Bytes, player: Numbers) -> None:
    """An absent cell writes a 0, and so does no harm."""
    cell, landing, turns_left, halves = player.T
    each = np.arange(len(player))
    planes[each, 0, cell] = cell >= 0
    planes[each, 1, landing] = np.minimum(turns_left, LARGEST_BYTE)
    planes[:, 2] = np.minimum(halves, LARGEST_BYTE).astype(np.uint8)[:, None]
