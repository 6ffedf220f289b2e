"""PyRat's part of the protocol."""

from typing import Any

from gridarena._runner.kit import Kit, not_an_action, python_fields
from pyrat import Action, GameState, Maze


class PyRatKit(Kit):
    def __init__(self, setting: dict[str, Any]) -> None:
        maze = Maze()
        maze._take_layout(setting)
        self.setting = maze
        self._known: dict[str, Any] = {}

    def view(self, update: dict[str, Any]) -> GameState:
        known = self._known
        known.update(update)
        state = GameState()
        locations, scores, muds = known["locations"], known["scores"], known["muds"]
        teams = known["teams"]
        for seat, name in enumerate(known["players"]):
            state.player_locations[name] = locations[seat]
            state.score_per_player[name] = float(scores[seat])
            state.muds[name] = muds[seat].copy()
            state.teams.setdefault(teams[seat], []).append(name)
        state.cheese += known["cheese"]
        state.turn = known["turn"]
        state.max_turns = known["maxTurns"]
        return state

    def encode(self, action: object) -> str:
        if type(action) is not Action:
            raise not_an_action(action, "an Action, such as Action.NORTH")
        return f'"{action._value_}"'

    def stats(self, stats: dict[str, Any]) -> dict[str, Any]:
        players = stats["players"]
        by_seat = {name: python_fields(players[name]) for name in self._known["players"]}
        return {**python_fields(stats), "players": by_seat}


KIT = PyRatKit
