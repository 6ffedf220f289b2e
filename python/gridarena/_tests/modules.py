"""Gives the tests a stand-in for each module that they import from the submission."""

import ast
import builtins
import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType
from typing import Any

from gridarena._tests.peer import Peer
from gridarena._tests.remote import RUNNERS_OWN, Remote


def describe(error: BaseException) -> str:
    place = vars(error).get("_place")
    if isinstance(error, AssertionError) and place is None:
        return str(error)
    text = ", ".join(map(str, error.args)) if place else str(error)
    return f"{type(error).__name__}: {text}" + (f" ({place})" if place else "")


class Finder:
    """Without a `peer` there is no submission, and the tests are only being listed."""

    def __init__(self, folder: str, peer: Peer | None) -> None:
        self._folder = folder
        self.peer = peer
        self.modules: list[StudentModule] = []
        self.is_collecting = True
        # Why the current test fails, even if it catches the error.
        self.failure: str | None = None

    def is_students(self, name: str) -> bool:
        top = name.split(".")[0]
        if top in sys.stdlib_module_names:
            return False
        if top in sys.modules:
            return isinstance(sys.modules[top], StudentModule)
        # The teacher's own workspace, with the answers in it, may be on every program's path.
        places = [it for it in sys.path if not os.path.isdir(os.path.join(it, "players"))]
        return PathFinder.find_spec(top, places) is None

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not (importer().f_code.co_filename.startswith(self._folder) and self.is_students(name)):
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        self.modules.append(StudentModule(spec.name, self))
        return self.modules[-1]

    def exec_module(self, module: ModuleType) -> None:
        """It runs in the submission's process."""

    def imports(self) -> list[list[str]]:
        """Each module that the tests may import, and then the names that they take from it."""
        found = [[module.__name__] for module in self.modules]
        files = [it.path for it in os.scandir(self._folder) if it.name.endswith(".py")]
        for node in (node for file in files for node in ast.walk(parse(file))):
            if isinstance(node, ast.Import):
                found += [[alias.name] for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                found.append([node.module, *(alias.name for alias in node.names)])
        return [each for each in found if self.is_students(each[0])]

    @property
    def loaded_nothing(self) -> str | None:
        """Why no module could be imported, if none could. No test passes then."""
        states = [vars(module) for module in self.modules]
        if any(state["_remote"] is not None for state in states):
            return None
        return next((state["_failure"] for state in reversed(states) if state["_failure"]), None)


class Absent:
    """What the submission lacks. Only the tests that use it fail."""

    def __init__(self, name: str, reason: str, finder: Finder) -> None:
        self.__name__ = name
        self._reason = reason
        self._finder = finder

    def __call__(self, *args: object, **named: object) -> "Absent":
        if self._finder.is_collecting:
            return self
        self._finder.failure = self._reason
        raise ImportError(self._reason)

    def __getattr__(self, name: str) -> "Absent":
        if name.startswith(RUNNERS_OWN):
            raise AttributeError(name)
        return self()

    def __bool__(self) -> bool:
        return self() is self

    def __repr__(self) -> str:
        return self.__name__


class StudentModule(ModuleType):
    def __init__(self, name: str, finder: Finder) -> None:
        super().__init__(name)
        remote, failure = None, ""
        try:
            remote = finder.peer.ask("import", name) if finder.peer else None
        except BaseException as error:
            failure = f"{name} could not be imported: {describe(error)}"
        vars(self).update(_finder=finder, _remote=remote, _failure=failure)

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            wanted = undefined_names(importer().f_code.co_filename)
            return [it for it in wanted if self._remote is None or hasattr(self._remote, it)]
        is_package = self._finder.peer and self._remote is None and not self._failure
        if name.startswith(RUNNERS_OWN) or is_package:
            raise AttributeError(name)
        if self._remote is None:
            return Absent(name, self._failure, self._finder)()
        try:
            value = self._finder.peer.ask("getattr", self._remote, name)
        except AttributeError:
            if not self._finder.is_collecting:
                raise
            return Absent(name, f"{self.__name__} has no {name}", self._finder)
        if type(value) is Remote:
            vars(value)["_title"] = name
        return value

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__") or isinstance(value, StudentModule):
            vars(self)[name] = value
        else:
            setattr(self._remote, name, value)

    def __delattr__(self, name: str) -> None:
        delattr(self._remote, name)


def importer() -> FrameType:
    """The code whose import is under way."""
    frame = sys._getframe(1)
    while frame.f_back and (
        "importlib" in frame.f_code.co_filename or frame.f_code.co_filename == __file__
    ):
        frame = frame.f_back
    return frame


def parse(path: str) -> ast.AST:
    with open(path, "rb") as file:
        return ast.parse(file.read())


def undefined_names(path: str) -> list[str]:
    """All that `import *` brings, so that a submission cannot replace `sorted`, or add a test."""
    used: set[str] = set()
    defined = set(dir(builtins))
    for node in ast.walk(parse(path)):
        if isinstance(node, ast.Name):
            (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
        elif isinstance(node, ast.alias):
            defined.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.arg):
            defined.add(node.arg)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            defined.add(node.name)
    return sorted(name for name in used - defined if not name.startswith("__"))
