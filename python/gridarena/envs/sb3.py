"""Gives Stable-Baselines3 the native vector environment: it has a VecEnv of its own."""

import os
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import env_util
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from gridarena._errors import InputError
from gridarena._planes import Bytes

__all__ = ["make_vec_env"]

Infos = list[dict[str, Any]]


# These arguments of Stable-Baselines3's function act on each environment, or choose the batch.
FOR_SEPARATE_ENVS = (
    "wrapper_class",
    "wrapper_kwargs",
    "vec_env_cls",
    "vec_env_kwargs",
    "monitor_kwargs",
)


def make_vec_env(
    env_id: str,
    n_envs: int = 1,
    seed: int | None = None,
    start_index: int = 0,
    monitor_dir: str | os.PathLike[str] | None = None,
    *,
    env_kwargs: dict[str, Any] | None = None,
    **options: Any,
) -> Any:
    """As Stable-Baselines3's function of this name. The game's options may be keywords too."""
    separate = {name: options.pop(name, None) for name in FOR_SEPARATE_ENVS}
    options = {**(env_kwargs or {}), **options}
    if any(separate.values()):
        # With the module's name, a new process can register the environments too.
        full_id = env_id if ":" in env_id else f"gridarena.envs:{env_id}"
        return env_util.make_vec_env(
            full_id, n_envs, seed, start_index, monitor_dir, env_kwargs=options, **separate
        )
    envs = gymnasium.make_vec(env_id, n_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
    adapter = Adapter(envs)
    if seed is not None:
        adapter.seed(seed)
    log = None if monitor_dir is None else os.path.join(monitor_dir, str(start_index))
    return VecMonitor(adapter, log)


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
