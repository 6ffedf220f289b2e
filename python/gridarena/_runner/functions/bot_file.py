"""A file that may hold a bot of functions, and the Player class that then plays it."""

import inspect
import os
import sys
from collections.abc import Callable
from types import ModuleType

from gridarena._runner.faults import BotError
from gridarena._runner.functions.calls_2022 import Player2022
from gridarena._runner.functions.calls_2023 import Player2023
from gridarena._runner.reloading import forget_authors_modules
from gridarena._runner.workspace import import_bot
from pyrat._of_2023.library import add_names_of_2023
from pyrat._player import Player


class BotFile:
    def __init__(self, path: str) -> None:
        add_names_of_2023()
        self._path = path
        # Up to 2022, a bot anywhere under AIs could import from the folder that holds it.
        above, is_under, _ = path.rpartition(f"{os.sep}AIs{os.sep}")
        self._search_path = [*sys.path, above] if is_under else sys.path.copy()
        self._modules_before = set(sys.modules)

    def load(self) -> ModuleType:
        """Runs the file and its author's other files anew, since they keep a game in globals."""
        forget_authors_modules(self._modules_before)
        sys.path[:] = self._search_path
        return import_bot(self._path)

    def player_class(self, turn: Callable[..., object]) -> type[Player]:
        """The arguments that `turn` takes tell which PyRat it was written for."""
        signature = inspect.signature(turn)
        load = staticmethod(self.load)
        if _takes(signature, 9) and "possible_actions" not in signature.parameters:
            return type("FunctionBot", (Player2022,), {"load": load})
        if _takes(signature, 11) or _takes(signature, 10):
            members = {"load": load, "takes_memory": _takes(signature, 11)}
            return type("FunctionBot", (Player2023,), members)
        raise BotError(
            f"the turn function takes {len(signature.parameters)} arguments, but must take 9, as "
            "up to 2022, or 11, as in 2023; or make it a method of a class that extends Player"
        )


def _takes(signature: inspect.Signature, count: int) -> bool:
    try:
        signature.bind(*range(count))
    except TypeError:
        return False
    return True
