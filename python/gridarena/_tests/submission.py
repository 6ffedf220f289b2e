"""The submission's process. It has the student's files, and none of the teacher's."""

import io
import os
import sys
import traceback
from typing import Any

from gridarena._runner.workspace import import_bot
from gridarena._tests.peer import Peer

MOST_PRINTED = 100_000


class Printed(io.RawIOBase):
    """Keeps the start of what a call prints, for a test that looks at it."""

    def __init__(self) -> None:
        self.kept = b""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if len(self.kept) < MOST_PRINTED:
            self.kept += bytes(data)
        return len(data)

    def close(self) -> None:
        """A program may wrap `sys.stdout.buffer` anew, and drop the old wrapper."""


class Submission(Peer):
    def __init__(self, folder: str, modules: dict[str, str]) -> None:
        super().__init__()
        self._folder = folder
        self._modules = modules
        self._printed = Printed()
        sys.stdout = io.TextIOWrapper(self._printed, "utf-8", "replace", write_through=True)

    def perform(self, operation: str, args: tuple[Any, ...]) -> object:
        return self._import(*args) if operation == "import" else super().perform(operation, args)

    def _import(self, name: str) -> object:
        """None stands for a package, of which only the modules matter."""
        if name in self._modules:
            path = os.path.join(self._folder, *self._modules[name].split("/"))
            loaded = (it for it in list(sys.modules.values()) if vars(it).get("__file__") == path)
            return next(loaded, None) or import_bot(path)
        if any(other.startswith(f"{name}.") for other in self._modules):
            return None
        raise ModuleNotFoundError(f"the submission has no {name.replace('.', '/')}.py")

    def locate(self, error: BaseException) -> str:
        places = [(it.filename, it.lineno) for it in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        own = [(file, line) for file, line in places if file.startswith(self._folder)]
        return f"{os.path.relpath(own[-1][0], self._folder)}, line {own[-1][1]}" if own else ""

    def take_printed(self) -> str:
        text, self._printed.kept = self._printed.kept.decode(errors="replace"), b""
        return text


def serve(folder: str, modules: dict[str, str]) -> None:
    """`modules` gives the file for each module that the tests import."""
    Submission(folder, modules).serve()
