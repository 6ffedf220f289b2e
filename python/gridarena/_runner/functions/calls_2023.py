"""The calls of the PyRat of 2023: plain data in, a string out, and a `memory` in between."""

import threading
from collections.abc import Callable
from types import ModuleType
from typing import Any

from gridarena._runner.faults import BotError
from gridarena._runner.kit import not_an_action
from pyrat._enums import Action
from pyrat._game_state import GameState
from pyrat._maze import Maze
from pyrat._player import Player

POSSIBLE_ACTIONS = ("nothing", "north", "east", "south", "west")


class Player2023(Player):
    """Every call gets new copies of all but `memory`."""

    load: Callable[[], ModuleType]
    # That year's first releases had no such argument.
    takes_memory: bool

    def __init__(self, maze_representation: str = "dictionary") -> None:
        super().__init__()
        if maze_representation not in ("dictionary", "matrix"):
            raise BotError(
                f"maze_representation must be dictionary or matrix, not {maze_representation!r}"
            )
        self._wants_matrix = maze_representation == "matrix"
        self._memory = (threading.local(),) if self.takes_memory else ()
        self._bot = self.load()

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        self._passages = maze.as_dict()
        self._matrix = maze.as_numpy_ndarray().astype(float) if self._wants_matrix else None
        if hasattr(self._bot, "preprocessing"):
            self._bot.preprocessing(*self._arguments(maze, game_state))

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        progress = game_state.score_per_player, game_state.muds
        action = self._bot.turn(*self._arguments(maze, game_state, *progress))
        if not (isinstance(action, str) and action in POSSIBLE_ACTIONS):
            raise not_an_action(action, 'one of possible_actions, such as "north"')
        return Action(action)

    def postprocessing(self, maze: Maze, game_state: GameState, stats: dict[str, Any]) -> None:
        if hasattr(self._bot, "postprocessing"):
            progress = game_state.score_per_player, game_state.muds
            self._bot.postprocessing(*self._arguments(maze, game_state, *progress), stats)

    def _arguments(self, maze: Maze, state: GameState, *progress: object) -> tuple[object, ...]:
        return (
            self._copy_of_maze(),
            maze.get_width(),
            maze.get_height(),
            self.name,
            state.teams,
            state.player_locations,
            *progress,
            state.cheese,
            list(POSSIBLE_ACTIONS),
            *self._memory,
        )

    def _copy_of_maze(self) -> object:
        if self._matrix is not None:
            return self._matrix.copy()
        return {cell: weights.copy() for cell, weights in self._passages.items()}
