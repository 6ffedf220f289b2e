"""What the runner needs from each game."""

import reprlib
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

from gridarena._runner.faults import BotError


class Kit(ABC):
    """Turns one game's messages into what its bot is given. There is a new one for each game."""

    setting: object

    @abstractmethod
    def __init__(self, setting: dict[str, Any]) -> None: ...

    @abstractmethod
    def view(self, update: dict[str, Any]) -> object:
        """A new object each time, so that the bot may keep it or change it."""

    @abstractmethod
    def encode(self, action: object) -> str:
        """What `turn` returned, as JSON. Raises BotError if it is no action."""

    def stats(self, stats: dict[str, Any]) -> dict[str, Any]:
        return python_fields(stats)


def find_kit(game: str) -> type[Kit]:
    """The KIT of GAME_kit.py. Only this game's modules are loaded, to start sooner."""
    module = f"gridarena._runner.{game}_kit"
    try:
        kit: type[Kit] = import_module(module).KIT
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        raise BotError(f"{game} takes no Python bots") from None
    return kit


def python_fields(
    data: dict[str, Any], shapes: tuple[Callable[..., object], ...] = ()
) -> dict[str, Any]:
    """Respells maxTurns as max_turns. A value with the fields of a named tuple becomes one."""
    by_fields = {frozenset(vars(shape)["_fields"]): shape for shape in shapes}

    def convert(value: object) -> object:
        if isinstance(value, dict) and frozenset(value) in by_fields:
            return by_fields[frozenset(value)](**value)
        return value

    return {_snake_case(name): convert(value) for name, value in data.items()}


def not_an_action(value: object, expected: str) -> BotError:
    return BotError(f"the bot must return {expected}, not {' '.join(reprlib.repr(value).split())}")


@cache
def _snake_case(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)
