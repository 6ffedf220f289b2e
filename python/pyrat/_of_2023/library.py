"""What `from pyrat import *` gave in 2023: all that PyRat itself imported. Programs rely on it."""

import sys
import typing
from importlib import import_module, util
from types import CodeType, ModuleType
from typing import Any

TYPING_NAMES = (*typing.__all__, "Self")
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


class Library(ModuleType):
    """The class of the pyrat module.

    The names of 2023 could replace those of a newer program, so `import *` gives them only once it
    has met a file that names 2023's class, or has that year's `turn`.
    """

    serves_2023 = False

    @property
    def __all__(self) -> list[str]:
        today: list[str] = vars(self)["__all__"]
        if not (Library.serves_2023 or _is_of_2023(sys._getframe(1).f_code)):
            return today
        add_names_of_2023()
        return [*today, *TYPING_NAMES, *LIBRARIES, *STANDARD_MODULES, "numpy", "PyRat"]

    def __getattr__(self, name: str) -> object:
        """Modules load only when asked for, since most programs use none of this."""
        if name in TYPING_NAMES:
            return getattr(typing, name, Any)
        if name in LIBRARIES:
            return OnDemand(LIBRARIES[name])
        if name == "numpy":
            return import_module(name) if util.find_spec(name) else AbsentNumPy(name)
        if name in STANDARD_MODULES:
            return import_module(name)
        if name == "PyRat":
            return import_module("pyrat._of_2023.script").PyRat
        raise AttributeError(f"module 'pyrat' has no attribute {name!r}", name=name, obj=self)


def add_names_of_2023() -> None:
    Library.serves_2023 = True


def _is_of_2023(code: CodeType) -> bool:
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    is_old = "PyRat" in code.co_names or "player_muds" in code.co_varnames[: code.co_argcount]
    return is_old or any(map(_is_of_2023, inner))
