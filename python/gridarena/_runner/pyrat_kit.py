"""PyRat's part of the protocol."""

from typing import Any

from gridarena._runner.kit import Kit, not_an_action, python_fields
from pyrat._enums import Action
from pyrat._game_state import GameState
from pyrat._maze import Maze


class PyRatKit(Kit):
    setting: Maze

    def __init__(self, setting: dict[str, Any]) -> None:
        maze = Maze()
        maze._take_layout(setting)
        self.setting = maze
        self._seats: list[tuple[int, str]] = []

    def view(self, update: dict[str, Any]) -> GameState:
        """Most updates have only a turn and locations, so the rest is kept ready to be copied."""
        if not self._seats:
            self._meet(update)
        names = self._names
        if "muds" in update:
            self._muds = update["muds"]
        if "cheese" in update:
            self._cheese = update["cheese"]
        if "scores" in update:
            self._scores = dict(zip(names, map(float, update["scores"]), strict=True))

        state = GameState.__new__(GameState)
        state.player_locations = locations = {}
        state.score_per_player = self._scores.copy()
        state.muds = muds = {}
        state.teams = teams = {}
        state.cheese = self._cheese.copy()
        state.turn = update["turn"]
        state.max_turns = self._max_turns
        cells = update["locations"]
        for seat, name in self._seats:
            locations[name] = cells[seat]
            muds[name] = self._muds[seat].copy()
        for team, members in self._teams:
            teams[team] = members.copy()
        return state

    def _meet(self, first: dict[str, Any]) -> None:
        self._names: list[str] = first["players"]
        self._seats = list(enumerate(self._names))
        self._max_turns: int = first["maxTurns"]
        teams: dict[str, list[str]] = {}
        for name, team in zip(self._names, first["teams"], strict=True):
            teams.setdefault(team, []).append(name)
        self._teams = list(teams.items())

    def encode(self, action: object) -> str:
        if type(action) is not Action:
            raise not_an_action(action, "an Action, such as Action.NORTH")
        return f'"{action._value_}"'

    def stats(self, stats: dict[str, Any]) -> dict[str, Any]:
        players = stats["players"]
        by_seat = {name: python_fields(players[name]) for name in self._names}
        return {**python_fields(stats), "players": by_seat}


KIT = PyRatKit
