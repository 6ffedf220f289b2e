"""This end of one game in the engine: asks the players what the engine asks, and times them."""

import os
from collections.abc import Callable
from time import perf_counter, process_time
from typing import Any

from gridarena import _bridge
from gridarena._runner.faults import BotError, describe
from gridarena._runner.pyrat_kit import PyRatKit
from pyrat._game.quiet_turns import Answer, QuietTurns
from pyrat._game.setup import Setup
from pyrat._game_state import GameState
from pyrat._player import BuiltInPlayer, Entrant

# The most turns that the engine is told of at once.
MOST_UNTOLD = 1000

# In PyRat's order, which a script that plots them may rely on.
OUTCOMES = ("nothing", "north", "east", "south", "west", "mud", "error", "miss", "wall")


class PlayerError(Exception):
    """A player failed, which ends the game. The text is the whole report."""


class Match:
    def __init__(
        self, setup: Setup, entrants: list[Entrant], *, every_turn: bool, is_live: bool
    ) -> None:
        request = {**setup.request(entrants), "everyTurn": every_turn, "isLive": is_live}
        self.engine: _bridge.Handle = _bridge.call("startGame", request)
        self._kit = PyRatKit(self.engine.info["layout"])
        self._view = self.engine.info["view"]
        self._quiet_turns = QuietTurns(self.engine.info["moves"], self._view)
        self.engine.info = None
        setup.take_maze(self._kit.setting)
        self.maze = setup.maze()
        self.entrants = list(entrants)
        # By seat, for the players that live here. Each may change its own maze.
        self._mazes = {
            seat: self.maze._copy()
            for seat, entrant in enumerate(entrants)
            if not isinstance(entrant.player, BuiltInPlayer)
        }
        self._has_deadlines = request["deadlines"] is not None
        self._continues_on_error = setup.options["continue_on_error"]
        self._reported: set[tuple[int, str]] = set()
        self._drawings: list[object] = []

    def play(self, on_turn: Callable[[], None], warn: Callable[[str], None]) -> dict[str, Any]:
        """Returns the stats, or raises PlayerError. `warn` gets errors that the game survives."""
        self._warn = warn
        answers = [self._ask(seat, "preprocessing") for seat in self._mazes]
        question = self._tell("prepare", answers)
        while "stats" not in question:
            question = self._play_on(question["seats"])
            on_turn()
        stats = question["stats"]
        answers = [self._ask(seat, "postprocessing", self._stats(stats)) for seat in self._mazes]
        self.engine.call("finish", answers)
        return self._stats(stats)

    def state(self) -> GameState:
        """A new one, of the game as it stands."""
        return self._kit.view(self._view)

    def draw(self, drawing: object) -> None:
        self._drawings.append(drawing)

    def skins(self) -> list[str]:
        return [entrant.player.get_skin().value for entrant in self.entrants]

    def _play_on(self, seats: list[int]) -> dict[str, Any]:
        """Asks for turn after turn, up to one that the engine must play before the next."""
        untold: list[list[Answer]] = []
        try:
            while len(untold) < MOST_UNTOLD:
                untold.append([self._ask(seat, "turn") for seat in seats])
                changes = self._quiet_turns.after(self._view, untold[-1])
                if changes is None:
                    break
                self._view.update(changes)
        except PlayerError:
            # The game's replay goes up to the error.
            self._tell("play", untold)
            raise
        return self._tell("play", untold)

    def _tell(self, method: str, answers: object) -> dict[str, Any]:
        question: dict[str, Any] = self.engine.call(method, answers)
        self._view.update(question["view"])
        self._quiet_turns.follow(question["view"])
        return question

    def _ask(self, seat: int, phase: str, *more: object) -> Answer:
        method = getattr(self.entrants[seat].player, phase)
        state = self.state()
        answer: Answer = {"seat": seat}
        started, cpu_before = perf_counter(), process_time()
        try:
            action = method(self._mazes[seat], state, *more)
            cpu_seconds = process_time() - cpu_before
            if phase == "turn":
                answer["action"] = self._kit.encode(action).strip('"')
            answer["cpuSeconds"] = cpu_seconds
        # Ctrl-C is no fault of the player's, and must stop the script.
        except (Exception, SystemExit) as error:
            self._fail(seat, phase, error)
        if self._has_deadlines:
            answer["wallSeconds"] = perf_counter() - started
        if self._drawings:
            answer["drawings"], self._drawings = self._drawings, []
        return answer

    def _fail(self, seat: int, phase: str, error: BaseException) -> None:
        player, name = self.entrants[seat][:2]
        summary, traceback = describe(error)
        if isinstance(error, BotError):
            summary, traceback = summary + _source_of(getattr(player, phase)), ""
        when = f"on turn {self._view['turn']}" if phase == "turn" else f"in {phase}"
        report = f"{traceback}\nPlayer {name} has crashed {when}: {summary}".lstrip()
        if not self._continues_on_error:
            raise PlayerError(report) from None
        if (seat, summary) not in self._reported:
            self._reported.add((seat, summary))
            self._warn(f"{report}\nThe game goes on, and this error is not shown again.")

    def _stats(self, stats: dict[str, Any]) -> dict[str, Any]:
        """A copy, since each player is given one."""
        players = {each.name: _player_stats(stats["players"][each.name]) for each in self.entrants}
        return {"players": players, "turns": stats["turns"]}


def _player_stats(sent: dict[str, Any]) -> dict[str, Any]:
    """In PyRat's order. JSON has made whole numbers of some floats."""
    preprocessing = sent["preprocessingDuration"]
    return {
        "score": float(sent["score"]),
        "preprocessing_duration": None if preprocessing is None else float(preprocessing),
        "turn_durations": list(map(float, sent["turnDurations"])),
        "team": sent["team"],
        "actions": {name: sent["actions"][name] for name in OUTCOMES},
    }


def _source_of(method: object) -> str:
    """Where it is defined, since a method that has returned has left no traceback."""
    code = getattr(method, "__code__", None)
    return f" ({os.path.basename(code.co_filename)}, line {code.co_firstlineno})" if code else ""
