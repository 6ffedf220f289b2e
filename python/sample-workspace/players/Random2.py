import random

from pyrat import Action, GameState, Maze, Player


class Random2(Player):
    """Steps to any neighbor, so it never walks into a wall."""

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        return self.find_next_action(maze, game_state)

    def find_next_action(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        return maze.locations_to_action(here, random.choice(maze.get_neighbors(here)))
