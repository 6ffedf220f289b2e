import random
from collections import Counter

from gridarena.minotaur import DIRECTIONS, Action, Maze, Player, Position, View, neighbor, tile_at


class MyBot(Player):
    def preprocessing(self, maze: Maze, view: View) -> None:
        """Called once, before the first turn."""
        self.visits: Counter[Position] = Counter()

    def turn(self, maze: Maze, view: View) -> Action:
        """Called on each turn. Returns "up", "down", "left" or "right"."""
        self.visits[view.hero] += 1
        visits_after = {
            direction: self.visits[neighbor(view.hero, direction)]
            for direction in DIRECTIONS
            if tile_at(maze.grid, neighbor(view.hero, direction)) != "*"
        }
        # Goes where it has been least. Can you make use of maze.exit and view.minotaur?
        fewest = min(visits_after.values())
        return random.choice([way for way, visits in visits_after.items() if visits == fewest])
