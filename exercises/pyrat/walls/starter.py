import random

from pyrat import Action, GameState, Maze, Player


class MyBot(Player):
    def turn(self, maze: Maze, game_state: GameState) -> Action:
        """The game calls this on each turn. It returns the rat's move."""
        here = game_state.player_locations[self.get_name()]

        # TODO: replace these two lines. Step to a random neighbor of here.
        moves = [Action.NORTH, Action.SOUTH, Action.EAST, Action.WEST]
        return random.choice(moves)
