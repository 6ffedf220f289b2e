"""A Mines bot: a small convolutional network that rates each tile by the 5x5 tiles around it."""

from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from gridarena.policy import MinesPolicy

Floats = NDArray[np.float32]
Weights = dict[str, Floats]

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
REACH = 2
SIDE = 2 * REACH + 1


def windows(observations: NDArray[np.uint8], where: NDArray[np.bool_]) -> Floats:
    """A row for each tile that `where` marks: all the planes around it."""
    padded = np.pad(observations, [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)])
    planes_last = np.ascontiguousarray(padded.transpose(0, 2, 3, 1))
    views = sliding_window_view(planes_last, (SIDE, SIDE), axis=(1, 2))
    chosen = views.transpose(0, 1, 2, 4, 5, 3)[where.reshape(views.shape[:3])]
    return np.array(chosen.reshape(len(chosen), -1), np.float32)


def forward(weights: Weights, inputs: Floats) -> tuple[Floats, Floats]:
    """The hidden layer, and each window's log odds that its middle tile is safe."""
    hidden = np.maximum(inputs @ weights["first"] + weights["bias"], 0)
    return hidden, hidden @ weights["second"]


def safest(
    weights: Weights, observations: NDArray[np.uint8], masks: NDArray[np.int8]
) -> NDArray[np.intp]:
    """An action for each observation."""
    ratings = np.full(masks.shape, -np.inf)
    ratings[masks == 1] = forward(weights, windows(observations, masks == 1))[1]
    return np.array(ratings.argmax(axis=1))


class Learner(MinesPolicy):
    def __init__(self) -> None:
        self.weights = dict(np.load(WEIGHTS_FILE))

    def act(self, observation: NDArray[np.uint8], action_mask: NDArray[np.int8]) -> int:
        return int(safest(self.weights, observation[None], action_mask[None])[0])
