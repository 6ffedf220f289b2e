"""PyRat's part of the protocol."""

from typing import Any

from gridarena._runner.kit import Kit, not_an_action, python_fields
from pyrat._enums import Action
from pyrat._game_state import GameState, Sent
from pyrat._maze import Maze


class PyRatKit(Kit):
    setting: Maze

    def __init__(self, setting: dict[str, Any]) -> None:
        maze = Maze()
        maze._take_layout(setting)
        self.setting = maze
        self._sent: Sent = {}

    def view(self, update: dict[str, Any]) -> GameState:
        """An update has only what changed. The state builds its other fields when they are read."""
        state = GameState.__new__(GameState)
        state._sent = self._sent = sent = self._sent | update
        state.player_locations = dict(zip(sent["players"], sent["locations"]))  # noqa: B905
        state.turn = sent["turn"]
        return state

    def encode(self, action: object) -> str:
        if type(action) is not Action:
            raise not_an_action(action, "an Action, such as Action.NORTH")
        return f'"{action._value_}"'

    def stats(self, stats: dict[str, Any]) -> dict[str, Any]:
        players = stats["players"]
        by_seat = {name: python_fields(players[name]) for name in self._sent["players"]}
        return {**python_fields(stats), "players": by_seat}


KIT = PyRatKit
