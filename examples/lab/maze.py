"""The maze that the hero and the minotaur share."""


class Maze:
    """A singleton: every Maze() gives the same object.

    You need two class variables. One holds that object. The other says if the file has been read.
    """

    def __new__(cls) -> "Maze":
        """Return the one object. The first time, make it with super().__new__(cls)."""
        raise NotImplementedError("write Maze.__new__")

    def __init__(self) -> None:
        """Read minomaze.txt into a list of rows, each a list of characters.

        Python calls this at every Maze(), so fill the grid only the first time.
        """
        raise NotImplementedError("write Maze.__init__")

    def __getitem__(self, row: int) -> list[str]:
        """Return that row's list, not a copy, so that maze[row][col] can be read and changed."""
        raise NotImplementedError("write Maze.__getitem__")

    def __len__(self) -> int:
        """Return the number of rows."""
        raise NotImplementedError("write Maze.__len__")

    def __str__(self) -> str:
        """Return the text for print(maze): a line for each row, with a space between cells."""
        raise NotImplementedError("write Maze.__str__")

    def find_start(self) -> list[int]:
        """Return the place of the 's', as [row, col]."""
        raise NotImplementedError("write Maze.find_start")
