"""What `from pyrat import *` gave in 2023: all that PyRat itself imported. Programs rely on it."""

import sys
import typing
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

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


@cache
def add_names_of_2023() -> None:
    """From now on, this process imports a pyrat that has those names beside today's."""
    today = sys.modules["pyrat"]
    typing_names = dict.fromkeys([*typing.__all__, "Self"])
    library = ModuleType("pyrat")
    vars(library).update(
        {name: getattr(typing, name, Any) for name in typing_names},
        **{name: OnDemand(module) for name, module in LIBRARIES.items()},
    )
    added = [name for name in vars(library) if not name.startswith("_")]
    vars(library).update(
        __all__=[*today.__all__, *added, *STANDARD_MODULES, "numpy", "PyRat"],
        __path__=today.__path__,
        __spec__=today.__spec__,
        __getattr__=partial(_find_name, today),
    )
    sys.modules["pyrat"] = library


def _find_name(today: ModuleType, name: str) -> object:
    """Modules load only when asked for, since the bots of earlier years import none of this."""
    if name == "numpy" and not find_spec(name):
        return AbsentNumPy(name)
    if name == "numpy" or name in STANDARD_MODULES:
        return import_module(name)
    if name == "PyRat":
        from pyrat._of_2023.script import PyRat

        return PyRat
    return getattr(today, name)
