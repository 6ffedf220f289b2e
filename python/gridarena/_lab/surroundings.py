"""Stand-ins for the maze file, the keyboard and the screen."""

import builtins
import io
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

MAZE_FILE = "minomaze.txt"
# A download may be saved as "minomaze (1).txt", and the program then made to fit.
MAZE_NAME = re.compile(r"maze[^\\/]*\.txt$", re.IGNORECASE)


def open_path(path: Path, *rest: Any, **options: Any) -> Any:
    return open(path, *rest, **options)


class MazeFile:
    """Gives `text` to whoever opens a maze's file, in any folder."""

    def __init__(self) -> None:
        self.text = ""
        self.path: str | None = None
        self._real_open = io.open
        builtins.open = io.open = self._open
        # Python 3.10's Path holds on to the real one.
        Path.open = open_path  # type: ignore[assignment,method-assign]

    def _open(self, file: Any, mode: str = "r", *rest: Any, **options: Any) -> Any:
        path = str(file)
        if not MAZE_NAME.search(path):
            return self._real_open(file, mode, *rest, **options)
        # A path built from __file__ is as good as the bare name.
        is_here = os.path.abspath(path) == os.path.abspath(MAZE_FILE)
        self.path = MAZE_FILE if is_here else path
        contents: IO[Any] = (
            io.BytesIO(self.text.encode()) if "b" in mode else io.StringIO(self.text)
        )
        return contents


class Keyboard(io.RawIOBase):
    """Its lines come from `next_line`. With none, it is at its end."""

    def __init__(self, next_line: Callable[[], str] | None) -> None:
        self._next_line = next_line

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = (self._next_line() + "\n").encode() if self._next_line else b""
        buffer[: len(line)] = line
        return len(line)


class Screen(io.RawIOBase):
    """Writes to `output`, which stays open when a program closes or drops this."""

    def __init__(self, output: IO[bytes]) -> None:
        self._output = output

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._output.fileno()

    def write(self, data: Any) -> int:
        return self._output.write(data)


def connect(output: IO[bytes], next_line: Callable[[], str] | None = None) -> None:
    """Gives a program standard streams of its own, which it may wrap, reconfigure or close."""
    buffers: list[Any] = [io.BufferedReader(Keyboard(next_line)), Screen(output), Screen(output)]
    streams = [
        io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", write_through=True)
        for buffer in buffers
    ]
    sys.stdin, sys.stdout, sys.stderr = streams
    # As in a real run, these keep a stream open once the program has wrapped its buffer.
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams, strict=True))
