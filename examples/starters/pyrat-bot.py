import random

from pyrat import Action, GameState, Maze, Player


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """Called once, before the first turn: the place for slow planning."""

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """Called on each turn, except in mud. Returns Action.NORTH, say."""
        here = game_state.player_locations[self.get_name()]
        neighbors = maze.get_neighbors(here)
        # Takes cheese that is one step away, and otherwise wanders. Can you look further?
        with_cheese = [cell for cell in neighbors if cell in game_state.cheese]
        return maze.locations_to_action(here, random.choice(with_cheese or neighbors))
