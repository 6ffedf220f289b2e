"""One game for one learner, as a Gymnasium Env."""

import os
from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from gridarena._errors import InputError
from gridarena._planes import Bytes, Mask
from gridarena.envs._batch import METADATA, Batch
from gridarena.envs._rows import Reply


class GameEnv(gymnasium.Env[Bytes, Any]):
    metadata = METADATA

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self._batch = Batch(game, options, render_mode=render_mode)
        self._has_ended = False
        # Gymnasium's vector environments write to it.
        self.metadata = dict(METADATA)
        self.render_mode = render_mode
        self.planes = self._batch.planes
        self.observation_space = self._batch.observation_space
        self.action_space = gymnasium.spaces.Discrete(self._batch.action_count)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        if options:
            raise InputError(f"reset takes no options; give {', '.join(options)} to make")
        super().reset(seed=seed)
        reply = self._batch.reset({0: seed}, self.np_random)
        self._has_ended = False
        return reply.observations[0], info_of(reply, 0)

    def step(self, action: Any) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        if self._has_ended:
            raise ResetNeeded("the episode has ended; call reset")
        reply = self._batch.step([action])
        terminated, truncated = bool(reply.terminated[0]), bool(reply.truncated[0])
        self._has_ended = terminated or truncated
        reward = float(reply.rewards[0])
        return reply.observations[0], reward, terminated, truncated, info_of(reply, 0)

    def render(self) -> Any:
        return self._batch.render()[0]

    def action_masks(self) -> Mask:
        """The last `info["action_mask"]`, under the name that MaskablePPO asks for."""
        mask: Mask = self._batch.look()[1][0]
        return mask

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Saves the episode so far or, if it has had no step yet, the one before."""
        self._batch.save_replay(path, 0)

    def close(self) -> None:
        self._batch.close()


def info_of(reply: Reply, row: int) -> dict[str, Any]:
    return {"action_mask": reply.masks[row], "is_success": bool(reply.won[row])}
