"""The player."""

from maze import Maze


class Hero:
    """The hero, shown in the maze as 'H'.

    Attributes:
        _place: where the hero stands, as [row, col].
    """

    def __init__(self) -> None:
        """Stand on the maze's start, and put an 'H' there."""
        self._place = Maze().find_start()
        row, col = self._place
        Maze()[row][col] = "H"

    def go_up(self) -> str:
        """Step up, and return the character that was in the way."""
        return _step(self._place, -1, 0)

    def go_down(self) -> str:
        """Step down, and return the character that was in the way."""
        return _step(self._place, 1, 0)

    def go_left(self) -> str:
        """Step left, and return the character that was in the way."""
        return _step(self._place, 0, -1)

    def go_right(self) -> str:
        """Step right, and return the character that was in the way."""
        return _step(self._place, 0, 1)


def _step(place: list[int], down: int, right: int) -> str:
    """Move the hero's mark and `place`, unless a wall is in the way. Return what was in the way."""
    maze = Maze()
    row, col = place[0] + down, place[1] + right
    # Python would take -1 for the last row or column, so the edge needs a check of its own.
    is_inside = 0 <= row < len(maze) and 0 <= col < len(maze[row])
    in_the_way = maze[row][col] if is_inside else "*"
    if in_the_way == "*":
        return in_the_way
    maze[place[0]][place[1]] = " "
    place[:] = row, col
    # When the two meet, the minotaur is the one left to be seen.
    if in_the_way != "M":
        maze[row][col] = "H"
    return in_the_way
