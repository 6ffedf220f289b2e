"""Random mazes, which the engine makes."""

import math
import random
from collections.abc import Sequence
from numbers import Integral, Real
from typing import Any, ClassVar

from gridarena._errors import InputError
from pyrat._enums import RandomMazeAlgorithm
from pyrat._maze import Maze

SEED_LIMIT = 2**63 - 1
PERCENTAGES = ("cell_percentage", "wall_percentage", "mud_percentage")


class RandomMaze(Maze):
    """Connected, and with no holes. Its subclasses have holes."""

    _algorithm: ClassVar[RandomMazeAlgorithm] = RandomMazeAlgorithm.UNIFORM_HOLES
    _cell_percentage = 100.0

    def __init__(
        self,
        wall_percentage: float,
        mud_percentage: float,
        mud_range: Sequence[int] | None = None,
        random_seed: int | None = None,
        width: int | None = None,
        height: int | None = None,
    ) -> None:
        # Slow to import, and most bots never need it.
        from gridarena import _bridge

        if any(hasattr(self, step) for step in ("_add_cells", "_add_walls", "_add_mud")):
            raise TypeError("the engine makes random mazes whole; for your own kind, subclass Maze")
        if width is None or height is None:
            raise InputError("a random maze needs a width and a height")
        if mud_range is None and mud_percentage:
            raise InputError("mud_range is needed, unless mud_percentage is 0")
        seed = draw_seed() if random_seed is None else check_seed("random_seed", random_seed)
        percentages = self._cell_percentage, wall_percentage, mud_percentage
        recipe = maze_recipe(self._algorithm, (width, height), percentages, mud_range)
        # As text, since JSON would round a large number.
        self._take_layout(_bridge.call("makeMaze", {**recipe, "pyratSeed": str(seed)}))


class MazeWithHoles(RandomMaze):
    """A seed gives the maze that it gives in PyRat, and in a Game."""

    def __init__(self, cell_percentage: float, *args: Any, **kwargs: Any) -> None:
        """The other arguments are RandomMaze's."""
        self._cell_percentage = cell_percentage
        super().__init__(*args, **kwargs)


class BigHolesRandomMaze(MazeWithHoles):
    """Its holes tend to lie together."""

    _algorithm = RandomMazeAlgorithm.BIG_HOLES


class HolesOnSideRandomMaze(MazeWithHoles):
    """It grows from the centre, so its holes lie round the edge."""

    _algorithm = RandomMazeAlgorithm.HOLES_ON_SIDE


class UniformHolesRandomMaze(MazeWithHoles):
    """Any cell is as likely as another to be a hole."""

    _algorithm = RandomMazeAlgorithm.UNIFORM_HOLES


MAZE_CLASSES = {each._algorithm: each for each in MazeWithHoles.__subclasses__()}


def maze_recipe(
    algorithm: RandomMazeAlgorithm,
    size: tuple[int, int],
    percentages: tuple[float, float, float],
    mud_range: Sequence[int] | None,
) -> dict[str, Any]:
    """The engine's options for a random maze. It checks the values that JSON can carry."""
    for name, value in zip(PERCENTAGES, percentages, strict=True):
        if not (isinstance(value, Real) and math.isfinite(value)):
            raise InputError(f"{name} must be a number, not {value!r}")
    recipe: dict[str, Any] = {
        "algorithm": algorithm.value,
        "size": {"width": size[0], "height": size[1]},
        "cellPercentage": percentages[0],
        "wallPercentage": percentages[1],
        "mudPercentage": percentages[2],
    }
    if mud_range is not None:
        if not hasattr(mud_range, "__len__") or len(mud_range) != 2:
            raise InputError(f"mud_range must be two numbers, such as (4, 9), not {mud_range!r}")
        recipe["mudRange"] = {"min": mud_range[0], "max": mud_range[1]}
    return recipe


def draw_seed() -> int:
    """From Python's own generator, so that `random.seed` settles a whole script."""
    return random.randrange(SEED_LIMIT)


def check_seed(name: str, seed: object) -> int:
    if isinstance(seed, Integral) and 0 <= int(seed) < SEED_LIMIT:
        return int(seed)
    raise InputError(f"{name} must be a whole number from 0 to {SEED_LIMIT - 1}, not {seed!r}")
