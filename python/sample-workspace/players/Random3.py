import random

from pyrat import Action, GameState, Maze, Player


class Random3(Player):
    """Steps to a neighbor that it has not visited, if there is one."""

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        # Made here rather than in __init__, so that each game starts afresh.
        self.visited_cells: set[int] = set()

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        self.visited_cells.add(game_state.player_locations[self.get_name()])
        return self.find_next_action(maze, game_state)

    def find_next_action(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        neighbors = maze.get_neighbors(here)
        unvisited = [cell for cell in neighbors if cell not in self.visited_cells]
        return maze.locations_to_action(here, random.choice(unvisited or neighbors))
