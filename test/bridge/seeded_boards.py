"""Plays a bot that has no randomness on each board that standard input asks for, a line each.

It runs on PyRat 6.2.14 too, which is how the results in test/fixtures were recorded.
"""

import json
import random
import sys

from pyrat import Game, GameMode, Player, RandomMazeAlgorithm, StartingLocation


class Nearest(Player):
    """Which of two equally short paths it takes depends on the order of neighbors."""

    def preprocessing(self, maze, game_state):
        self.moves = ""
        self.board = {
            "maze": [[cell, list(ends.items())] for cell, ends in maze.as_dict().items()],
            "locations": list(game_state.player_locations.values()),
            "cheese": game_state.cheese,
        }

    def turn(self, maze, game_state):
        paths = [[game_state.player_locations[self.get_name()]]]
        seen = set(paths[0])
        for path in paths:
            if path[-1] in game_state.cheese:
                action = maze.locations_to_action(*path[:2])
                self.moves += action.value[0]
                return action
            paths += [[*path, cell] for cell in maze.get_neighbors(path[-1]) if cell not in seen]
            seen.update(maze.get_neighbors(path[-1]))


def play(options, starts=("CENTER",), script_seed=None, **_):
    if script_seed is not None:
        random.seed(script_seed)
    if "random_maze_algorithm" in options:
        options["random_maze_algorithm"] = RandomMazeAlgorithm[options["random_maze_algorithm"]]
    if "fixed_maze" in options:
        options["fixed_maze"] = {cell: dict(ends) for cell, ends in options["fixed_maze"]}
    game = Game(**options, game_mode=GameMode.SIMULATION)
    players = [Nearest(name=str(seat)) for seat in range(len(starts))]
    for player, start in zip(players, starts):
        game.add_player(player, player.get_name(), StartingLocation[start])
    game.start()
    return {**players[0].board, "moves": players[0].moves}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(play(**json.loads(line))))
