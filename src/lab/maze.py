"""The maze that the hero and the minotaur share."""


class Maze:
    """A singleton: every Maze() gives the same object, so no class needs to be handed it.

    Attributes:
        _instance: the one Maze, once it has been made.
        _initialized: whether it has been filled from the file.
        _grid: the rows of the maze, each a list of characters.
    """

    _instance: "Maze | None" = None
    _initialized = False

    def __new__(cls) -> "Maze":
        """Make the instance if there is none yet, and return it."""
        if cls._instance is None:
            cls._instance = super().__new__(cls)
        return cls._instance

    def __init__(self) -> None:
        """Read minomaze.txt. Python calls this at every Maze(), so it reads only the first time."""
        if Maze._initialized:
            return
        with open("minomaze.txt", encoding="utf-8") as file:
            lines = file.read().rstrip("\n").splitlines()
        width = max(len(line) for line in lines)
        self._grid = [list(line.ljust(width)) for line in lines]
        Maze._initialized = True

    def __getitem__(self, row: int) -> list[str]:
        """Return that row itself, so that maze[row][col] can be read and changed."""
        return self._grid[row]

    def __len__(self) -> int:
        """Return the number of rows."""
        return len(self._grid)

    def __str__(self) -> str:
        """Return the maze as it is drawn, with one space between cells."""
        return "\n".join(" ".join(row) for row in self._grid)

    def find_start(self) -> list[int]:
        """Return the place of the 's', as [row, col]."""
        row = next(row for row, cells in enumerate(self._grid) if "s" in cells)
        return [row, self._grid[row].index("s")]
