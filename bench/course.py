"""A student's script of simulation games, beside the original PyRat; or its memory over time.

Usage: npm run bench:course -- [--original PYTHON] [--script race|search] [--games N] [--memory]
PYTHON is a command for a Python that imports the original.
docs/reference/speed.md has the figures.
"""

import argparse
import heapq
import os
import random
import shlex
import subprocess
import sys
import time
from statistics import median

from pyrat import Action, Game, GameMode, GameState, Maze, Player

RUNS = 5
# The least ratio that we aim for, by the turn.
BOUND = 4
MEMORY_GAMES = 10_000


class Wanderer(Player):
    """The course's Random3."""

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        self.visited: set[int] = set()

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        self.visited.add(here)
        neighbors = maze.get_neighbors(here)
        unvisited = [cell for cell in neighbors if cell not in self.visited]
        return maze.locations_to_action(here, random.choice(unvisited or neighbors))


class Nearest(Player):
    """Runs Dijkstra's algorithm on every turn."""

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        queue = [(maze.get_weight(here, cell), cell, cell) for cell in maze.get_neighbors(here)]
        heapq.heapify(queue)
        settled = {here}
        while True:
            distance, cell, first_step = heapq.heappop(queue)
            if cell in game_state.cheese:
                return maze.locations_to_action(here, first_step)
            if cell not in settled:
                settled.add(cell)
                for other in maze.get_neighbors(cell):
                    further = distance + maze.get_weight(cell, other)
                    heapq.heappush(queue, (further, other, first_step))


def play(script: str, seed: int) -> int:
    """A race is on the default board. A search is the course's first comparison."""
    if script == "race":
        game = Game(random_seed=seed, game_mode=GameMode.SIMULATION)
        game.add_player(Nearest(), "A")
    else:
        game = Game(seed, mud_percentage=0.0, nb_cheese=1, game_mode=GameMode.SIMULATION)
    game.add_player(Wanderer(), "B")
    return int(game.start()["turns"])


def play_all(script: str, games: int) -> None:
    """The time leaves the imports out, but not the start of our engine."""
    started = time.perf_counter()
    turns = sum(play(script, seed) for seed in range(games))
    print(
        "gridarena" if "gridarena" in sys.modules else "PyRat", turns, time.perf_counter() - started
    )


def time_turn(python: list[str], env: dict[str, str], script: str, games: int) -> float:
    """In microseconds of wall time, from a new Python."""
    command = [*python, __file__, "--play", "--script", script, "--games", str(games)]
    whose, turns, seconds = subprocess.check_output(command, env=env, text=True).split()[-3:]
    micros = 1e6 * float(seconds) / int(turns)
    print(f"{whose:10}{games} games, {turns} turns: {float(seconds):.2f} s, {micros:.1f} µs a turn")
    return micros


def measure_speed(original: str | None, script: str, games: int) -> None:
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    ours, ratios = [], []
    for _ in range(RUNS):
        ours.append(time_turn([sys.executable], dict(os.environ), script, games))
        if original:
            ratios.append(time_turn(shlex.split(original), env, script, games) / ours[-1])
    print(f"Median: {median(ours):.1f} µs a turn")
    if ratios:
        spread = f"{min(ratios):.1f} to {max(ratios):.1f}; the aim is {BOUND}"
        print(f"{median(ratios):.1f} times as fast as PyRat, for each turn ({spread})")


def measure_memory() -> None:
    from gridarena import _bridge

    for seed in range(MEMORY_GAMES):
        game = Game(seed, maze_width=7, maze_height=5, nb_cheese=1, game_mode=GameMode.SIMULATION)
        game.add_player(Nearest())
        game.start()
        if (seed + 1) % (MEMORY_GAMES // 5) == 0 and _bridge._current:
            python, node = map(megabytes, (os.getpid(), _bridge._current._process.pid))
            print(f"After {seed + 1} games: Python {python} MB, Node {node} MB")


def megabytes(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) // 1024


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--original")
    parser.add_argument("--script", choices=["race", "search"], default="search")
    parser.add_argument("--games", type=int, default=150)
    parser.add_argument("--memory", action="store_true")
    parser.add_argument("--play", action="store_true", help="be the script that is timed")
    args = parser.parse_args()
    if args.play:
        play_all(args.script, args.games)
    elif args.memory:
        measure_memory()
    else:
        measure_speed(args.original, args.script, args.games)


if __name__ == "__main__":
    main()
