"""What src/web/workshop/python/interpreter.ts calls. Requests and replies are the protocol's."""

import importlib
import json
import linecache
import os
import random
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from gridarena._drawing import draw_on
from gridarena._errors import EngineError
from gridarena._runner.faults import describe
from gridarena._runner.kit import find_kit
from gridarena._runner.server import Seat
from gridarena._workshop.baseline import Baseline
from gridarena._workshop.loops import watch_loops

NO_PACKAGE = (
    "{name} is not available in the browser. If it is a file of yours, add it to this draft. "
    "If it is a package, download your bot and run it in a terminal."
)
NO_GAME = "A bot cannot start a Game in the browser. Download your bot and run it in a terminal."


class Host:
    """Has a guest for each draft in the game that is being played."""

    def __init__(
        self, games: str, on_drawing: Callable[[str], None], on_loop: Callable[[str, int], None]
    ) -> None:
        for game in json.loads(games):
            find_kit(game)
        # Imported now, so that a bot's first error is explained at once.
        importlib.import_module("traceback")
        draw_on(lambda drawing: on_drawing(json.dumps(drawing)))
        watch_loops(on_loop)
        self._baseline = Baseline()
        self._guests: dict[str, Guest] = {}
        self._active: Guest | None = None

    def install(self, folder: str, files: str) -> None:
        """Writes a draft's files, which are JSON, by path."""
        os.chdir("/")
        shutil.rmtree(folder, ignore_errors=True)
        for path, text in json.loads(files).items():
            file = Path(folder, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8", errors="replace")
        importlib.invalidate_caches()
        linecache.clearcache()

    def clear(self) -> None:
        """Forgets the last game's bots, and all that they changed."""
        self._baseline.restore()
        self._guests.clear()
        self._active = None

    def load(self, folder: str, game: str, main: str, allow: str) -> str:
        guest = self._guests[folder] = Guest(folder, self._baseline, allow)
        self._activate(guest)
        try:
            guest.seat = Seat(game, os.path.join(folder, main), {})
        except BaseException as error:
            message, detail = describe(error)
            return json.dumps({"error": _in_plain_words(error) or message, "detail": detail})
        return "{}"

    def answer(self, folder: str, request: str) -> str:
        guest = self._guests[folder]
        self._activate(guest)
        try:
            return guest.seat.answer(json.loads(request))
        except BaseException as error:
            reply = guest.seat.explain(error)
            return json.dumps({**reply, "error": _in_plain_words(error) or reply["error"]})

    def _activate(self, guest: "Guest") -> None:
        if guest is self._active:
            return
        if self._active:
            self._active.leave()
        guest.enter()
        self._active = guest


class Guest:
    """What a bot would have to itself in a process of its own. Two drafts take turns with it."""

    seat: Seat

    def __init__(self, folder: str, baseline: Baseline, allow: str) -> None:
        self._folder = folder
        self._baseline = baseline
        self._allow = allow
        self._modules: dict[str, ModuleType] = {}
        self._path = list(baseline.path)
        self._random = random.getstate()

    def enter(self) -> None:
        os.chdir(self._folder)
        os.environ["GRIDARENA_ALLOW"] = self._allow
        sys.modules.update(self._modules)
        sys.path[:] = self._path
        random.setstate(self._random)

    def leave(self) -> None:
        self._modules = self._baseline.take_new_modules()
        self._path = list(sys.path)
        self._random = random.getstate()


def _in_plain_words(error: BaseException) -> str | None:
    """For what works in a terminal, and not here."""
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        return NO_PACKAGE.format(name=error.name)
    return NO_GAME if isinstance(error, EngineError) else None
