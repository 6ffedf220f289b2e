"""PyRat's rendering engines, for a script that draws positions by itself."""

import os
import sys
import time
from collections.abc import Sequence
from typing import Any

from gridarena._errors import InputError
from pyrat._game_state import GameState
from pyrat._maze import Maze
from pyrat._player import Player

CLEAR_SCREEN = "\x1b[H\x1b[J"


class RenderingEngine:
    """The engine of RenderMode.NO_RENDERING, and the base of the others."""

    def __init__(self, rendering_speed: float = 1.0, render_simplified: bool = False) -> None:
        if not rendering_speed > 0:
            raise InputError(f"rendering_speed must be above 0, not {rendering_speed!r}")
        self._rendering_speed = rendering_speed
        self._render_simplified = render_simplified

    def render(self, players: Sequence[Player], maze: Maze, game_state: GameState) -> None:
        """Called for each position."""

    def end(self) -> None:
        """Called after the last."""


class ShellRenderingEngine(RenderingEngine):
    """Prints each position. At speed 1, one stays for a second where somebody can be watching."""

    def __init__(
        self, use_colors: bool = True, clear_each_turn: bool = True, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self._use_colors = use_colors
        self._clear_each_turn = clear_each_turn

    def render(self, players: Sequence[Player], maze: Maze, game_state: GameState) -> None:
        frame = draw_frame(maze, game_state, self._use_colors, self._render_simplified)
        if self._clear_each_turn and in_notebook():
            sys.modules["IPython.display"].clear_output(wait=True)
        elif self._clear_each_turn and on_terminal():
            frame = CLEAR_SCREEN + frame
        print(frame, flush=True)
        if on_terminal() or in_notebook():
            time.sleep(1 / self._rendering_speed)


class PygameRenderingEngine(RenderingEngine):
    def __init__(
        self, fullscreen: bool = False, trace_length: int = 0, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)

    def render(self, players: Sequence[Player], maze: Maze, game_state: GameState) -> None:
        raise NotImplementedError(
            "gridarena's viewer shows whole games, through Game(render_mode=RenderMode.GUI); "
            "to draw one position, use ShellRenderingEngine"
        )


def draw_frame(maze: Maze, state: GameState, color: bool, simplified: bool) -> str:
    # Slow to import, and most bots never need them.
    import shutil

    from gridarena import _bridge

    names = state.get_players()
    team_of = {name: team for team, members in state.teams.items() for name in members}
    view = {
        "turn": state.turn,
        "maxTurns": state.max_turns or state.turn + 1,
        "players": names,
        "teams": [team_of[name] for name in names],
        "locations": [state.player_locations[name] for name in names],
        "muds": [state.muds[name] for name in names],
        "scores": [state.score_per_player[name] for name in names],
        "cheese": state.cheese,
    }
    columns, rows = shutil.get_terminal_size() if on_terminal() else (120, 1000)
    unicode = color and (sys.stdout.encoding or "").lower().startswith("utf")
    screen = {"columns": columns, "rows": rows, "color": color, "unicode": unicode}
    request = {"layout": maze._layout(), "view": view, "screen": screen, "simplified": simplified}
    frame: str = _bridge.call("drawFrame", request)
    return frame


def on_terminal() -> bool:
    """One that obeys escape codes. IDLE's shell claims to be a terminal, and does not."""
    takes_codes = os.environ.get("TERM") != "dumb" and "idlelib" not in sys.modules
    return takes_codes and sys.stdout is not None and sys.stdout.isatty()


def in_notebook() -> bool:
    """Spyder's console has a kernel too, but shows no page."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel") and not type(shell).__module__.startswith("spyder")
