"""A batch of environments in the engine. The three kinds of environment are thin layers over it."""

import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike

from gridarena import _bridge
from gridarena._errors import EngineError, InputError
from gridarena._planes import Bytes, Encoder, Mask, mines, minotaur, pyrat
from gridarena.envs._pictures import paint
from gridarena.envs._rows import Reply, RowReader

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}
ENCODERS: dict[str, Encoder] = {"mines": mines, "minotaur": minotaur, "pyrat": pyrat}
MOST_ENVIRONMENTS = 65_536


class Batch:
    def __init__(
        self,
        game: str,
        options: Mapping[str, Any],
        *,
        count: int = 1,
        learners: Sequence[str] = ("learner",),
        render_mode: str | None = None,
        max_steps: int | None = None,
        resets_at_once: bool = False,
    ) -> None:
        if render_mode not in (None, *METADATA["render_modes"]):
            raise InputError(f'render_mode is "ansi", "rgb_array" or None, not {render_mode!r}')
        check_integer("num_envs", count, 1, MOST_ENVIRONMENTS)
        if max_steps is not None:
            check_integer("max_episode_steps", max_steps, 1, 2**31)
        keywords = {
            name: os.fspath(value) if isinstance(value, os.PathLike) else value
            for name, value in options.items()
        }
        has_opponent = game == "pyrat" and len(learners) == 1
        self._request = {
            "game": game,
            "opponent": _check_rival(keywords.pop("rival", "random3")) if has_opponent else None,
            "swapSeats": has_opponent and _check_swap(keywords.pop("swap_seats", True)),
            "keywords": keywords,
            "folder": os.getcwd(),
            "python": os.environ.get("GRIDARENA_PYTHON") or sys.executable,
            "count": count,
            "learners": list(learners),
            "maxSteps": max_steps,
            "resetsAtOnce": resets_at_once,
        }
        self._game = game
        self._count = count
        self._row_count = count * len(learners)
        self._render_mode = render_mode
        self._handle: _bridge.Handle | None = _bridge.call("openEnvs", self._request)
        # It has read the last reply, and the engine is sure to be in that state.
        self._reader: RowReader | None = None
        self._describe(self._handle.info if self._handle else {})

    def _describe(self, info: dict[str, Any]) -> None:
        highs = np.array(list(ENCODERS[self._game].PLANES.values()), np.uint8)[:, None, None]
        high = np.broadcast_to(highs, (len(highs), *info["layers"][1:]))
        self.observation_space = spaces.Box(0, high, dtype=np.uint8)
        self.action_count: int = info["actionCount"]
        self.planes = tuple(ENCODERS[self._game].PLANES)

    def __getstate__(self) -> dict[str, Any]:
        """A copy, made for another process say, has the same options and awaits its first reset."""
        return {**vars(self), "_handle": None, "_reader": None}

    @property
    def is_running(self) -> bool:
        return self._reader is not None and self._handle is not None and self._handle.alive

    def reset(self, seeds: Mapping[int, int | None], random: np.random.Generator) -> Reply:
        """Resets those in `seeds`. One with no seed goes on from its last, or draws its first."""
        reader = self._reader
        if reader is None or not self.is_running:
            if len(seeds) < self._count:
                raise ResetNeeded("reset all the environments before resetting only some")
            if not (self._handle and self._handle.alive):
                self._handle = _bridge.call("openEnvs", self._request)
            reader = RowReader(ENCODERS[self._game], self._row_count, self._handle.info)
            seeds = {
                at: int(random.integers(2**62)) if seed is None else seed
                for at, seed in seeds.items()
            }
        # As text, which JSON carries whole however large the number is.
        listed = [(at, None if seed is None else str(seed)) for at, seed in seeds.items()]
        return self._exchange(reader, "reset", listed)

    def step(self, actions: ArrayLike) -> Reply:
        """`actions` has one for each row."""
        reader = self._running()[1]
        given = np.asarray(actions)
        if given.shape != (self._row_count,):
            wanted = "one action" if self._row_count == 1 else f"{self._row_count} actions"
            raise InputError(f"step takes {wanted}, not {actions!r}")
        # For a large batch, checking the two ends is far quicker.
        ends = given[[given.argmin(), given.argmax()]] if given.dtype.kind in "iu" else given
        for action in ends.tolist():
            if type(action) is not int or not 0 <= action < self.action_count:
                last = self.action_count - 1
                raise InputError(f"an action is an integer from 0 to {last}, not {action!r}")
        return self._exchange(reader, "step", None, given.astype(np.int32).tobytes())

    def look(self) -> tuple[Bytes, Mask]:
        """The observations and masks as they stand."""
        return self._running()[1].look()

    def render(self) -> list[Any]:
        """A frame for each environment."""
        if self._render_mode is None:
            return [None] * self._count
        if self._render_mode == "ansi":
            return list(self._running()[0].call("draw"))
        first_learners = self.look()[0][:: self._row_count // self._count]
        return [
            paint(self._game, dict(zip(self.planes, each, strict=True))) for each in first_learners
        ]

    def save_replay(self, path: str | os.PathLike[str], index: int) -> None:
        check_integer("index", index, 0, self._count - 1)
        self._running()[0].call("saveReplay", {"index": index, "path": os.path.abspath(path)})

    def close(self) -> None:
        handle, self._handle, self._reader = self._handle, None, None
        if handle and handle.alive:
            with suppress(EngineError):
                handle.call("release")

    def _running(self) -> tuple[_bridge.Handle, RowReader]:
        if self._handle is None or self._reader is None:
            raise ResetNeeded("no episode is under way; call reset first")
        return self._handle, self._reader

    def _exchange(
        self, reader: RowReader, name: str, request: object, payload: bytes = b""
    ) -> Reply:
        assert self._handle
        # If this fails, some environments may have moved and others not.
        self._reader = None
        reply = reader.read(self._handle.call(name, request, payload, meanwhile=reader.prepare))
        self._reader = reader
        return reply


def check_integer(name: str, value: object, least: int, most: int | None = None) -> None:
    if not (
        isinstance(value, int | np.integer) and least <= value <= (value if most is None else most)
    ):
        limits = f"of {least} or more" if most is None else f"from {least} to {most}"
        raise InputError(f"{name} must be an integer {limits}, not {value!r}")


def _check_rival(rival: object) -> str | None:
    if rival is None or isinstance(rival, str):
        return rival
    raise InputError(
        f"rival takes a built-in bot's name, the path of a bot's file, or None, not {rival!r}"
    )


def _check_swap(swap_seats: object) -> bool:
    if isinstance(swap_seats, bool | np.bool_):
        return bool(swap_seats)
    raise InputError(f"swap_seats is True or False, not {swap_seats!r}")
