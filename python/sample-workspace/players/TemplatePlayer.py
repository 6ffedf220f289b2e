"""To write a player, copy this file, and give the file and the class the same new name."""

from typing import Any

from pyrat import Action, GameState, Maze, Player


class TemplatePlayer(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """Called once, before the first turn: the place to plan."""
        print("The cheese is on", game_state.cheese)

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """Called on each turn, except in mud."""
        return Action.NOTHING

    def postprocessing(self, maze: Maze, game_state: GameState, stats: dict[str, Any]) -> None:
        """Called once, after the last turn."""
        print("The game took", stats["turns"], "turns")
