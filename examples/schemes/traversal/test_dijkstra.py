import random
import unittest

from searches import Edges, both_ways, check_shortest, random_grid, search_in
from traversal import dijkstra


class Dijkstra(unittest.TestCase):
    def check(self, edges: Edges, source: int) -> None:
        check_shortest(self, edges, source, search_in(edges, source, dijkstra))

    def test_weights_add_up_along_a_corridor(self) -> None:
        self.check(both_ways({(at, at + 1): random.randint(2, 9) for at in range(3)}), 1)

    def test_a_detour_round_mud(self) -> None:
        self.check(both_ways({(0, 1): 1, (1, 2): 1, (0, 2): 9}), 0)

    def test_a_better_way_is_found_after_a_worse_one(self) -> None:
        self.check(both_ways({(0, 1): 7, (0, 2): 2, (2, 3): 2, (3, 1): 2, (1, 4): 1}), 0)

    def test_one_way_edges_and_a_part_that_cannot_be_reached(self) -> None:
        self.check({(0, 1): 2, (1, 2): 3, (2, 0): 1, (0, 2): 8, (3, 0): 1}, 0)

    def test_a_random_grid(self) -> None:
        self.check(random_grid(9, 7, heaviest=9), random.randrange(63))
