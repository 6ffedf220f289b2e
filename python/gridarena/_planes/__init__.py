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

    def encode(self, layers: Bytes, numbers: Numbers) -> tuple[Bytes, Mask]: ...
