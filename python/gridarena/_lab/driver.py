"""Carries out the commands of src/classroom/lab/protocol.ts on a student's Python files."""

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
from typing import Any, NoReturn

from gridarena._lab.layout import package_of
from gridarena._lab.surroundings import MazeFile, connect
from gridarena._runner.channel import Channel

Command = dict[str, Any]
Reply = dict[str, object]

# A Maze that gives a row for any number must not be read for ever.
MOST_ROWS = 100
# Taken before the stand-in replaces it.
end_process = os._exit


class Driver:
    def __init__(self, top: Path, files: dict[str, Path]) -> None:
        self._files = files
        self._folder = str(top) + os.sep
        self._package = package_of(files["Maze"].parent, list(files.values()), top)
        self._channel = Channel()
        self._output = sys.stdout.buffer
        self._requests = self._channel.requests()
        self._request_id = 0
        self._maze_file = MazeFile()
        self._objects: dict[str, Any] = {}

    def serve(self) -> None:
        self._channel.send({"type": "ready", "protocol": 1})
        while True:
            command = self._next_command()
            if command["do"] == "open":
                connect(self._output)
            try:
                self._answer(getattr(self, f"_{command['do']}")(command) or {})
            except BaseException as error:
                self._channel.send({"id": self._request_id, **self._describe(error)})

    def _next_command(self) -> Command:
        request = next(self._requests, None)
        if request is None:
            # The student's code might catch an exception.
            end_process(0)
        self._request_id = request["id"]
        command: Command = request["view"]
        return command

    def exit(self, status: int) -> NoReturn:
        """Stands in for os._exit, which is as good a way as any to end a game."""
        self._answer({"exited": True})
        end_process(status)

    def _answer(self, reply: Reply) -> None:
        with contextlib.suppress(Exception):
            sys.stdout.flush()
        self._channel.send({"id": self._request_id, "action": {"grid": self._grid(), **reply}})

    def _open(self, command: Command) -> Reply:
        for name, module in list(sys.modules.items()):
            if (getattr(module, "__file__", None) or "").startswith(self._folder):
                del sys.modules[name]
        self._objects.clear()
        self._maze_file.text = command["text"]
        random.seed(command["seed"])
        self._construct({"who": "Maze"})
        return {"path": self._maze_file.path} if self._maze_file.path else {}

    def _construct(self, command: Command) -> None:
        name = command["who"]
        module = importlib.import_module(self._module_name(name))
        made = getattr(module, name)()
        if made is None:
            raise TypeError(f"{name}.__new__ must return the object, but it returned None")
        self._objects[name] = made

    def _examine(self, _: Command) -> Reply:
        first = self._objects["Maze"]
        self._construct({"who": "Maze"})
        maze = self._objects["Maze"]
        reply: Reply = {"same": maze is first}
        # Which of these is missing is for the checks to say.
        with contextlib.suppress(Exception):
            reply["length"] = len(maze)
        with contextlib.suppress(Exception):
            reply["drawing"] = str(maze)
        return reply

    def _write(self, command: Command) -> None:
        for cell in command["cells"]:
            with contextlib.suppress(TypeError, IndexError):
                self._objects["Maze"][cell["row"]][cell["col"]] = command["mark"]

    def _call(self, command: Command) -> None:
        getattr(self._objects[command["who"]], command["method"])()

    def _run(self, _: Command) -> None:
        connect(self._output, self._wait_for_line)
        main = self._existing("main")
        sys.argv = [str(main)]
        with contextlib.suppress(SystemExit):
            if self._package and main.parent == self._files["Maze"].parent:
                runpy.run_module(self._module_name("main"), run_name="__main__", alter_sys=True)
            else:
                runpy.run_path(str(main), run_name="__main__")

    def _wait_for_line(self) -> str:
        self._answer({"waiting": True})
        return str(self._next_command()["line"])

    def _existing(self, part: str) -> Path:
        if not self._files[part].exists():
            raise FileNotFoundError(f"there is no {self._files[part].name}")
        return self._files[part]

    def _module_name(self, part: str) -> str:
        return ".".join([*self._package, self._existing(part).stem])

    def _grid(self) -> list[str]:
        rows: list[str] = []
        if "Maze" in self._objects:
            with contextlib.suppress(LookupError):
                while (
                    len(rows) < MOST_ROWS and (row := self._objects["Maze"][len(rows)]) is not None
                ):
                    rows.append(text_of(row))
        return rows

    def _describe(self, error: BaseException) -> Reply:
        """The error, with only the student's own lines in its trace."""
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(self._folder)]
        summary = traceback.format_exception_only(error)
        problem = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
        if own and not isinstance(error, SyntaxError):
            problem += f" ({Path(own[-1].filename).name}, line {own[-1].lineno})"
        detail = "".join([*traceback.format_list(own), *summary])
        here = str(self._files["main"].parent) + os.sep
        return {
            "error": problem.replace(here, "").replace(self._folder, ""),
            "detail": detail.replace(here, "").replace(self._folder, ""),
        }


def text_of(row: Any) -> str:
    try:
        return "".join(row)
    except TypeError:
        return "".join(map(str, row))


def serve(top: str, *paths: str) -> None:
    """`top` is the folder that holds the whole submission."""
    files = dict(zip(("Maze", "Hero", "Minotaur", "main"), map(Path, paths), strict=True))
    driver = Driver(Path(top), files)
    # Python looks beside the main file. PyCharm also looks in the project's folder, above it.
    folders = [*files["main"].parents, files["Maze"].parent]
    sys.path[:1] = [str(folder) for folder in folders if folder.is_relative_to(top)]
    # The files are loaded hundreds of times, and their folder may be read-only.
    sys.pycache_prefix = tempfile.mkdtemp()
    # Pauses and a cleared screen are for a person.
    time.sleep = lambda seconds, /: None
    os.system = lambda command: 0
    vars(os)["_exit"] = driver.exit
    driver.serve()
