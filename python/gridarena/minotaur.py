"""What a Minotaur's Maze bot imports."""

from abc import abstractmethod
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from gridarena._player import BasePlayer

__all__ = ["DIRECTIONS", "Action", "Maze", "Player", "Position", "View", "neighbor", "tile_at"]

Action = Literal["up", "down", "left", "right"]
DIRECTIONS: tuple[Action, ...] = ("up", "down", "left", "right")

_STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


class Position(NamedTuple):
    row: int
    col: int


class Maze(SimpleNamespace):
    """What a bot is told once."""

    grid: list[str]
    """Rows of equal length: * wall, space floor, s start, f exit."""
    rows: int
    cols: int
    start: Position
    exit: Position
    level: Literal["wanderer", "tracker", "hunter"]
    max_turns: int


class View(NamedTuple):
    """All that changes during play."""

    hero: Position
    minotaur: Position
    heading: Action | None
    """None if the minotaur is shut in."""
    turn: int
    """Turns played. The minotaur aims again before it steps on turns 3, 6, 9..."""


class Player(BasePlayer):
    """The base class of a Minotaur's Maze bot."""

    _game = "minotaur"

    def preprocessing(self, maze: Maze, view: View) -> None:
        """Called once, before the first turn."""

    @abstractmethod
    def turn(self, maze: Maze, view: View) -> Action:
        """Called on each turn. Walking into a wall is how the hero waits."""

    def postprocessing(self, maze: Maze, view: View, stats: dict[str, Any]) -> None:
        """Called once, after the last turn."""


def neighbor(position: tuple[int, int], direction: Action) -> Position:
    """The position next to `position`, whatever is there."""
    down, right = _STEPS[direction]
    return Position(position[0] + down, position[1] + right)


def tile_at(grid: Sequence[str], position: tuple[int, int]) -> str:
    """The character at `position`. Beyond the grid's edge is wall."""
    row, col = position
    return grid[row][col] if 0 <= row < len(grid) and 0 <= col < len(grid[row]) else "*"
