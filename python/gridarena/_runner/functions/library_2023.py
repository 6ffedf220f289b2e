"""What `from pyrat import *` gave in 2023: all that PyRat itself imported. Bots lean on it."""

import sys
import typing
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import pyrat

STANDARD_MODULES = (
    *("argparse", "ast", "datetime", "glob", "multiprocessing", "os", "queue"),
    *("re", "shutil", "sys", "threading", "time", "traceback"),
)
# By the name that PyRat gave each.
LIBRARIES = {
    "nprandom": "numpy.random",
    "sparse": "scipy.sparse",
    "csgraph": "scipy.sparse.csgraph",
    "colored": "colored",
    "distinctipy": "distinctipy",
}


class OnDemand:
    """A library that only the bots that use it need to have installed."""

    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(import_module(self._module), name)


class AbsentNumPy(OnDemand):
    """Most bots name NumPy only in annotations, or to check that the maze is no matrix."""

    ndarray = type("ndarray", (), {})


class PyRat:
    """Lets a file load though it has an unguarded script at its foot."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        pass

    def start(self) -> dict[str, Any]:
        """Returns what PyRat returns for a game that was not finished."""
        print("PyRat.start() is skipped: gridarena runs the games", file=sys.stderr)
        return {}


@cache
def add_names_of_2023() -> None:
    """From now on, this process imports a pyrat that has those names beside today's."""
    typing_names = dict.fromkeys([*typing.__all__, "Self"])
    library = ModuleType("pyrat")
    vars(library).update(
        {name: getattr(typing, name, Any) for name in typing_names},
        **{name: OnDemand(module) for name, module in LIBRARIES.items()},
        PyRat=PyRat,
    )
    added = [name for name in vars(library) if not name.startswith("_")]
    vars(library).update(
        __all__=[*pyrat.__all__, *added, *STANDARD_MODULES, "numpy"],
        __path__=pyrat.__path__,
        __getattr__=_find_name,
    )
    sys.modules["pyrat"] = library


def _find_name(name: str) -> object:
    """Modules load only when asked for, since the bots of earlier years import none of this."""
    if name == "numpy" and not find_spec(name):
        return AbsentNumPy(name)
    if name == "numpy" or name in STANDARD_MODULES:
        return import_module(name)
    return getattr(pyrat, name)
