"""The parts of PyRat that run games. gridarena does that itself: these only let a file load."""

import sys
from typing import Any

from pyrat._maze import Maze


class Game:
    """Plays nothing, so that a script at the foot of a bot's file does no harm."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        pass

    def add_player(self, *args: object, **kwargs: object) -> None:
        pass

    def reset(self, *args: object, **kwargs: object) -> None:
        pass

    def start(self) -> dict[str, Any]:
        """Returns what PyRat returns for a game that was not finished."""
        print("Game.start() is skipped: gridarena runs the games", file=sys.stderr)
        return {}


class RandomMaze(Maze):
    """Refuses, since a bot that went on with an empty maze would fail far from the cause."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise NotImplementedError(
            "a bot cannot generate mazes; print one with `gridarena generate pyrat`, "
            "and load it with MazeFromDict"
        )


class BigHolesRandomMaze(RandomMaze):
    pass


class HolesOnSideRandomMaze(RandomMaze):
    pass


class UniformHolesRandomMaze(RandomMaze):
    pass


class RenderingEngine:
    def __init__(self, *args: object, **kwargs: object) -> None:
        pass


class PygameRenderingEngine(RenderingEngine):
    pass


class ShellRenderingEngine(RenderingEngine):
    pass


def init_workspace(*args: object, **kwargs: object) -> None:
    """Writes nothing: the bot's workspace is already on its import path."""


create_workspace = generate_documentation = init_workspace
