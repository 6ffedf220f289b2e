from collections import deque

from gridarena import draw
from pyrat import Action, GameState, Maze, Player


def search(maze: Maze, start: int) -> dict[int, int]:
    """For each cell, the cell before it on a shortest path."""
    came_from = {start: start}
    queue = deque([start])

    # TODO: explore the cells in the queue, until it is empty.

    return came_from


def path_to(goal: int, came_from: dict[int, int]) -> list[int]:
    """The cells to step on, from the first step to the goal."""
    if goal not in came_from:
        raise ValueError(f"the search never found cell {goal}")
    path = []
    while came_from[goal] != goal:
        path.append(goal)
        goal = came_from[goal]
    return path[::-1]


class MyBot(Player):
    def preprocessing(self, maze: Maze, game_state: GameState) -> None:
        here = game_state.player_locations[self.get_name()]
        self.path = path_to(game_state.cheese[0], search(maze, here))

    def turn(self, maze: Maze, game_state: GameState) -> Action:
        here = game_state.player_locations[self.get_name()]
        draw([here, *self.path], path=True)
        return maze.locations_to_action(here, self.path.pop(0))
