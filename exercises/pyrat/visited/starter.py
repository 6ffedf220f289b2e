import random

from gridarena import draw
from pyrat import Action, GameState, Maze, Player


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """The game calls this once, before the first turn."""
        self.visited: set[int] = set()

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        neighbors = maze.get_neighbors(here)

        # TODO: remember here, and prefer a neighbor that is new.
        target = random.choice(neighbors)
        return maze.locations_to_action(here, target)
