"""Unloads a bot after a game, but keeps the libraries that it imported, which are slow to load."""

import builtins
import os
import sys
from collections.abc import Callable
from importlib.machinery import EXTENSION_SUFFIXES
from types import ModuleType
from typing import Any

from gridarena._runner.faults import OURS, is_authors
from gridarena._runner.workspace import remember_sources

# What a call of these does cannot be taken back.
LASTING_CALLS = {
    "atexit": ("register",),
    "signal": ("alarm", "pthread_sigmask", "set_wakeup_fd", "setitimer", "siginterrupt", "signal"),
}
SET_BY_US = {"argv", "breakpointhook", "dont_write_bytecode"}


class ImportWatcher:
    """Watches what the bot imports, since a game could leave a mark on any of that."""

    def __init__(self) -> None:
        # The attributes of each module and class, from before the bot could reach it.
        self._watched: dict[ModuleType | type, dict[str, object]] = {}
        self._import = builtins.__import__
        builtins.__import__ = self._import_and_watch
        self._watch(builtins)

    def _import_and_watch(self, name: str, *arguments: Any, **named: Any) -> ModuleType:
        module = self._import(name, *arguments, **named)
        if is_authors(sys._getframe(1).f_code.co_filename) and not is_authors_module(module):
            # `import logging.handlers` gives the bot both modules.
            for each in (module, sys.modules.get(name, module)):
                if each not in self._watched:
                    self._watch(each)
        return module

    def _watch(self, module: ModuleType) -> None:
        self._watched[module] = dict(vars(module))
        for value in list(vars(module).values()):
            if isinstance(value, type) and _place_of(sys.modules.get(value.__module__)).startswith(
                OURS
            ):
                self._watched.setdefault(value, dict(vars(value)))


class Reloader(ImportWatcher):
    def __init__(self) -> None:
        remember_sources()
        self._modules = set(sys.modules)
        self._path, self._folder, self._environment = sys.path.copy(), os.getcwd(), dict(os.environ)
        self._can_unload = True
        super().__init__()

    def unload(self) -> bool:
        """False if only a new process would be as good as new."""
        if not self._can_unload or len(sys._current_frames()) > 1:
            return False
        if any(_has_changed(each, before) for each, before in self._watched.items()):
            return False
        forgotten = forget_authors_modules(self._modules)
        # Compiled code cannot be loaded twice.
        if any(place.endswith(tuple(EXTENSION_SUFFIXES)) for place in forgotten):
            return False
        if sys.modules.get("logging") in self._watched:
            _reset_logging()
        sys.path[:] = self._path
        os.chdir(self._folder)
        if os.environ != self._environment:
            os.environ.clear()
            os.environ.update(self._environment)
        return True

    def _watch(self, module: ModuleType) -> None:
        for name in vars(module).keys() & LASTING_CALLS.get(module.__name__, ()):
            setattr(module, name, self._watch_calls(getattr(module, name)))
        super()._watch(module)

    def _watch_calls(self, function: Callable[..., object]) -> Callable[..., object]:
        def call(*arguments: object, **named: object) -> object:
            self._can_unload &= not is_authors(sys._getframe(1).f_code.co_filename)
            return function(*arguments, **named)

        return call


def _reset_logging() -> None:
    """A logger that is named after a module that stays loaded is that library's, and stays too."""
    import logging

    loggers = logging.root.manager.loggerDict
    own = [loggers.pop(name) for name in list(loggers) if name.split(".")[0] not in sys.modules]
    for logger in (logging.root, *own):
        for handler in getattr(logger, "handlers", ()):
            handler.close()
    logging.root.handlers, logging.root.filters = [], []
    logging.root.setLevel(logging.WARNING)
    logging.disable(logging.NOTSET)


def _has_changed(owner: ModuleType | type, before: dict[str, object]) -> bool:
    """Python itself adds submodules, and names such as __warningregistry__."""
    return any(
        not (isinstance(value, ModuleType) or name.startswith("__") or name in SET_BY_US)
        for name, value in vars(owner).items()
        if before.get(name, before) is not value
    )


def forget_authors_modules(keep: set[str]) -> list[str]:
    """Returns their paths. Libraries stay loaded."""
    names = [name for name in sys.modules.keys() - keep if is_authors_module(sys.modules[name])]
    places = [_place_of(sys.modules[name]) for name in names]
    for name in names:
        del sys.modules[name]
    return places


def is_authors_module(module: ModuleType) -> bool:
    place = _place_of(module)
    return os.path.isabs(place) and is_authors(place)


def _place_of(module: ModuleType | None) -> str:
    """A folder with no __init__.py is a module with no file."""
    members = getattr(module, "__dict__", {})
    folders = (os.path.join(folder, "") for folder in members.get("__path__") or ())
    return str(members.get("__file__") or next(folders, ""))
