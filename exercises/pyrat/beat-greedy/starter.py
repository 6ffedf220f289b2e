from pyrat import Action, GameState, Maze, Player


def distances_from(maze: Maze, start: int) -> dict[int, int]:
    """For each cell, how many turns the quickest path to it takes."""
    distance = {start: 0}

    # TODO: copy your code from the last exercise here.

    return distance


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        self.maze = maze
        # self.turns[cheese][cell] is the distance between the two.
        self.turns = {
            cheese: distances_from(maze, cheese) for cheese in game_state.cheese
        }

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        places = dict(game_state.player_locations)
        here = places.pop(self.get_name())
        [there] = places.values()
        cheese = self.choose(here, there, game_state.cheese)
        return maze.locations_to_action(here, self.next_cell(here, cheese))

    def choose(self, here: int, there: int, cheeses: list[int]) -> int:
        """The cheese to go for, when the opponent is on the cell there."""
        # TODO: this is just what greedy does. Do better.
        return self.nearest(here, cheeses)

    def nearest(self, cell: int, cheeses: list[int]) -> int:
        return min(cheeses, key=lambda cheese: self.turns[cheese].get(cell, 0))

    def next_cell(self, cell: int, cheese: int) -> int:
        """The first step of a quickest path from cell to cheese."""
        turns = self.turns[cheese]
        if cell not in turns:
            raise ValueError("distances_from has not found every cell")
        return min(
            self.maze.get_neighbors(cell),
            key=lambda step: self.maze.get_weight(cell, step) + turns[step],
        )
