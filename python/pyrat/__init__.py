"""The names that PyRat's bots import, in the spellings of both 2024 and 2025."""

import sys
from types import ModuleType

from pyrat._enums import (
    Action,
    GameMode,
    PlayerSkin,
    RandomMazeAlgorithm,
    RenderMode,
    StartingLocation,
)
from pyrat._game_state import GameState
from pyrat._graph import Graph
from pyrat._maze import Maze, MazeFromDict, MazeFromMatrix
from pyrat._player import FixedPlayer, Player
from pyrat._stand_ins import (
    BigHolesRandomMaze,
    Game,
    HolesOnSideRandomMaze,
    PygameRenderingEngine,
    RandomMaze,
    RenderingEngine,
    ShellRenderingEngine,
    UniformHolesRandomMaze,
    create_workspace,
    generate_documentation,
    init_workspace,
)

__all__ = [
    "Action",
    "BigHolesRandomMaze",
    "FixedPlayer",
    "Game",
    "GameMode",
    "GameState",
    "Graph",
    "HolesOnSideRandomMaze",
    "Maze",
    "MazeFromDict",
    "MazeFromMatrix",
    "Player",
    "PlayerSkin",
    "PygameRenderingEngine",
    "RandomMaze",
    "RandomMazeAlgorithm",
    "RenderMode",
    "RenderingEngine",
    "ShellRenderingEngine",
    "StartingLocation",
    "UniformHolesRandomMaze",
    "create_workspace",
    "generate_documentation",
    "init_workspace",
]


def _make_src() -> ModuleType:
    """PyRat keeps each class in a module, which editors import: pyrat.src.Maze, pyrat.src.enums."""
    public = {name: globals()[name] for name in __all__}
    package = sys.modules["pyrat.src"] = ModuleType("pyrat.src")
    package.__path__ = []
    for name in [*public, "enums", "utils"]:
        module = sys.modules[f"pyrat.src.{name}"] = ModuleType(f"pyrat.src.{name}")
        vars(module).update(public)
        setattr(package, name, module)
    return package


src = _make_src()
