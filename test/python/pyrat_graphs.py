"""What Graph, Maze and FixedPlayer have in Python only. pyrat_cases.py runs the rest."""

import unittest

from pyrat import (
    Action,
    FixedPlayer,
    GameState,
    Graph,
    MazeFromDict,
    MazeFromMatrix,
    PlayerSkin,
)

# 0 - 1 ~ 2    The step from 1 to 2 is mud, and cell 4 is a hole.
# |       |
# 3       5
PASSAGES = {0: {1: 1, 3: 1}, 1: {0: 1, 2: 4}, 2: {1: 4, 5: 1}, 3: {0: 1}, 5: {2: 1}}


def triangle():
    graph = Graph()
    for vertex in "abc":
        graph.add_vertex(vertex)
    graph.add_edge("a", "b", symmetric=True)
    graph.add_edge(vertex_1="b", vertex_2="c", weight=1.5, symmetric=True)
    graph.add_edge("c", "a", 100)
    return graph


class GraphTest(unittest.TestCase):
    def test_both_spellings(self):
        graph = triangle()
        self.assertEqual([graph.vertices, graph.get_vertices()], [["a", "b", "c"]] * 2)
        edges = [("a", "b"), ("b", "c"), ("c", "a")]
        self.assertEqual([graph.edges, graph.get_edges()], [edges] * 2)
        counts = [graph.nb_vertices, graph.nb_vertices(), graph.nb_edges, graph.nb_edges()]
        self.assertEqual(counts, [3] * 4)

    def test_a_subclass_may_use_a_property_name_for_itself(self):
        class Mine(Graph):
            def __init__(self):
                super().__init__()
                self.edges = "mine"

        self.assertEqual((Mine().edges, Mine().get_edges()), ("mine", []))

    def test_what_is_returned_is_a_copy(self):
        graph = triangle()
        graph.as_dict()["a"].clear()
        graph.get_neighbors("a").clear()
        self.assertEqual(graph.get_neighbors("a"), ["b"])

    def test_the_spanning_tree_is_the_lightest(self):
        for seed in [None, *range(10)]:
            tree = triangle().minimum_spanning_tree(seed)
            self.assertEqual(
                tree.as_dict(), {"a": {"b": 1}, "b": {"a": 1, "c": 1.5}, "c": {"b": 1.5}}
            )


class MazeTest(unittest.TestCase):
    def test_descriptions(self):
        matrix = [[PASSAGES.get(cell, {}).get(end, 0) for end in range(6)] for cell in range(6)]
        self.assertEqual(MazeFromMatrix(matrix).as_dict(), PASSAGES)
        row = MazeFromDict({0: {1: 1}, 1: {0: 1}})
        self.assertEqual((row.width, row.height), (2, 1))
        self.assertRaises(AssertionError, MazeFromDict, {0: {1: 1}, 1: {0: 2}})


class FixedPlayerTest(unittest.TestCase):
    def test_plays_its_list_and_then_fails(self):
        player = FixedPlayer([Action.EAST, Action.WEST], "Ada", PlayerSkin.GHOST)
        self.assertEqual((player.name, player.skin), ("Ada", PlayerSkin.GHOST))
        given = MazeFromDict(PASSAGES), GameState()
        self.assertEqual([player.turn(*given), player.turn(*given)], [Action.EAST, Action.WEST])
        self.assertRaises(IndexError, player.turn, *given)


unittest.main()
