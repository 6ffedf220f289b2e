"""Reads the engine's replies, which src/bridge/envs/rows.ts lays out."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridarena._planes import Bytes, Encoder, Mask, encode

Flags = NDArray[np.bool_]


class Reply(NamedTuple):
    """A row for each learner of each environment. The caller may keep or change the arrays."""

    observations: Bytes
    masks: Mask
    rewards: NDArray[np.float64]
    terminated: Flags
    truncated: Flags
    won: Flags
    # The last rows of the episodes that a new one replaced at once, if any did.
    finals: "Reply | None"


class RowReader:
    """Keeps each row's board as planes, since a reply has only the layers that have changed."""

    def __init__(self, encoder: Encoder, count: int, info: dict[str, Any]) -> None:
        self._encoder = encoder
        self._count = count
        self._layers_type: np.dtype[Any] = np.dtype((np.uint8, tuple(info["layers"])))
        self._header_type = np.dtype(
            {
                "names": ["reward", "terminated", "truncated", "won", "changed", "numbers"],
                "formats": ["<f8", "?", "?", "?", "?", f"({info['numberCount']},)i4"],
                "itemsize": info["headerSize"],
            }
        )
        self._kept_type = np.dtype([("header", self._header_type), ("layers", self._layers_type)])
        _, height, width = info["layers"]
        self._shape = (count, len(encoder.PLANES), height, width)
        self._boards = np.zeros((count, len(encoder.PLANES), height * width), np.uint8)

    def prepare(self) -> None:
        """Call it before each `read`. It needs no reply, so it can run while the engine does."""
        self._planes = self._boards.copy()

    def read(self, data: bytearray) -> Reply:
        headers = np.frombuffer(data, self._header_type, self._count)
        self._numbers = headers["numbers"]
        (changed,) = headers["changed"].nonzero()
        layers = np.frombuffer(data, self._layers_type, len(changed), headers.nbytes)
        if len(changed):
            boards = self._encoder.draw_board(layers, self._numbers[changed])
            self._boards[changed] = self._planes[changed] = boards
        finals = None
        if len(data) > headers.nbytes + layers.nbytes:
            kept = np.frombuffer(data, self._kept_type, offset=headers.nbytes + layers.nbytes)
            seen = encode(self._encoder, kept["layers"], kept["header"]["numbers"])
            finals = _reply(seen, kept["header"], None)
        return _reply(self._finish(self._planes), headers, finals)

    def look(self) -> tuple[Bytes, Mask]:
        """The observations and masks of the last reply, afresh."""
        return self._finish(self._boards.copy())

    def _finish(self, planes: Bytes) -> tuple[Bytes, Mask]:
        masks = self._encoder.draw_turn(planes, self._numbers)
        return planes.reshape(self._shape), masks


def _reply(seen: tuple[Bytes, Mask], headers: NDArray[Any], finals: Reply | None) -> Reply:
    return Reply(
        *seen,
        headers["reward"].copy(),
        headers["terminated"].copy(),
        headers["truncated"].copy(),
        headers["won"].copy(),
        finals,
    )
