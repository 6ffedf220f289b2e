"""The names that PyRat's bots and scripts import, in the spellings of 2024, 2025 and 2026."""

import sys

from gridarena._errors import InputError
from pyrat import _workspace
from pyrat._enums import (
    Action,
    GameMode,
    PlayerSkin,
    RandomMazeAlgorithm,
    RenderMode,
    StartingLocation,
)
from pyrat._game.game import Game
from pyrat._game_state import GameState
from pyrat._graph import Graph
from pyrat._maze import Maze, MazeFromDict, MazeFromMatrix
from pyrat._module_paths import add_module_paths
from pyrat._of_2023.library import Library
from pyrat._player import BuiltInPlayer, FixedPlayer, Player
from pyrat._random_mazes import (
    BigHolesRandomMaze,
    HolesOnSideRandomMaze,
    RandomMaze,
    UniformHolesRandomMaze,
)
from pyrat._rendering import PygameRenderingEngine, RenderingEngine, ShellRenderingEngine
from pyrat._workspace import (
    create_workspace,
    generate_documentation,
    init_workspace,
    is_valid_directory,
)

# What PyRat raises from 2026 on, where it had raised AssertionError.
PyRatException = InputError

__all__ = [
    "Action",
    "BigHolesRandomMaze",
    "BuiltInPlayer",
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
    "PyRatException",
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
    "is_valid_directory",
]

add_module_paths({name: globals()[name] for name in __all__})
_workspace.offer_workspace_of_importer(sys._getframe().f_back)
sys.modules[__name__].__class__ = Library
