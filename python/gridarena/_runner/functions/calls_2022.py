"""The calls of PyRat up to 2022: a cell is (x, y) from the bottom left, and a move is a letter."""

import reprlib
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

from gridarena._drawing import current_canvas, drawing_on
from pyrat._enums import Action
from pyrat._game_state import GameState
from pyrat._maze import Maze
from pyrat._player import Player

Pair = tuple[int, int]

ACTIONS = {"U": Action.NORTH, "D": Action.SOUTH, "L": Action.WEST, "R": Action.EAST}
PREPROCESSING_MS = 3000
TURN_MS = 100


class Player2022(Player):
    load: Callable[[], ModuleType]

    def __init__(self) -> None:
        super().__init__()
        self._bot = self.load()
        self._has_warned = False

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        self._width, self._height = maze.get_width(), maze.get_height()
        self._maze_map = self._map_of(maze)
        own_team = next(team for team in game_state.teams.values() if self.name in team)
        rivals = (name for name in game_state.player_locations if name not in own_team)
        self._rival = next(rivals, None)
        if hasattr(self._bot, "preprocessing"):
            cheese = self._cheese(game_state)
            self._call(self._bot.preprocessing, *self._places(game_state), cheese, PREPROCESSING_MS)

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """Anything but a letter stands still, which was the only way to do so."""
        move = self._call(self._bot.turn, *self._turn_arguments(game_state))
        action = ACTIONS.get(str(move), Action.NOTHING)
        if action is Action.NOTHING and str(move) not in ("None", "") and not self._has_warned:
            self._has_warned = True
            shown = reprlib.repr(move)
            print(f"turn returned {shown}, not U, D, L or R: the bot stands still", file=sys.stderr)
        return action

    def postprocessing(self, maze: Maze, game_state: GameState, stats: dict[str, Any]) -> None:
        if hasattr(self._bot, "postprocessing"):
            self._call(self._bot.postprocessing, *self._turn_arguments(game_state))

    def _call(self, function: Callable[..., object], *arguments: object) -> object:
        """What the bot draws meanwhile is in pairs too."""
        canvas = current_canvas()
        if canvas is None:
            return function(*arguments)
        with drawing_on(lambda asked: canvas({**asked, "cells": self._cells(asked["cells"])})):
            return function(*arguments)

    def _cells(self, drawn: object) -> object:
        """A pair that is off the board stays a pair, which the engine refuses."""
        match drawn:
            case [int(x), int(y)] if (x, y) in self._maze_map:
                return (self._height - 1 - y) * self._width + x
            case [int(), int()]:
                return [drawn]
            case list():
                return [self._cells(each) for each in drawn]
        return drawn

    def _turn_arguments(self, state: GameState) -> tuple[object, ...]:
        scores = _score(state, self.name), _score(state, self._rival)
        return *self._places(state), *scores, self._cheese(state), TURN_MS

    def _places(self, state: GameState) -> tuple[object, ...]:
        own, rival = self._location(state, self.name), self._location(state, self._rival)
        return self._maze_map, self._width, self._height, own, rival

    def _location(self, state: GameState, name: str | None) -> Pair:
        """A player in mud shows where it will land, and an absent opponent at the top right."""
        if name is None:
            return self._width - 1, self._height - 1
        target = state.muds[name]["target"]
        return self._pair(state.player_locations[name] if target is None else target)

    def _cheese(self, state: GameState) -> list[Pair]:
        return [self._pair(cell) for cell in state.cheese]

    def _pair(self, cell: int) -> Pair:
        row, col = divmod(cell, self._width)
        return col, self._height - 1 - row

    def _map_of(self, maze: Maze) -> dict[Pair, dict[Pair, int]]:
        """These bots know no holes, so a hole is a cell with walls all round."""
        maze_map: dict[Pair, dict[Pair, int]] = {
            (x, y): {} for x in range(self._width) for y in range(self._height)
        }
        for cell, weights in maze.as_dict().items():
            passages = sorted((self._pair(end), weight) for end, weight in weights.items())
            maze_map[self._pair(cell)].update(passages)
        return maze_map


def _score(state: GameState, name: str | None) -> float:
    """An int until a cheese is shared, so a bot may count with it."""
    score = 0 if name is None else state.score_per_player[name]
    return int(score) if score % 1 == 0 else score
