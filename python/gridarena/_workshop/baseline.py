"""Puts Python back as it was before a bot was loaded, since a new one takes seconds to start."""

import random
import sys
from types import ModuleType

from gridarena._runner.namesakes import Namesakes
from gridarena._runner.reloading import ImportWatcher, is_authors_module


class Baseline(ImportWatcher):
    def __init__(self) -> None:
        super().__init__()
        self.path = list(sys.path)
        self._finders = list(sys.meta_path)
        self._recursion_limit = sys.getrecursionlimit()
        self._modules = dict(sys.modules)
        # A bot reaches these with no import of its own, as in type(maze).visited = set().
        ours = [
            sys.modules[name] for name in sys.modules if name.startswith(("gridarena", "pyrat"))
        ]
        for module in (random, sys, *ours):
            self._watch(module)

    def take_new_modules(self) -> dict[str, ModuleType]:
        """Removes the bot's modules. The libraries stay, since they are slow to load."""
        taken = {
            name: sys.modules.pop(name)
            for name, module in list(sys.modules.items())
            if module is not self._modules.get(name)
            and (isinstance(module, Namesakes) or is_authors_module(module))
        }
        sys.modules.update(self._modules)
        return taken

    def restore(self) -> None:
        for holder, saved in self._watched.items():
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
