"""Makes a bot of a trained policy: extend its game's class, and write `act`. Needs NumPy."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

import pyrat
from gridarena import mines, minotaur
from gridarena._planes import LARGEST_BYTE, Bytes, Encoder, Mask, encode
from gridarena._planes import mines as mines_planes
from gridarena._planes import minotaur as minotaur_planes
from gridarena._planes import pyrat as pyrat_planes

__all__ = ["MinesPolicy", "MinotaurPolicy", "PyRatPolicy"]


class Policy(ABC):
    @abstractmethod
    def act(self, observation: Bytes, action_mask: Mask) -> SupportsIndex:
        """Gets what the game's environment would give, and returns what its `step` would take."""

    def _choose(self, encoder: Encoder, layers: Any, numbers: Sequence[int]) -> int:
        planes, masks = encode(encoder, np.array([layers], np.uint8), np.array([numbers], np.int32))
        answer = self.act(planes[0], masks[0])
        if hasattr(answer, "__index__") and 0 <= operator.index(answer) < masks.size:
            return operator.index(answer)
        raise ValueError(f"act must return an integer from 0 to {masks.size - 1}, not {answer!r}")


class MinesPolicy(Policy, mines.Player):
    def turn(self, field: mines.Minefield, view: mines.View) -> mines.Action:
        codes: dict[mines.Tile, int] = {
            "hidden": mines_planes.HIDDEN,
            "marked": mines_planes.MARKED,
        }
        tiles = [[codes.get(tile, tile) for tile in row] for row in view.tiles]
        action = self._choose(mines_planes, [tiles], [field.win == "marks"])
        is_mark, cell = divmod(action, field.width * field.height)
        return mines.Action("mark" if is_mark else "open", cell % field.width, cell // field.width)


class MinotaurPolicy(Policy, minotaur.Player):
    def turn(self, maze: minotaur.Maze, view: minotaur.View) -> minotaur.Action:
        grid = [list(row.encode()) for row in maze.grid]
        cells = [row * maze.cols + col for row, col in (view.hero, view.minotaur)]
        heading = minotaur.DIRECTIONS.index(view.heading) if view.heading else -1
        action = self._choose(minotaur_planes, [grid], [*cells, heading, view.turn])
        return minotaur.DIRECTIONS[action]


class PyRatPolicy(Policy, pyrat.Player):
    """Among more than two players, it sees the first of another team as its opponent."""

    # Made on a game's first turn, so that a subclass may have a `preprocessing` of its own.
    __maze: pyrat.Maze | None = None
    __passages: Bytes

    def turn(self, maze: pyrat.Maze, game_state: pyrat.GameState) -> pyrat.Action:
        if maze is not self.__maze:
            self.__maze, self.__passages = maze, _passages_of(maze)
        layers = self.__passages.copy()
        layers[2].flat[game_state.cheese] = 1
        name = self.get_name()
        own_team = next(team for team in game_state.teams.values() if name in team)
        opponent = next((each for each in game_state.get_players() if each not in own_team), None)
        numbers = [*_numbers_of(game_state, name), *_numbers_of(game_state, opponent)]
        return list(pyrat.Action)[self._choose(pyrat_planes, layers, numbers)]


def _passages_of(maze: pyrat.Maze) -> Bytes:
    layers = np.zeros((3, maze.get_height(), maze.get_width()), np.uint8)
    for cell, weights in maze.as_dict().items():
        for beyond, weight in weights.items():
            if beyond > cell:
                layer = 0 if beyond == cell + maze.get_width() else 1
                layers[layer].flat[cell] = min(weight, LARGEST_BYTE)
    return layers


def _numbers_of(state: pyrat.GameState, name: str | None) -> list[int]:
    if name is None:
        return [-1, -1, 0, 0]
    mud = state.muds[name]
    landing = -1 if mud["target"] is None else mud["target"]
    halves = int(2 * state.score_per_player[name])
    return [state.player_locations[name], landing, mud["count"], halves]
