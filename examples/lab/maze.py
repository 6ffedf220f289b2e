"""The maze that the hero and the minotaur share."""


class Maze:
    """A singleton: every Maze() gives the same object.

    You need class variables for the one instance, and for whether it has been filled.
    """

    def __new__(cls) -> "Maze":
        """Make the instance if there is none yet, and return it."""
        raise NotImplementedError("write Maze.__new__")

    def __init__(self) -> None:
        """Read minomaze.txt into a list of rows, each a list of characters.

        Python calls this at every Maze(), so fill the grid only the first time.
        """
        raise NotImplementedError("write Maze.__init__")

    def __getitem__(self, row: int) -> list[str]:
        """Return that row itself, so that maze[row][col] can be read and changed."""
        raise NotImplementedError("write Maze.__getitem__")

    def __len__(self) -> int:
        """Return the number of rows."""
        raise NotImplementedError("write Maze.__len__")

    def __str__(self) -> str:
        """Return the maze as it is drawn: a line for each row, with a space between cells."""
        raise NotImplementedError("write Maze.__str__")

    def find_start(self) -> list[int]:
        """Return the place of the 's', as [row, col]."""
        raise NotImplementedError("write Maze.find_start")
