"""Minotaur's Maze's part of the protocol."""

from typing import Any

from gridarena._runner.kit import Kit, not_an_action, python_fields
from gridarena.minotaur import DIRECTIONS, Maze, Position, View


class MinotaurKit(Kit):
    def __init__(self, setting: dict[str, Any]) -> None:
        self.setting = Maze(**python_fields(setting, (Position,)))

    def view(self, update: dict[str, Any]) -> View:
        hero, minotaur = Position(**update["hero"]), Position(**update["minotaur"])
        return View(hero, minotaur, update["heading"], update["turn"])

    def encode(self, action: object) -> str:
        if not (isinstance(action, str) and action in DIRECTIONS):
            raise not_an_action(action, '"up", "down", "left" or "right"')
        return f'"{DIRECTIONS[DIRECTIONS.index(action)]}"'


KIT = MinotaurKit
