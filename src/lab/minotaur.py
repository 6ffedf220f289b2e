"""The monster that hunts the hero."""

import random

from maze import Maze


class Minotaur:
    """The minotaur, shown in the maze as 'M'.

    Attributes:
        _row, _col: where it stands.
        _direction: the way that it is walking, as the change in its row and its column.
        _turn_count: how many turns it has taken.
    """

    def __init__(self) -> None:
        """Stand on a random floor cell, put an 'M' there, and choose a first direction."""
        self._row, self._col = random.choice(_find_all(" "))
        Maze()[self._row][self._col] = "M"
        self._turn_count = 0
        self._direction = self._get_search_dir()

    def _get_search_dir(self) -> tuple[int, int]:
        """Head for the hero along the larger gap. If that is blocked, take a random open way."""
        open_ways = [
            (down, right)
            for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
            if _tile_at(self._row + down, self._col + right) not in "*f"
        ]
        hero_row, hero_col = (_find_all("H") or _find_all("s"))[0]
        down, right = hero_row - self._row, hero_col - self._col
        if abs(right) >= abs(down):
            wanted = (0, 1 if right > 0 else -1)
        else:
            wanted = (1 if down > 0 else -1, 0)
        return random.choice(open_ways) if open_ways and wanted not in open_ways else wanted

    def move_minotaur(self) -> str:
        """Aim again on every third turn, and step. Return the character that was in the way."""
        self._turn_count += 1
        if self._turn_count % 3 == 0:
            self._direction = self._get_search_dir()
        row, col = self._row + self._direction[0], self._col + self._direction[1]
        in_the_way = _tile_at(row, col)
        if in_the_way not in "*f":
            Maze()[self._row][self._col] = " "
            self._row, self._col = row, col
            Maze()[row][col] = "M"
        return in_the_way


def _tile_at(row: int, col: int) -> str:
    """Return the character in that cell. Beyond the grid's edge is wall."""
    maze = Maze()
    return maze[row][col] if 0 <= row < len(maze) and 0 <= col < len(maze[row]) else "*"


def _find_all(wanted: str) -> list[tuple[int, int]]:
    """Return the row and column of each cell that holds the character."""
    maze = Maze()
    return [
        (row, col)
        for row in range(len(maze))
        for col, character in enumerate(maze[row])
        if character == wanted
    ]
