"""The monster. To get the maze, write `from maze import Maze`, and then call Maze()."""


class Minotaur:
    """The minotaur, shown in the maze as 'M'.

    It remembers its place, direction and turn number.
    """

    def __init__(self) -> None:
        """Stand on a random floor cell, put an 'M' there, and choose a first direction."""
        raise NotImplementedError("write Minotaur.__init__")

    def _get_search_dir(self) -> str:
        """Choose a direction, in any way that you like, and return it (for example, "up").

        One idea: find the 'H'. If it is more rows away than columns, go up or down towards it.
        Otherwise go left or right. If a wall is there, choose a random direction with no wall.
        """
        raise NotImplementedError("write Minotaur._get_search_dir")

    def move_minotaur(self) -> str:
        """Play one turn, and return the character that was in the next cell.

        On turns 3, 6, 9 and so on, first choose a direction again. Then step that way, leaving a
        space behind. Do not move if the next cell is a wall, the exit, or outside the grid.
        """
        raise NotImplementedError("write Minotaur.move_minotaur")
