"""The one encoder of observations, for the environments and for a policy that plays as a bot.

Each game's module turns a batch of raw observations into planes and action masks.
src/bridge/envs writes the raw ones for an environment, and gridarena.policy for a bot.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Numbers = NDArray[np.int32]
Mask = NDArray[np.int8]

LARGEST_BYTE = 255


class Encoder(Protocol):
    """`layers` is (batch, layer, row, column), and `numbers` is (batch, number)."""

    # Each plane's name, and the largest value in it.
    PLANES: dict[str, int]

    def draw_board(self, layers: Bytes, numbers: Numbers) -> Bytes:
        """Planes of (batch, plane, cell), with what stays as it is until the layers change."""

    def draw_turn(self, planes: Bytes, numbers: Numbers) -> Mask:
        """Adds to a board's planes what changes on every turn, and returns the masks."""


def flatten(planes: Bytes) -> tuple[Bytes, NDArray[np.intp], int]:
    """The same bytes in one row, where each board starts in it, and the size of a plane.

    NumPy finds cells by one index several times as fast as by three.
    """
    _, plane_count, cell_count = planes.shape
    return planes.reshape(-1), np.arange(0, planes.size, plane_count * cell_count), cell_count


def encode(encoder: Encoder, layers: Bytes, numbers: Numbers) -> tuple[Bytes, Mask]:
    planes = encoder.draw_board(layers, numbers)
    masks = encoder.draw_turn(planes, numbers)
    return planes.reshape(*planes.shape[:2], *layers.shape[2:]), masks
