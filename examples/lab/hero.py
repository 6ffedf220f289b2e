"""The player. Reach the maze with `from maze import Maze`, and then Maze()."""


class Hero:
    """The hero, shown in the maze as 'H'.

    A step leaves a space where the hero was, and an 'H' where the hero now is. A wall, or the
    edge of the grid, leaves the hero in place, and counts as a '*' in the way.
    """

    def __init__(self) -> None:
        """Stand on the maze's start, and put an 'H' there."""
        raise NotImplementedError("write Hero.__init__")

    def go_up(self) -> str:
        """Step up, and return the character that was in the way."""
        raise NotImplementedError("write Hero.go_up")

    def go_down(self) -> str:
        """Step down, and return the character that was in the way."""
        raise NotImplementedError("write Hero.go_down")

    def go_left(self) -> str:
        """Step left, and return the character that was in the way."""
        raise NotImplementedError("write Hero.go_left")

    def go_right(self) -> str:
        """Step right, and return the character that was in the way."""
        raise NotImplementedError("write Hero.go_right")
