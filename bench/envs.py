"""The vector environments' speed beside Gymnasium's FrozenLake, and their memory.

Usage: npm run bench:envs -- [--masked] [--memory]
Each run of a game has a new Python and a new engine, so that its first steps are cold.
docs/reference/speed.md has the figures.
"""

import json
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
RUNS = 5
FIRST_STEPS = 600
WARMING_STEPS = 1400
WARM_STEPS = 1500
PEER_STEPS = 80
MEMORY_STEPS = 10_000_000
GAMES: dict[str, dict[str, Any]] = {
    "gridarena/Mines-v0": {"preset": "beginner"},
    "gridarena/Minotaur-v0": {},
    "gridarena/PyRat-v0": {},
}
# The least ratios that we aim for, in the first steps and warmed up.
BOUNDS = dict(zip(GAMES, [(5, 10), (5, 10), (3, 6)], strict=True))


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

    def steps_a_second(self, steps: int) -> float:
        return steps * NUM_ENVS / sum(self.step() for _ in range(steps))


def run_once(name: str, masked: bool) -> list[tuple[float, float]]:
    """Our speed and the peer's, cold and then warm. The peer is timed before and after each."""
    peer = Runner(gymnasium.make_vec("FrozenLake-v1", NUM_ENVS, "sync"))
    before = peer.steps_a_second(PEER_STEPS)
    ours = Runner(gymnasium.make_vec(name, NUM_ENVS, **GAMES[name]), masked)
    cold = ours.steps_a_second(FIRST_STEPS)
    between = peer.steps_a_second(PEER_STEPS)
    ours.steps_a_second(WARMING_STEPS)
    warm = ours.steps_a_second(WARM_STEPS)
    after = peer.steps_a_second(PEER_STEPS)
    return [(cold, (before + between) / 2), (warm, (between + after) / 2)]


def measure_speed(flags: list[str]) -> None:
    for name in GAMES:
        command = [sys.executable, __file__, "--once", name, *flags]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(RUNS)]
        for phase, label in enumerate([f"first {FIRST_STEPS} steps", "warmed up"]):
            speeds = [run[phase] for run in runs]
            ratios = [ours / peer for ours, peer in speeds]
            print(
                f"{name:23}{label:16}{median(ours for ours, _ in speeds):10,.0f} steps a second"
                f"{median(ratios):6.1f} times FrozenLake ({min(ratios):.1f} to {max(ratios):.1f};"
                f" the aim is {BOUNDS[name][phase]})"
            )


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
    if "--once" in sys.argv:
        print(json.dumps(run_once(sys.argv[2], "--masked" in sys.argv)))
    elif "--memory" in sys.argv:
        measure_memory()
    else:
        measure_speed(sys.argv[1:])
