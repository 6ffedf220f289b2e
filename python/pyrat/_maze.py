"""A graph whose vertices are the cells of a grid, numbered row * width + col."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from numbers import Real
from typing import Any

from gridarena._errors import InputError
from gridarena._player import Alias
from pyrat._enums import Action
from pyrat._graph import Graph, missing_vertex

ACTION_BY_STEP = {
    (0, 0): Action.NOTHING,
    (-1, 0): Action.NORTH,
    (1, 0): Action.SOUTH,
    (0, 1): Action.EAST,
    (0, -1): Action.WEST,
}


class Maze(Graph):
    """Each bot has its own for the whole game, and may change it freely."""

    def __init__(self, width: int | None = None, height: int | None = None) -> None:
        """A subclass that leaves the size out sets `_width` and `_height` once it knows them."""
        super().__init__()
        self._width = width or 0
        self._height = height or 0

    def __str__(self) -> str:
        size = [f"Width: {self._width}", f"Height: {self._height}"]
        return "\n|  ".join(["Maze object:", *size, *self._described()])

    def get_width(self) -> int:
        return self._width

    def get_height(self) -> int:
        return self._height

    width: Alias[int] = Alias(get_width)
    height: Alias[int] = Alias(get_height)

    def add_edge(
        self, vertex_1: int, vertex_2: int, weight: int = 1, symmetric: bool = True
    ) -> None:
        """Always two-way, between cells that lie side by side. One that exists keeps its weight."""
        if self.locations_to_action(vertex_1, vertex_2) in (None, Action.NOTHING):
            raise not_side_by_side(vertex_1, vertex_2)
        if not self.has_edge(vertex_2, vertex_1):
            super().add_edge(vertex_1, vertex_2, weight, symmetric=True)

    def i_to_rc(self, index: int) -> tuple[int, int]:
        try:
            return divmod(index, self._width)
        except TypeError:
            raise InputError(f"A cell is a whole number, not {index!r}") from None

    def rc_to_i(self, row: int, col: int) -> int:
        return row * self._width + col

    def i_exists(self, index: int) -> bool:
        return index in self._adjacency

    def rc_exists(self, row: int, col: int) -> bool:
        return 0 <= col < self._width and self.i_exists(self.rc_to_i(row, col))

    def coords_difference(self, vertex_1: int, vertex_2: int) -> tuple[int, int]:
        """The second cell minus the first, in rows and columns."""
        cells, width = self._adjacency, self._width
        if vertex_1 not in cells or vertex_2 not in cells:
            raise missing_vertex(vertex_2 if vertex_1 in cells else vertex_1)
        return vertex_2 // width - vertex_1 // width, vertex_2 % width - vertex_1 % width

    def locations_to_action(self, source: int, target: int) -> Action:
        """The action that points from one cell to the next, whether or not a wall is between them.

        Cells that are not side by side give None. The type leaves that out, so that `turn` can
        return the result as it is.
        """
        return ACTION_BY_STEP.get(self.coords_difference(source, target))  # type: ignore[return-value]

    def locations_to_actions(self, locations: Iterable[int]) -> list[Action]:
        actions = []
        for source, target in pairwise(locations):
            step = self.coords_difference(source, target)
            if step not in ACTION_BY_STEP:
                raise not_side_by_side(source, target)
            actions.append(ACTION_BY_STEP[step])
        return actions

    def _matrix_vertices(self) -> range:
        """Every cell, so a hole is a row of zeros."""
        return range(self._width * self._height)

    def _layout(self) -> dict[str, Any]:
        """As the engine takes a maze."""
        cells = self._adjacency
        order = [[cell, *neighbors] for cell, neighbors in cells.items()]
        return {"width": self._width, "height": self._height, "maze": cells, "order": order}

    def _take_layout(self, layout: dict[str, Any]) -> None:
        """As the engine gives one: JSON has made text of its keys."""
        self._width, self._height = layout["width"], layout["height"]
        self._adjacency = {
            int(cell): {int(neighbor): weight for neighbor, weight in weights.items()}
            for cell, weights in layout["maze"].items()
        }
        if "order" in layout:
            weights = self._adjacency
            self._adjacency = {
                cell: {neighbor: weights[cell][neighbor] for neighbor in neighbors}
                for cell, *neighbors in layout["order"]
            }

    def _copy(self) -> "Maze":
        """Far quicker than deepcopy."""
        maze = object.__new__(type(self))
        vars(maze).update(vars(self), _adjacency=self.as_dict())
        return maze


class MazeFromDict(Maze):
    """From cell, then neighbor, then weight. The width is the span of a vertical passage."""

    def __init__(
        self,
        description: Mapping[int, Mapping[int, int]],
        width: int | None = None,
        height: int | None = None,
    ) -> None:
        _check_dict(description)
        edges = [(cell, end) for cell, ends in description.items() for end in ends]
        if not edges:
            raise InputError("A maze needs at least one passage")
        span = max(abs(cell - end) for cell, end in edges)
        cell_count = max(description) + 1
        width = span if span > 1 else width or cell_count
        super().__init__(width, max(height or 0, -(-cell_count // width)))

        # NumPy's integers will do, and become Python's own.
        for cell in description:
            self.add_vertex(int(cell))
        for cell, end in edges:
            if description.get(end, {}).get(cell) != description[cell][end]:
                raise InputError(
                    f"The maze must be symmetric, but from {cell} to {end} is not as the way back"
                )
            self.add_edge(int(cell), int(end), description[cell][end])


class MazeFromMatrix(MazeFromDict):
    """From a square array, tensor or list, indexed by cell, with 0 for no passage."""

    def __init__(
        self, description: Any, width: int | None = None, height: int | None = None
    ) -> None:
        rows = description.tolist() if hasattr(description, "tolist") else description
        if not _is_square(rows):
            raise InputError(
                "A maze is a dict, or a square matrix with a row and a column for each cell, "
                f"not {reprlib.repr(rows)}"
            )
        passages = {
            cell: {end: weight for end, weight in enumerate(row) if weight}
            for cell, row in enumerate(rows)
            if any(row)
        }
        super().__init__(passages, width, height)


def _check_dict(description: object) -> None:
    if not isinstance(description, Mapping):
        raise InputError(f"A maze is a dict of cells, not {reprlib.repr(description)}")
    for cell, ends in description.items():
        if not (isinstance(ends, Mapping) and all(isinstance(key, Real) for key in (cell, *ends))):
            raise InputError(
                f"A maze's dict has entries such as 0: {{1: 1, 5: 4}}, not {cell!r}: {ends!r}"
            )


def _is_square(rows: object) -> bool:
    return isinstance(rows, Sequence) and all(
        isinstance(row, list | tuple) and len(row) == len(rows) for row in rows
    )


def not_side_by_side(first: int, second: int) -> InputError:
    return InputError(f"Cells {first} and {second} are not side by side")
