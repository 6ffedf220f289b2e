"""PyRat for two learners, as a PettingZoo ParallelEnv."""

import os
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded

from gridarena._errors import InputError
from gridarena._planes import Bytes
from gridarena.envs._batch import METADATA, Batch, check_integer
from gridarena.envs._rows import Reply
from gridarena.envs._single import info_of

try:
    from pettingzoo import ParallelEnv
except ModuleNotFoundError:
    # It keeps the same contract without PettingZoo.
    ParallelEnv = object

AGENTS = ("player_0", "player_1")
Infos = dict[str, dict[str, Any]]


class PyRatParallelEnv(ParallelEnv):  # type: ignore[misc]
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self._batch = Batch("pyrat", options, learners=AGENTS, render_mode=render_mode)
        self._random = np.random.default_rng()
        self.metadata = {**METADATA, "name": "gridarena_pyrat_v0", "is_parallelizable": True}
        self.render_mode = render_mode
        self.planes = self._batch.planes
        self.possible_agents = list(AGENTS)
        self.agents: list[str] = []
        self.observation_spaces = {name: deepcopy(self._batch.observation_space) for name in AGENTS}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            name: spaces.Discrete(self._batch.action_count) for name in AGENTS
        }
        self.state_space = self._batch.observation_space

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: object = None
    ) -> tuple[dict[str, Bytes], Infos]:
        """PettingZoo's contract is that any `options` are accepted. None has a meaning here."""
        if seed is not None:
            check_integer("seed", seed, 0)
        reply = self._batch.reset({0: seed}, self._random)
        self.agents = list(AGENTS)
        return _by_agent(reply.observations), _infos(reply)

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[dict[str, Bytes], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        if not self.agents:
            raise ResetNeeded("no episode is under way; call reset first")
        if not isinstance(actions, Mapping) or actions.keys() != set(AGENTS):
            raise InputError(
                f"step takes a dict of actions for {' and '.join(AGENTS)}, not {actions!r}"
            )
        reply = self._batch.step([actions[name] for name in AGENTS])
        if reply.terminated[0] or reply.truncated[0]:
            self.agents = []
        return (
            _by_agent(reply.observations),
            _by_agent(reply.rewards.tolist()),
            _by_agent(reply.terminated.tolist()),
            _by_agent(reply.truncated.tolist()),
            _infos(reply),
        )

    def state(self) -> Bytes:
        """Nothing is hidden in PyRat, so the first player's observation is the whole state."""
        observation: Bytes = self._batch.look()[0][0]
        return observation

    def render(self) -> Any:
        return self._batch.render()[0]

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Saves the episode so far or, if it has had no step yet, the one before."""
        self._batch.save_replay(path, 0)

    def close(self) -> None:
        self._batch.close()

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "PyRatParallelEnv":
        return self


def _by_agent(values: Any) -> dict[str, Any]:
    return dict(zip(AGENTS, values, strict=True))


def _infos(reply: Reply) -> Infos:
    return {name: info_of(reply, row) for row, name in enumerate(AGENTS)}
