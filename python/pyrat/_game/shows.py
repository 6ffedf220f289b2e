"""Where a game is seen: in a browser, a notebook or a terminal."""

import os
import shutil
import sys
import time
from importlib import import_module
from typing import Any

from gridarena import _bridge
from pyrat._enums import RenderMode
from pyrat._game.match import Match
from pyrat._rendering import ShellRenderingEngine, draw_frame, in_notebook, on_terminal

# The viewer's pace, at speed 1.
TURNS_A_SECOND = 7
SECONDS_BETWEEN_UPDATES = 0.5
# After so many turns in which nobody has moved, the terminal waits for somebody to.
MOST_STILL_TURNS = 20

# Once that is known, and has been said.
_no_browser = False


class Show:
    """Shows nothing."""

    every_turn = False
    is_live = False

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options

    def begin(self, match: Match) -> None:
        self._match = match
        self.update()

    def update(self) -> None:
        """Called as the game goes on: after each turn, if `every_turn`."""

    def end(self, problem: str | None = None) -> None:
        """`problem` is the error that stopped the game."""

    def _frame(self, color: bool) -> str:
        simplified = self._options["render_simplified"]
        return draw_frame(self._match.maze, self._match.state(), color, simplified)

    def _request(self, problem: str | None = None) -> dict[str, Any]:
        """The ShowRequest of src/bridge/game/pages.ts."""
        options = self._options
        look = {
            "skins": self._match.skins(),
            "speed": options["rendering_speed"],
            "trace": options["trace_length"],
            "simplified": options["render_simplified"],
            "fullscreen": options["fullscreen"],
        }
        return {"look": look, "problem": problem or ""}


class BrowserShow(Show):
    """The script does not wait for the viewer, which keeps each game to play at its own pace."""

    is_live = True
    _next_update = 0.0

    def update(self) -> None:
        if time.monotonic() >= self._next_update:
            self._match.engine.call("showInBrowser", self._request())
            self._next_update = time.monotonic() + SECONDS_BETWEEN_UPDATES

    def end(self, problem: str | None = None) -> None:
        self._match.engine.call("showInBrowser", self._request(problem))


class NotebookShow(Show):
    def end(self, problem: str | None = None) -> None:
        page = self._match.engine.call("inlinePage", self._request(problem))
        forms = {"text/html": page, "text/plain": self._frame(color=False)}
        import_module("IPython.display").display(forms, raw=True)


class TurnByTurnShow(Show):
    every_turn = True
    _positions: object = None
    _still_turns = 0

    def update(self) -> None:
        state = self._match.state()
        positions = state.player_locations, state.muds
        self._still_turns = self._still_turns + 1 if positions == self._positions else 0
        self._positions = positions
        if self._still_turns <= MOST_STILL_TURNS:
            self._draw()

    def end(self, problem: str | None = None) -> None:
        if self._still_turns > MOST_STILL_TURNS:
            self._draw()

    def _draw(self) -> None:
        options, match = self._options, self._match
        engine = ShellRenderingEngine(
            options["render_mode"] is RenderMode.ANSI,
            options["clear_shell_each_turn"],
            options["rendering_speed"],
            options["render_simplified"],
        )
        engine.render([entrant.player for entrant in match.entrants], match.maze, match.state())


class InPlaceShow(TurnByTurnShow):
    """Stands in for a window, so it wipes nothing that the script or its bots have printed."""

    def end(self, problem: str | None = None) -> None:
        print(self._frame(color=True), flush=True)

    def _draw(self) -> None:
        frame = self._frame(color=True)
        print(frame, end="", flush=True)
        time.sleep(1 / (TURNS_A_SECOND * self._options["rendering_speed"]))
        # With no line end, this waits in the buffer for whatever is printed next.
        height = min(frame.count("\n"), shutil.get_terminal_size().lines)
        print(f"\x1b[{height}A\x1b[J", end="")


class LastFrameShow(Show):
    """Stands in for a window where output goes to a file or an editor's pane."""

    def end(self, problem: str | None = None) -> None:
        print(self._frame(color=False))


def choose_show(options: dict[str, Any]) -> Show:
    mode = options["render_mode"]
    if mode is RenderMode.NO_RENDERING:
        return Show(options)
    if mode is not RenderMode.GUI:
        return TurnByTurnShow(options)
    if in_notebook():
        return NotebookShow(options)
    if _open_browser():
        return BrowserShow(options)
    return InPlaceShow(options) if on_terminal() else LastFrameShow(options)


def say(text: str) -> None:
    """On standard error, in its place among what has been printed."""
    print(end="", flush=True)
    print(text, file=sys.stderr)


def _open_browser() -> bool:
    global _no_browser
    if not _no_browser and not (_has_display() and _bridge.call("openPage")):
        _no_browser = True
        why = "No browser opened" if _has_display() else "There is no display"
        say(f"{why}, so games are shown in the terminal.")
    return not _no_browser


def _has_display() -> bool:
    """Editors that work on another machine set BROWSER, and WSL can open that of Windows."""
    if sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ:
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "WSL_DISTRO_NAME")))
