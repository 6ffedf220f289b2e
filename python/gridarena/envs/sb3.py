"""Gives Stable-Baselines3 the native vector environment: it has a VecEnv of its own."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from gridarena._errors import InputError
from gridarena._planes import Bytes

__all__ = ["make_vec_env"]

Infos = list[dict[str, Any]]


def make_vec_env(env_id: str, n_envs: int = 1, seed: int | None = None, **options: Any) -> Any:
    """As Stable-Baselines3's function of this name, with the game's options as keywords."""
    envs = gymnasium.make_vec(env_id, n_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
    adapter = Adapter(envs)
    if seed is not None:
        adapter.seed(seed)
    return VecMonitor(adapter)


class Adapter(VecEnv):  # type: ignore[misc]
    def __init__(self, envs: Any) -> None:
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self) -> Bytes:
        observations: Bytes = self.envs.reset(seed=self._seeds)[0]
        self._reset_seeds()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Bytes, NDArray[np.float32], NDArray[np.bool_], Infos]:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        ended = terminated | truncated
        infos: Infos = [{"action_mask": mask} for mask in info["action_mask"]]
        for index in np.flatnonzero(ended):
            infos[index] |= {
                "terminal_observation": info["final_obs"][index],
                "TimeLimit.truncated": not terminated[index],
                "is_success": bool(info["final_info"]["is_success"][index]),
            }
        return observations, rewards.astype(np.float32), ended, infos

    def env_method(
        self, method_name: str, *args: Any, indices: Any = None, **kwargs: Any
    ) -> list[Any]:
        chosen = list(self._get_indices(indices))
        if method_name == "action_masks":
            return list(self.envs.action_masks()[chosen])
        if method_name == "save_replay":
            return [self.envs.save_replay(*args, index=index, **kwargs) for index in chosen]
        raise InputError(f"env_method takes action_masks or save_replay, not {method_name!r}")

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: object, indices: Any = None) -> None:
        raise InputError(f"{attr_name} cannot be set: a batch keeps the options it was made with")

    def env_is_wrapped(self, wrapper_class: type, indices: Any = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> list[Any]:
        return list(self.envs.render())

    def close(self) -> None:
        self.envs.close()
