from itertools import permutations

from pyrat import Action, GameState, Maze, Player


def distances_from(maze: Maze, start: int) -> dict[int, int]:
    """For each cell, how many turns the quickest path to it takes."""
    distance = {start: 0}

    # TODO: copy your Dijkstra's algorithm here.

    return distance


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        here = game_state.player_locations[self.get_name()]
        self.maze = maze
        # self.turns[cheese][cell] is the distance between the two.
        self.turns = {
            cheese: distances_from(maze, cheese) for cheese in game_state.cheese
        }

        # TODO: find the order that takes the fewest turns from here.
        self.order = list(game_state.cheese)

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        left = [cheese for cheese in self.order if cheese in game_state.cheese]
        return maze.locations_to_action(here, self.next_cell(here, left[0]))

    def next_cell(self, cell: int, cheese: int) -> int:
        """The first step of a quickest path from cell to cheese."""
        turns = self.turns[cheese]
        if cell not in turns:
            raise ValueError("distances_from has not found every cell")
        return min(
            self.maze.get_neighbors(cell),
            key=lambda step: self.maze.get_weight(cell, step) + turns[step],
        )
