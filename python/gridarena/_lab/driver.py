"""Carries out the orders of src/classroom/lab/orders.ts on a student's Python files."""

import contextlib
import importlib
import os
import random
import runpy
import sys
import tempfile
import time
import traceback
from pathlib import Path
from typing import Any

from gridarena._lab.surroundings import Keyboard, MazeFile
from gridarena._runner.channel import Channel

Order = dict[str, Any]
Sight = dict[str, object]

# A Maze that gives a row for any number must not be read for ever.
MOST_ROWS = 100


class Driver:
    def __init__(self, files: dict[str, str]) -> None:
        self._files = files
        self._folder = os.getcwd() + os.sep
        self._channel = Channel()
        self._requests = self._channel.requests()
        self._request_id = 0
        self._maze_file = MazeFile()
        self._objects: dict[str, Any] = {}

    def serve(self) -> None:
        self._channel.send({"type": "ready", "protocol": 1})
        while True:
            order = self._next_order()
            sys.stdin = Keyboard()
            try:
                self._answer(getattr(self, f"_{order['do']}")(order) or {})
            except BaseException as error:
                self._channel.send({"id": self._request_id, **self._describe(error)})

    def _next_order(self) -> Order:
        request = next(self._requests, None)
        if request is None:
            # The student's code might catch an exception.
            os._exit(0)
        self._request_id = request["id"]
        order: Order = request["view"]
        return order

    def _answer(self, sight: Sight) -> None:
        self._channel.send({"id": self._request_id, "action": {"grid": self._grid(), **sight}})

    def _open(self, order: Order) -> Sight:
        for name, module in list(sys.modules.items()):
            if (getattr(module, "__file__", None) or "").startswith(self._folder):
                del sys.modules[name]
        self._objects.clear()
        self._maze_file.text = order["text"]
        random.seed(order["seed"])
        self._construct({"who": "Maze"})
        return {"path": self._maze_file.path} if self._maze_file.path else {}

    def _construct(self, order: Order) -> None:
        name = order["who"]
        module = importlib.import_module(Path(self._existing(name)).stem)
        self._objects[name] = getattr(module, name)()

    def _examine(self, _: Order) -> Sight:
        maze = self._objects["Maze"]
        self._construct({"who": "Maze"})
        second, self._objects["Maze"] = self._objects["Maze"], maze
        sight: Sight = {"same": second is maze}
        # Which of these is missing is for the checks to say.
        with contextlib.suppress(Exception):
            sight["length"] = len(maze)
        with contextlib.suppress(Exception):
            sight["drawing"] = str(maze)
        return sight

    def _write(self, order: Order) -> None:
        for cell in order["cells"]:
            with contextlib.suppress(TypeError, IndexError):
                self._objects["Maze"][cell["row"]][cell["col"]] = order["mark"]

    def _call(self, order: Order) -> None:
        getattr(self._objects[order["who"]], order["method"])()

    def _run(self, _: Order) -> None:
        sys.stdin = Keyboard(self._wait_for_line)
        sys.argv = [self._existing("main")]
        with contextlib.suppress(SystemExit):
            runpy.run_path(sys.argv[0], run_name="__main__")

    def _wait_for_line(self) -> str:
        self._answer({"waiting": True})
        return str(self._next_order()["line"])

    def _existing(self, part: str) -> str:
        path = self._folder + self._files[part]
        if not os.path.exists(path):
            raise FileNotFoundError(f"there is no {self._files[part]}")
        return path

    def _grid(self) -> list[str]:
        rows: list[str] = []
        if "Maze" in self._objects:
            with contextlib.suppress(LookupError):
                while (
                    len(rows) < MOST_ROWS and (row := self._objects["Maze"][len(rows)]) is not None
                ):
                    rows.append(text_of(row))
        return rows

    def _describe(self, error: BaseException) -> Sight:
        """The error, with only the student's own lines in its trace."""
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(self._folder)]
        summary = traceback.format_exception_only(error)
        problem = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
        if own and not isinstance(error, SyntaxError):
            problem += f" ({Path(own[-1].filename).name}, line {own[-1].lineno})"
        detail = "".join([*traceback.format_list(own), *summary])
        return {
            "error": problem.replace(self._folder, ""),
            "detail": detail.replace(self._folder, ""),
        }


def text_of(row: Any) -> str:
    try:
        return "".join(row)
    except TypeError:
        return "".join(map(str, row))


def serve(maze: str, hero: str, minotaur: str, main: str) -> None:
    driver = Driver({"Maze": maze, "Hero": hero, "Minotaur": minotaur, "main": main})
    sys.path[0] = os.getcwd()
    # The files are loaded hundreds of times, and their folder may be read-only.
    sys.pycache_prefix = tempfile.mkdtemp()
    # Pauses and a cleared screen are for a person.
    time.sleep = lambda seconds, /: None
    os.system = lambda command: 0
    driver.serve()
