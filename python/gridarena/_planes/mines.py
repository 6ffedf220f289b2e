"""Layer: the tiles. Number: 1 if a win needs marks."""

import numpy as np

from gridarena._planes import Bytes, Mask, Numbers

# A tile's byte is the index of its plane.
PLANES = dict.fromkeys([*"012345678", "hidden", "marked"], 1)
HIDDEN, MARKED = 9, 10

_CODES = np.arange(len(PLANES), dtype=np.uint8)[:, None]


def draw_board(layers: Bytes, numbers: Numbers) -> Bytes:
    count, _, height, width = layers.shape
    planes: Bytes = (layers.reshape(count, 1, height * width) == _CODES).view(np.uint8)
    return planes


def draw_turn(planes: Bytes, numbers: Numbers) -> Mask:
    mask = planes[:, HIDDEN]
    if numbers[0, 0]:
        mask = np.hstack([mask, mask | planes[:, MARKED]])
    return mask.astype(np.int8)
