import random

from gridarena import draw
from pyrat import Action, GameState, Maze, Player


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        """The game calls this once, before the first turn."""
        self.visited: set[int] = set()

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]

        # TODO: replace these two lines with your code from exercise 1.
        # Then remember here, and prefer a neighbor that is new.
        moves = [Action.NORTH, Action.SOUTH, Action.EAST, Action.WEST]
        return random.choice(moves)
