"""Lets a bot import its own queue.py or test.py, as plain Python would, yet hides nothing."""

import os
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType

from gridarena._runner.faults import is_authors

# Python's list leaves out its own package of tests.
STANDARD_NAMES = sys.stdlib_module_names | {"test"}


class Namesakes(ModuleType):
    """Gives the author's code what the author's file defines. All else is Python's own module."""

    def __init__(self, name: str, path: str, standard: ModuleType | None) -> None:
        super().__init__(name)
        self._path, self._standard, self._own_names = path, standard, _names_defined_in(path)
        self._own: ModuleType | None = None

    def __getattr__(self, name: str) -> object:
        caller = sys._getframe(1).f_code.co_filename
        if is_authors(caller) and caller != self._path:
            if name in self._own_names:
                return getattr(self._load_own(), name)
            if name == "__all__":
                return [*self._own_names, *getattr(self._load_standard(), name, ())]
        return getattr(self._load_standard(), name)

    def _load_own(self) -> ModuleType:
        if self._own is None:
            spec = spec_from_file_location(self.__name__, self._path)
            assert spec and spec.loader
            self._own = module_from_spec(spec)
            spec.loader.exec_module(self._own)
        return self._own

    def _load_standard(self) -> ModuleType:
        if self._standard is None:
            del sys.modules[self.__name__]
            try:
                self._standard = import_module(self.__name__)
            finally:
                sys.modules[self.__name__] = self
        return self._standard


def offer_namesakes(bot: str) -> None:
    """For the files beside the bot."""
    folder = os.path.dirname(bot)
    for name, ending in map(os.path.splitext, os.listdir(folder or ".")):
        path = os.path.join(folder, name + ending)
        if ending == ".py" and name in STANDARD_NAMES and path != bot:
            loaded = sys.modules.get(name)
            standard = loaded._standard if isinstance(loaded, Namesakes) else loaded
            sys.modules[name] = Namesakes(name, path, standard)


def _names_defined_in(path: str) -> set[str]:
    import symtable

    try:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            symbols = symtable.symtable(file.read(), path, "exec").get_symbols()
    except (OSError, SyntaxError, ValueError):
        # The bot may never import it.
        return set()
    return {symbol.get_name() for symbol in symbols if symbol.is_assigned()}
