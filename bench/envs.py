"""The vector environments' speed beside Gymnasium's FrozenLake, and their memory.

Usage: PYTHONPATH=python python3 bench/envs.py [--memory]
docs/reference/environments.md has the figures.
"""

import os
import subprocess
import sys
import time
from statistics import median
from typing import Any

import gymnasium
import numpy as np

import gridarena.envs  # noqa: F401

NUM_ENVS = 256
ROUNDS = 5
SECONDS_A_ROUND = 0.6
MEMORY_STEPS = 10_000_000
GAMES: dict[str, dict[str, Any]] = {
    "gridarena/Mines-v0": {"preset": "beginner"},
    "gridarena/Minotaur-v0": {},
    "gridarena/PyRat-v0": {},
}


class Runner:
    """Steps a batch with random actions. Only `step` is timed."""

    def __init__(self, envs: Any, masked: bool = False) -> None:
        self._envs = envs
        self._masked = masked
        self._random = np.random.default_rng(0)
        self._info = envs.reset(seed=0)[1]

    def step(self) -> float:
        scores = self._random.random((NUM_ENVS, self._envs.single_action_space.n))
        actions = (scores * self._info["action_mask"] if self._masked else scores).argmax(axis=1)
        started = time.perf_counter()
        self._info = self._envs.step(actions)[-1]
        return time.perf_counter() - started

    def steps_a_second(self) -> float:
        seconds, steps = 0.0, 0
        while seconds < SECONDS_A_ROUND:
            seconds += self.step()
            steps += NUM_ENVS
        return steps / seconds


def measure_speed() -> None:
    peer = "FrozenLake-v1, sync"
    runners = {peer: Runner(gymnasium.make_vec("FrozenLake-v1", NUM_ENVS, "sync"))}
    for name, options in GAMES.items():
        runners[name] = Runner(gymnasium.make_vec(name, NUM_ENVS, **options))
        runners[f"{name}, masked"] = Runner(gymnasium.make_vec(name, NUM_ENVS, **options), True)
    # In turns, so that a busy moment falls on all alike.
    rounds = [
        {name: each.steps_a_second() for name, each in runners.items()} for _ in range(ROUNDS)
    ]
    for name in runners:
        speed = median(each[name] for each in rounds)
        ratio = median(each[name] / each[peer] for each in rounds)
        print(f"{name:32}{speed:12,.0f} steps a second{ratio:7.1f} times FrozenLake")


def measure_memory() -> None:
    for name, options in GAMES.items():
        runner = Runner(gymnasium.make_vec(name, NUM_ENVS, **options))
        readings = []
        for _ in range(5):
            for _ in range(MEMORY_STEPS // 5 // NUM_ENVS):
                runner.step()
            readings.append(f"{resident_megabytes():.0f}")
        print(f"{name:24}MB after each 2 million steps: {', '.join(readings)}")


def resident_megabytes() -> float:
    """Of this process and its engine."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss="], text=True)
    rows = [[int(word) for word in line.split()] for line in table.splitlines()]
    return sum(kilobytes for pid, parent, kilobytes in rows if os.getpid() in (pid, parent)) / 1024


if __name__ == "__main__":
    measure_memory() if "--memory" in sys.argv else measure_speed()
