"""Mines' part of the protocol."""

from typing import Any

from gridarena._runner.kit import Kit, not_an_action, python_fields
from gridarena.mines import Minefield, Point, Range, Tile, View

ACTION_TYPES = ("open", "mark", "chord")


class MinesKit(Kit):
    def __init__(self, setting: dict[str, Any]) -> None:
        self.setting = Minefield(**python_fields(setting, (Point, Range)))
        self._tiles: list[list[Tile]] = []

    def view(self, update: dict[str, Any]) -> View:
        self._tiles = update.get("tiles", self._tiles)
        for change in update["changed"]:
            self._tiles[change["y"]][change["x"]] = change["tile"]
        changed = [Point(change["x"], change["y"]) for change in update["changed"]]
        return View([row.copy() for row in self._tiles], changed)

    def encode(self, action: object) -> str:
        """Whether the tile is on the board is for the host to judge."""
        if isinstance(action, tuple) and len(action) == 3 and action[0] in ACTION_TYPES:
            kind, x, y = action
            # NumPy's integers have __index__ too.
            if hasattr(x, "__index__") and hasattr(y, "__index__"):
                return f'{{"type":"{kind}","x":{int(x)},"y":{int(y)}}}'
        raise not_an_action(action, 'an Action, such as Action("open", 3, 4)')


KIT = MinesKit
