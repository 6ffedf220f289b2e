import random
import unittest

from searches import Edges, both_ways, check_shortest, random_grid, search_in
from traversal import bfs


class BreadthFirst(unittest.TestCase):
    def check(self, edges: Edges, source: int) -> None:
        check_shortest(self, dict.fromkeys(edges, 1), source, search_in(edges, source, bfs))

    def test_a_corridor(self) -> None:
        self.check(both_ways({(0, 1): 1, (1, 2): 1, (2, 3): 1}), 1)

    def test_the_short_way_round_a_ring(self) -> None:
        self.check(both_ways({(at, (at + 1) % 7): 1 for at in range(7)}), random.randrange(7))

    def test_weights_do_not_count(self) -> None:
        self.check(both_ways({(0, 1): 1, (1, 2): 1, (0, 2): 9}), 0)

    def test_one_way_edges_and_a_part_that_cannot_be_reached(self) -> None:
        self.check({(0, 1): 1, (1, 2): 1, (2, 3): 1, (3, 0): 1, (4, 0): 1, (0, 2): 1}, 0)

    def test_a_random_grid(self) -> None:
        self.check(random_grid(9, 7, heaviest=5), random.randrange(63))
