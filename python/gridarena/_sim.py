"""`gridarena sim`, as a function."""

import inspect
import json
import os
import shlex
import sys
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

from gridarena import _bridge, _scripts
from gridarena._engine_files import command_environment
from gridarena._errors import EngineError, InputError
from gridarena._player import BasePlayer
from gridarena._runner.loading import choose_player

# These flags take several things as one value. For any other, a list repeats the flag.
SEPARATORS = {
    "size": "x",
    "mud_range": "-",
    "mines": "-",
    "sprt_bounds": "-",
    "fixed_cheese": ",",
    "start": ",",
    "teams": ",",
}
BAD_USAGE = 2


def run_sim(words: tuple[object, ...], flags: dict[str, object]) -> dict[str, Any]:
    # That sim might load this file again, and so on without end.
    if _scripts.is_loading():
        _scripts.skip("gridarena.sim()")
        return {}
    command = ["sim", *_words(words)]
    for name, value in flags.items():
        command += _flag(name, value)
    request = {"words": [*command, "--json"], "cwd": os.getcwd(), "env": command_environment()}
    result = _bridge.call("runCommand", request)
    if result["status"] != 0:
        problem = result["stderr"].strip().removeprefix("error: ") or "sim was killed"
        raise InputError(problem) if result["status"] == BAD_USAGE else EngineError(problem)
    print(result["stderr"], end="", file=sys.stderr)
    report: dict[str, Any] = json.loads(result["stdout"])
    return report


def _words(words: tuple[object, ...]) -> list[str]:
    """One text alone is a whole command line. A backslash is part of a path on Windows."""
    if len(words) == 1 and isinstance(words[0], str):
        return shlex.split(words[0].replace("\\", "\\\\") if os.name == "nt" else words[0])
    return [_word(word) for word in words]


def _flag(name: str, value: object) -> Iterator[str]:
    flag = "--" + name.strip("_").replace("_", "-")
    if value is True:
        yield flag
    elif value is not False and value is not None:
        yield from (f"{flag}={word}" for word in _values(name, value))


def _values(name: str, value: object) -> list[str]:
    if isinstance(value, str | type) or not isinstance(value, Iterable):
        return [_word(value)]
    items = list(value)
    if not items:
        raise InputError(f"{name} is an empty list")
    if name in SEPARATORS and all(_is_part(name, item) for item in items):
        return [SEPARATORS[name].join(map(_word, items))]
    return [word for item in items for word in _values(name, item)]


def _is_part(name: str, item: object) -> bool:
    """15 is part of a size, but "15x13" and (15, 13) are whole ones."""
    if isinstance(item, str):
        return SEPARATORS[name] == "," and "," not in item
    return not isinstance(item, Iterable)


def _word(value: object) -> str:
    if isinstance(value, type):
        return _file_of(value)
    if hasattr(value, "turn"):
        raise InputError(f"sim makes its own bots: give {type(value).__name__}, not one of them")
    return str(value.value if isinstance(value, Enum) else value)


def _file_of(bot: type) -> str:
    """sim loads a bot in processes of its own, and picks the class that is named after the file."""
    path = getattr(inspect.getmodule(bot), "__file__", None)
    if bot.__module__ == "__main__" or not isinstance(path, str):
        raise InputError(f"sim loads bots from files: move {bot.__name__} to {bot.__name__}.py")
    if not issubclass(bot, BasePlayer):
        raise InputError(f"{bot.__name__} does not extend gridarena's Player; give its file")
    chosen = choose_player(bot._game, sys.modules[bot.__module__], path)
    if chosen is not bot:
        raise InputError(f"{path} would play {chosen.__name__}; give {bot.__name__} its own file")
    return path
