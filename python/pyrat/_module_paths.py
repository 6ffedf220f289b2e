"""PyRat keeps each class in a module of its own, and editors write imports from those."""

import sys
from types import ModuleType

# Until 2026, a module had its class's name, as pyrat.src.Maze has.
MODULES_BY_PACKAGE = {
    "src": "enums utils workspace",
    "src.game": "enums exceptions game game_state",
    "src.mazes": "graph maze maze_from_dict maze_from_matrix random_maze big_holes_random_maze "
    "holes_on_side_random_maze uniform_holes_random_maze",
    "src.players": "player fixed_player",
    "src.rendering": "rendering_engine shell_rendering_engine pygame_rendering_engine",
}


def add_module_paths(public: dict[str, object]) -> None:
    """Makes pyrat.src and its modules, each of which has all the public names."""
    for package, modules in MODULES_BY_PACKAGE.items():
        _add(f"pyrat.{package}", {"__path__": []})
        for module in modules.split():
            _add(f"pyrat.{package}.{module}", public)
    for name in public:
        _add(f"pyrat.src.{name}", public)


def _add(path: str, members: dict[str, object]) -> None:
    module = sys.modules[path] = ModuleType(path)
    vars(module).update(members)
    parent, _, name = path.rpartition(".")
    setattr(sys.modules[parent], name, module)
