"""A Game's options: their types, and which go together. The engine checks the board's values."""

import math
import os
from numbers import Integral, Real
from typing import Any

from gridarena._errors import InputError
from pyrat._enums import GameMode, RandomMazeAlgorithm, RenderMode
from pyrat._random_mazes import PERCENTAGES, check_seed
from pyrat._workspace import is_valid_directory

PART_SEEDS = ("random_seed_maze", "random_seed_cheese", "random_seed_players")
TIMES = ("preprocessing_time", "turn_time")
SWITCHES = (
    "render_simplified",
    "fullscreen",
    "clear_shell_each_turn",
    "save_game",
    "continue_on_error",
)

# Each type, as a message names it, and the options that take it.
TYPES: list[tuple[type | tuple[type, ...], str, tuple[str, ...]]] = [
    (Integral, "a whole number", ("maze_width", "maze_height", "trace_length", "max_turns")),
    (Real, "a number", (*TIMES, "rendering_speed")),
    (bool, "True or False", SWITCHES),
    ((str, os.PathLike), "a folder's path", ("save_path",)),
    (GameMode, "a GameMode, such as GameMode.SIMULATION", ("game_mode",)),
    (RenderMode, "a RenderMode, such as RenderMode.ASCII", ("render_mode",)),
    (RandomMazeAlgorithm, "a RandomMazeAlgorithm", ("random_maze_algorithm",)),
]

EXCLUDED_BY_OPTION = {
    "random_seed": PART_SEEDS,
    "fixed_cheese": ("nb_cheese", "random_seed_cheese"),
    "fixed_maze": (
        "random_seed_maze",
        "random_maze_algorithm",
        "maze_width",
        "maze_height",
        "mud_range",
        *PERCENTAGES,
    ),
}

EXCLUDED_BY_MODE: dict[object, tuple[str, ...]] = {
    GameMode.SIMULATION: ("render_mode", *TIMES, "clear_shell_each_turn"),
    RenderMode.GUI: ("clear_shell_each_turn",),
    RenderMode.ANSI: ("trace_length", "fullscreen"),
    RenderMode.ASCII: ("trace_length", "fullscreen"),
    RenderMode.NO_RENDERING: (
        "trace_length",
        "fullscreen",
        "rendering_speed",
        "clear_shell_each_turn",
    ),
}


def check_options(given: dict[str, Any], default_render_mode: RenderMode) -> None:
    """`given` holds those that are not None."""
    for kind, expected, names in TYPES:
        for name in names:
            if name in given and not isinstance(given[name], kind):
                raise InputError(f"{name} must be {expected}, not {given[name]!r}")
    _check_values(given)

    for name, excluded in EXCLUDED_BY_OPTION.items():
        if name in given:
            _refuse_beside(name, excluded, given)
    # Somebody may change the default to run any script unseen, so that excludes none of the GUI's.
    default = RenderMode.GUI if default_render_mode is RenderMode.GUI else None
    for mode in (given.get("game_mode"), given.get("render_mode", default)):
        _refuse_beside(str(mode), EXCLUDED_BY_MODE.get(mode, ()), given)


def _check_values(given: dict[str, Any]) -> None:
    for name in ("random_seed", *PART_SEEDS):
        if name in given:
            check_seed(name, given[name])
    for name in (*TIMES, "trace_length"):
        if not given.get(name, 0) >= 0:
            raise InputError(f"{name} must be 0 or more, not {given[name]!r}")
    if not 0 < given.get("rendering_speed", 1) < math.inf:
        raise InputError(f"rendering_speed must be above 0, not {given['rendering_speed']!r}")
    if "save_path" in given and not is_valid_directory(given["save_path"]):
        raise InputError(f"save_path must be a folder that can be made, not {given['save_path']!r}")


def _refuse_beside(cause: str, excluded: tuple[str, ...], given: dict[str, Any]) -> None:
    for name in excluded:
        if name in given:
            raise InputError(f"{name} has no effect with {cause}; leave one of them out")
