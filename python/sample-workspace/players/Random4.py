from pyrat import GameState, Maze

from players.Random3 import Random3


class Random4(Random3):
    """Plays as Random3, in a maze without the dead ends that hold no cheese."""

    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        super().preprocessing(maze, game_state)
        # A player has its own maze for the whole game, so `turn` will be given this smaller one.
        start = game_state.player_locations[self.get_name()]
        self.remove_dead_ends(maze, [start, *game_state.cheese])

    def remove_dead_ends(self, maze: Maze, cells_to_keep: list[int]) -> None:
        to_check = maze.get_vertices()
        while to_check:
            cell = to_check.pop()
            if cell in cells_to_keep or not maze.i_exists(cell):
                continue
            neighbors = maze.get_neighbors(cell)
            if len(neighbors) == 1:
                maze.remove_vertex(cell)
                to_check += neighbors
