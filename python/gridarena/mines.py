"""What a Mines bot imports."""

from abc import abstractmethod
from types import SimpleNamespace
from typing import Any, Literal, NamedTuple

from gridarena._player import BasePlayer

__all__ = ["Action", "Minefield", "Player", "Point", "Range", "Tile", "View", "points_around"]

Tile = Literal["hidden", "marked"] | int
"""A number is an open tile, and counts the mines around it."""


class Point(NamedTuple):
    """Column and row, from 0 at the top left."""

    x: int
    y: int


class Range(NamedTuple):
    min: int
    max: int


class Action(NamedTuple):
    type: Literal["open", "mark", "chord"]
    x: int
    y: int


class Minefield(SimpleNamespace):
    """What a bot is told once."""

    width: int
    height: int
    mine_count: Range
    first: Literal["any", "safe", "opening"]
    win: Literal["marks", "open"]
    max_turns: int
    start: Point | None = None
    """Given if play begins with this tile open, as on a no-guess board."""


class View(NamedTuple):
    """What a player sees. It is the bot's own: changing it changes nothing later."""

    tiles: list[list[Tile]]
    """tiles[y][x]"""
    changed: list[Point]
    """The tiles that the last move changed."""


class Player(BasePlayer):
    """The base class of a Mines bot."""

    _game = "mines"

    def preprocessing(self, field: Minefield, view: View) -> None:
        """Called once, before the first turn."""

    @abstractmethod
    def turn(self, field: Minefield, view: View) -> Action:
        """Called on each turn."""

    def postprocessing(self, field: Minefield, view: View, stats: dict[str, Any]) -> None:
        """Called once, after the last turn."""


def points_around(field: Minefield, point: tuple[int, int]) -> list[Point]:
    """The up to eight points that touch `point`, in reading order."""
    x, y = point
    return [
        Point(col, row)
        for row in range(max(y - 1, 0), min(y + 2, field.height))
        for col in range(max(x - 1, 0), min(x + 2, field.width))
        if col != x or row != y
    ]
