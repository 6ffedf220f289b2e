"""The player. To get the maze, write `from maze import Maze`, and then call Maze()."""


class Hero:
    """The hero, shown in the maze as 'H'.

    A step leaves a space where the hero was, and an 'H' where the hero now is. Each go_ method
    returns the character that was in the next cell before the step, such as ' ', 'f' or 'M'. If
    that cell is a wall or is outside the grid, the hero does not move, and the method returns '*'.
    """

    def __init__(self) -> None:
        """Stand on the maze's start, and put an 'H' there."""
        raise NotImplementedError("write Hero.__init__")

    def go_up(self) -> str:
        """Step up, and return the character that was in that cell."""
        raise NotImplementedError("write Hero.go_up")

    def go_down(self) -> str:
        """Step down, and return the character that was in that cell."""
        raise NotImplementedError("write Hero.go_down")

    def go_left(self) -> str:
        """Step left, and return the character that was in that cell."""
        raise NotImplementedError("write Hero.go_left")

    def go_right(self) -> str:
        """Step right, and return the character that was in that cell."""
        raise NotImplementedError("write Hero.go_right")
