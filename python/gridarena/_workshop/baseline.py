"""Puts Python back as it was before a bot was loaded, since a new one takes seconds to start."""

import builtins
import random
import sys
from types import ModuleType
from typing import Any

from gridarena._runner.faults import is_authors


class Baseline:
    def __init__(self) -> None:
        self.path = list(sys.path)
        self._finders = list(sys.meta_path)
        self._recursion_limit = sys.getrecursionlimit()
        self._modules = set(sys.modules)
        ours = [
            module
            for name, module in sys.modules.items()
            if name.startswith(("gridarena", "pyrat"))
        ]
        classes = {
            value
            for module in ours
            for value in vars(module).values()
            if isinstance(value, type) and value.__module__ == module.__name__
        }
        self._import = builtins.__import__
        builtins.__import__ = self._import_and_remember
        # Where a bot can leave something for the next game, as in Player.visited = set().
        holders: list[object] = [builtins, random, sys, *ours, *classes]
        self._attributes = {holder: dict(vars(holder)) for holder in holders}

    def _import_and_remember(self, name: str, *arguments: Any, **named: Any) -> ModuleType:
        """A standard module stays loaded, so we note what it was when a bot first got it."""
        module = self._import(name, *arguments, **named)
        is_new = module not in self._attributes and is_authors(sys._getframe(1).f_code.co_filename)
        if is_new and module.__name__ in sys.modules and _is_standard(module.__name__):
            self._attributes[module] = dict(vars(module))
        return module

    def take_new_modules(self) -> dict[str, object]:
        """Removes the bot's modules. The standard library's stay, since they are slow to load."""
        return {
            name: sys.modules.pop(name)
            for name in sys.modules.keys() - self._modules
            if not _is_standard(name)
        }

    def restore(self) -> None:
        for holder, saved in self._attributes.items():
            current = vars(holder)
            for name in current.keys() - saved.keys():
                # Python itself adds a submodule to its package, once.
                if not isinstance(current[name], ModuleType):
                    delattr(holder, name)
            for name, value in saved.items():
                if current.get(name) is not value:
                    setattr(holder, name, value)
        self.take_new_modules()
        sys.path[:] = self.path
        sys.meta_path[:] = self._finders
        sys.setrecursionlimit(self._recursion_limit)


def _is_standard(name: str) -> bool:
    """The browser lacks a few modules, such as turtle, so a bot's file may have such a name."""
    path = getattr(sys.modules[name], "__file__", None) or "<built in>"
    return name.partition(".")[0] in sys.stdlib_module_names and not is_authors(path)
