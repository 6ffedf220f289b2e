import random

from pyrat import Action, GameState, Maze, Player


class Random1(Player):
    """Picks any of the five actions, even one that walks into a wall."""

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        return self.find_next_action()

    def find_next_action(self) -> Action:
        return random.choice(list(Action))
