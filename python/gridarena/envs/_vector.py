"""Many games for one learner, as a Gymnasium VectorEnv. One round trip steps them all."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridarena._errors import InputError
from gridarena._planes import Bytes, Mask
from gridarena.envs._batch import METADATA, Batch, check_integer
from gridarena.envs._rows import Flags, Reply

Info = dict[str, Any]


class GameVectorEnv(VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        render_mode: str | None = None,
        autoreset_mode: str | AutoresetMode = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        **options: Any,
    ) -> None:
        self.autoreset_mode = _check_mode(autoreset_mode)
        self._batch = Batch(
            game,
            options,
            count=num_envs,
            render_mode=render_mode,
            max_steps=max_episode_steps,
            resets_at_once=self.autoreset_mode is AutoresetMode.SAME_STEP,
        )
        self._has_ended = np.zeros(num_envs, bool)
        self._everyone = np.ones(num_envs, bool)
        self.metadata = {**METADATA, "autoreset_mode": self.autoreset_mode}
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.planes = self._batch.planes
        self.single_observation_space = self._batch.observation_space
        self.single_action_space = spaces.Discrete(self._batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Bytes, Info]:
        seeds = self._spread(seed)
        chosen = self._chosen(options or {})
        super().reset(seed=None if seeds[0] is None else int(seeds[0]))
        listed = {int(index): seeds[index] for index in np.flatnonzero(chosen)}
        reply = self._batch.reset(listed, self.np_random)
        self._has_ended[chosen] = False
        return reply.observations, _info(reply.masks, ~self._everyone, chosen)

    def step(self, actions: ArrayLike) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, Info]:
        if self.autoreset_mode is AutoresetMode.DISABLED and self._has_ended.any():
            raise ResetNeeded(
                f"the episodes of environments {np.flatnonzero(self._has_ended)} have ended; "
                'call reset(options={"reset_mask": terminated | truncated})'
            )
        reply = self._batch.step(actions)
        if reply.finals is None:
            info = _info(reply.masks, reply.won, self._everyone)
        else:
            info = _info(reply.masks, ~self._everyone, self._everyone)
            info |= self._finals(reply.finals, reply.terminated | reply.truncated)
        if self.autoreset_mode is AutoresetMode.DISABLED:
            self._has_ended = reply.terminated | reply.truncated
        return reply.observations, reply.rewards, reply.terminated, reply.truncated, info

    def render(self) -> tuple[Any, ...]:
        return tuple(self._batch.render())

    def action_masks(self) -> Mask:
        """The last `info["action_mask"]`."""
        return self._batch.look()[1]

    def save_replay(self, path: str | os.PathLike[str], index: int = 0) -> None:
        """Saves one environment's episode so far or, if it has had no step yet, the one before."""
        self._batch.save_replay(path, index)

    def close_extras(self, **kwargs: Any) -> None:
        # Gymnasium also closes one whose options were refused, which has no batch.
        if hasattr(self, "_batch"):
            self._batch.close()

    def _spread(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            check_integer("seed", seed, 0)
            return [seed + index for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise InputError(f"a list of seeds needs {self.num_envs} of them, not {len(seed)}")
        for each in seed:
            check_integer("a seed", 0 if each is None else each, 0)
        return list(seed)

    def _chosen(self, options: Info) -> Flags:
        if others := options.keys() - {"reset_mask"}:
            raise InputError(f"reset takes only reset_mask; give {', '.join(others)} to make_vec")
        chosen = np.array(options.get("reset_mask", self._everyone))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise InputError(f"reset_mask must be an array of {self.num_envs} booleans")
        return chosen

    def _finals(self, last: Reply, ended: Flags) -> Info:
        """What the episodes that were at once replaced had last shown."""
        observations = np.full(self.num_envs, None, object)
        for index, observation in zip(np.flatnonzero(ended), last.observations, strict=True):
            observations[index] = observation
        masks = np.zeros((self.num_envs, self._batch.action_count), np.int8)
        won = np.zeros(self.num_envs, bool)
        masks[ended], won[ended] = last.masks, last.won
        return _present(ended, final_obs=observations, final_info=_info(masks, won, ended))


def _info(masks: Mask, won: Flags, present: Flags) -> Info:
    return _present(present, action_mask=masks, is_success=won)


def _present(present: Flags, **values: object) -> Info:
    """Gymnasium pairs each key with `_key`, which marks the environments that have it."""
    return values | {f"_{key}": present.copy() for key in values}


def _check_mode(mode: str | AutoresetMode) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(each.value for each in AutoresetMode)
        raise InputError(f"autoreset_mode is one of {known}, not {mode!r}") from None
