"""The `PyRat` class of 2023, as a thin layer over Game."""

import argparse
import ast
import copy
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import FunctionType, SimpleNamespace
from typing import Any

from gridarena import _scripts
from gridarena._runner.functions.calls_2023 import Player2023
from pyrat._enums import GameMode, PlayerSkin, RandomMazeAlgorithm, RenderMode, StartingLocation
from pyrat._game.game import Game
from pyrat._game.options import EXCLUDED_BY_MODE, EXCLUDED_BY_OPTION

Function = Callable[..., object]

# A script took each option from its command line too.
FLAGS = (
    *("random_seed", "random_seed_maze", "random_seed_cheese", "random_seed_players"),
    *("maze_width", "maze_height", "cell_percentage", "wall_percentage", "mud_percentage"),
    *("mud_range", "maze_representation", "fixed_maze", "nb_cheese", "fixed_cheese", "save_path"),
    *("preprocessing_time", "turn_time", "render_mode", "gui_speed", "trace_length"),
)
SWITCHES = ("save_game", "synchronous", "continue_on_error", "render_simplified", "fullscreen")


class PyRat:
    """Each player is a dict of its name and functions. The options are those of Game."""

    def __init__(self, players: Iterable[dict[str, Any]], **options: Any) -> None:
        if _scripts.is_loading():
            return
        given = {name: value for name, value in options.items() if value is not None}
        given = _read_command_line() | given
        self._representation = given.pop("maze_representation", "dictionary")
        self._game = Game(**_game_options(given))
        for player in players:
            self._add_player(**player)

    def start(self) -> dict[str, Any]:
        if _scripts.is_loading():
            _scripts.skip("PyRat.start()")
            return {}
        return self._game.start()

    def _add_player(
        self,
        name: str,
        turn_function: Function,
        preprocessing_function: Function | None = None,
        postprocessing_function: Function | None = None,
        skin: str = "default",
        team: str = "",
        location: str | int = "center",
    ) -> None:
        functions = _with_own_globals(
            turn=turn_function,
            preprocessing=preprocessing_function,
            postprocessing=postprocessing_function,
        )
        members = {"load": staticmethod(lambda: functions), "takes_memory": True}
        player = type(name, (Player2023,), members)(self._representation)
        player.skin = PlayerSkin.__members__.get(skin.upper(), PlayerSkin.RAT)
        start = StartingLocation(location) if isinstance(location, str) else location
        self._game.add_player(player, team, start)


def _read_command_line() -> dict[str, Any]:
    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS, allow_abbrev=False)
    for name in FLAGS:
        parser.add_argument(f"--{name}", type=str if name == "save_path" else _literal)
    for name in SWITCHES:
        parser.add_argument(f"--{name}", action="store_true")
    return vars(parser.parse_known_args()[0])


def _literal(value: Any) -> Any:
    with suppress(ValueError, SyntaxError):
        return ast.literal_eval(value) if isinstance(value, str) else value
    return value


def _game_options(given: dict[str, Any]) -> dict[str, Any]:
    """Game refuses an option that has no effect beside another. 2023 passed over it."""
    options = {"random_maze_algorithm": RandomMazeAlgorithm.HOLES_ON_SIDE, **given}
    is_synchronous = options.pop("synchronous", False)
    options["game_mode"] = GameMode.SYNCHRONOUS if is_synchronous else GameMode.MATCH
    options["render_mode"] = RenderMode(given.get("render_mode", Game.DEFAULT_RENDER_MODE))
    options["rendering_speed"] = options.pop("gui_speed", None)
    for name in ("fixed_maze", "fixed_cheese"):
        options[name] = _literal(given.get(name))
    unused = [each for name in given for each in EXCLUDED_BY_OPTION.get(name, ())]
    unused += EXCLUDED_BY_MODE[options["render_mode"]]
    return {name: value for name, value in options.items() if name not in unused}


def _with_own_globals(**functions: Function | None) -> SimpleNamespace:
    """Each player had a process of its own, so what it kept in its file's globals was its alone."""
    copies: dict[int, dict[str, Any]] = {}

    def rebound(value: Any, old: dict[str, Any]) -> Any:
        if isinstance(value, list | dict | set):
            with suppress(TypeError):
                return copy.deepcopy(value)
        if not (isinstance(value, FunctionType) and value.__globals__ is old):
            return value
        defaults = copy.deepcopy(value.__defaults__)
        function = FunctionType(value.__code__, copies[id(old)], None, defaults, value.__closure__)
        function.__kwdefaults__ = value.__kwdefaults__
        return function

    own = {}
    for phase, function in functions.items():
        old = getattr(function, "__globals__", {})
        if id(old) not in copies:
            copies[id(old)] = {}
            for name, value in old.items():
                copies[id(old)][name] = value if name.startswith("__") else rebound(value, old)
        if function:
            own[phase] = rebound(function, old)
    return SimpleNamespace(**own)
