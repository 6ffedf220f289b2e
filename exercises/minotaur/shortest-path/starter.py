from collections import deque
from math import inf

from gridarena.minotaur import (
    DIRECTIONS,
    Action,
    Maze,
    Player,
    Position,
    View,
    neighbor,
    tile_at,
)


def steps_from(maze: Maze, start: Position) -> dict[Position, int]:
    """For each position that is no wall, its distance from start."""
    steps = {start: 0}
    queue = deque([start])

    # TODO: explore the positions in the queue, until it is empty.

    return steps


class MyBot(Player):
    def preprocessing(self, maze: Maze, view: View) -> None:
        self.to_exit = steps_from(maze, maze.exit)

    def turn(self, maze: Maze, view: View) -> Action:
        def cost(direction: Action) -> float:
            there = neighbor(view.hero, direction)
            return self.to_exit.get(there, inf)

        return min(DIRECTIONS, key=cost)
