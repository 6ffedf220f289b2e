"""The monster. Reach the maze with `from maze import Maze`, and then Maze()."""


class Minotaur:
    """The minotaur, shown in the maze as 'M'. It keeps its place, a direction and a turn count."""

    def __init__(self) -> None:
        """Stand on a random floor cell, put an 'M' there, and choose a first direction."""
        raise NotImplementedError("write Minotaur.__init__")

    def _get_search_dir(self) -> str:
        """Choose a direction, in any way that you like.

        One way: find the 'H', and head for it along the axis with the larger gap. If that way is
        blocked, take a random open one.
        """
        raise NotImplementedError("write Minotaur._get_search_dir")

    def move_minotaur(self) -> str:
        """Take a turn, and return the character that was in the way.

        On turns 3, 6, 9 and so on, first choose a direction again. Then step that way, leaving a
        space behind. Stay in place if a wall, the exit or the edge of the grid is in the way.
        """
        raise NotImplementedError("write Minotaur.move_minotaur")
